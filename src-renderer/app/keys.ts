import { onScopeDispose } from 'vue'
import { COMMANDS } from '@shared/commands'

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>

/** Signs and digits sit under Shift on some layouts and not on others. */
const SIGN = /^[\d/?+=-]$/

/** Such as `n`, `3`, `/`, `Enter` or `Ctrl+Shift+z`, whatever the keyboard's layout. */
export function nameOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: Press): string {
  // On a Russian layout Z reports `я`, so anything but a Latin letter or a known sign goes by the key's place.
  const slash = code === 'Slash' && /^[.,]$/.test(key) && (shiftKey ? '?' : '/')
  const placed = /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? (slash || (key === ' ' ? 'Space' : key))
  const isSign = SIGN.test(key) || slash
  const name = /^[a-z]$/i.test(key) || SIGN.test(key) ? key : placed
  const held = [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', shiftKey && !isSign && 'Shift']
  return [...held.filter(Boolean), name.length === 1 ? name.toLowerCase() : name].join('+')
}

const typedIn = new WeakSet<EventTarget>()

export function noteTyping({ target }: Event): void {
  if (target) typedIn.add(target)
}

/** An empty search box, or an empty field that has only been given the focus, has nothing of its own to undo. */
export function hasOwnUndo(field: Element | null): boolean {
  if (!(field instanceof HTMLInputElement)) return field instanceof HTMLTextAreaElement
  if (field.matches('[type=checkbox], [type=radio]')) return false
  return field.value !== '' || (field.type !== 'search' && typedIn.has(field))
}

/** A button that kept the focus after a click would take the next Space or Enter for itself. */
export function releaseClicked({ detail }: MouseEvent): void {
  const clicked = document.activeElement
  if (detail === 0 || !(clicked instanceof HTMLElement) || clicked.closest('form, dialog')) return
  if (clicked.matches('button, summary')) clicked.blur()
}

/** Any other key acts once, however long it is held: Delete must not empty the fight. */
const REPEATING = /Arrow|^Ctrl\+(Shift\+)?[zy]$/

/** A die takes only digits, so these go on choosing the target and the attackers. */
const PAST_A_DIE = (['aim', 'together'] as const).flatMap((id) => COMMANDS[id].keys ?? [])

/** Pressed too soon, it would wipe the number that has the focus. */
const PAST_A_NUMBER = COMMANDS.next.keys ?? []

/** True where a key belongs to the element that has it, or is only being held down. */
export function isBusy({ target, repeat }: KeyboardEvent, name: string, yields = false): boolean {
  if (repeat && !REPEATING.test(name)) return true
  if (!(target instanceof HTMLElement)) return false
  if (target.closest('[role=menu]') || document.querySelector('dialog[open]')) return true
  if (/^(Escape|F\d)$/.test(name) || (name.startsWith('Ctrl+') && !yields)) return false
  if (yields) return hasOwnUndo(target)
  if (target.matches('button, summary')) return name === 'Enter' || name === 'Space'
  if (target.matches('[type=checkbox], [type=radio]')) return name.startsWith('Arrow') || name === 'Space'
  if (target.matches('.card :is(.die, [type=number])') && PAST_A_NUMBER.includes(name)) return false
  if (target.matches('[data-die]')) return !PAST_A_DIE.includes(name)
  return target.matches('input, textarea, select, [role=listbox]')
}

/** Takes Escape ahead of any command, `when` it is wanted and for as long as the calling component lives. */
export function onEscape(when: () => boolean, run: () => void): void {
  function listen(event: KeyboardEvent): void {
    if (nameOf(event) !== 'Escape' || event.defaultPrevented || isBusy(event, 'Escape') || !when()) return
    event.preventDefault()
    run()
  }
  window.addEventListener('keydown', listen, { capture: true })
  onScopeDispose(() => window.removeEventListener('keydown', listen, { capture: true }))
}

const CAPS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  Delete: 'Del',
  '-': '−',
  ...(navigator.userAgent.includes('Mac') && { Ctrl: '⌘', Alt: '⌥' }),
}

/** As it is printed on the keyboard. */
export function capOf(name: string): string {
  return name
    .split(/(?<=\w)\+/)
    .map((part) => CAPS[part] ?? (part.length === 1 ? part.toUpperCase() : part))
    .join(' ')
}
