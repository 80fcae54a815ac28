import { onScopeDispose } from 'vue'
import { COMMANDS, type AppCommand } from '@shared/commands'

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>

const IS_MAC = navigator.userAgent.includes('Mac')

/** A Mac's delete key sends Backspace. */
const KEY_NAMES: Record<string, string> = { ' ': 'Space', ...(IS_MAC && { Backspace: 'Delete' }) }

/** Signs and digits sit under Shift on some layouts and not on others. */
const SIGN = /^[\d/?+=-]$/

/** Such as `n`, `3`, `/`, `Enter` or `Ctrl+Shift+z`, whatever the keyboard's layout. */
export function chordOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: Press): string {
  // On a Russian layout Z reports `я`, so any key but a Latin letter or a known sign is named by its `code`.
  const slash = code === 'Slash' && /^[.,]$/.test(key) && (shiftKey ? '?' : '/')
  const placed = /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? (slash || (KEY_NAMES[key] ?? key))
  const isSign = SIGN.test(key) || slash
  const name = /^[a-z]$/i.test(key) || SIGN.test(key) ? key : placed
  const held = [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', shiftKey && !isSign && 'Shift']
  return [...held.filter(Boolean), name.length === 1 ? name.toLowerCase() : name].join('+')
}

const typedIn = new WeakSet<EventTarget>()

export function noteTyping({ target }: Event): void {
  if (target) typedIn.add(target)
}

/** Whether Ctrl+Z belongs to the field. Not for an empty search box, or an empty field that was never typed in. */
export function hasOwnUndo(field: Element | null): boolean {
  // A creature's form keeps one history for all its fields.
  if (field?.closest('[data-own-undo]')) return false
  if (!(field instanceof HTMLInputElement)) return field instanceof HTMLTextAreaElement
  if (field.matches('[type=checkbox], [type=radio]')) return false
  return field.value !== '' || (field.type !== 'search' && typedIn.has(field))
}

/** A button that kept the focus after a click would take the next Space or Enter for itself. */
export function blurClickedButton({ detail }: MouseEvent): void {
  const clicked = document.activeElement
  if (detail === 0 || !(clicked instanceof HTMLElement) || clicked.closest('form, dialog')) return
  if (clicked.matches('button, summary')) clicked.blur()
}

/** The keys that repeat. Any other acts once, however long it is held: Delete must not empty the fight. */
const REPEATING = /Arrow|^Ctrl\+(Shift\+)?[zy]$/

/** A die's field takes only digits, so the keys that choose the target and the attackers still work in it. */
const KEYS_ACTIVE_IN_DIE = (['aim', 'together'] as const).flatMap((id) => COMMANDS[id].keys ?? [])

/** These keys stay commands in a card's number field, where typing one would erase the number. */
const KEYS_ACTIVE_IN_NUMBER = (['next', 'switch-ability'] as const).flatMap((id) => COMMANDS[id].keys ?? [])

/** On a card, a digit typed on one of these goes to a die, instead of choosing another weapon. */
export const OPTION_FIELDS = '[type=radio], [type=checkbox], select'

/** True if the key must run no command: the focused element uses it, or it is only being held down. */
export function isKeyTaken({ target, repeat }: KeyboardEvent, name: string, command?: AppCommand): boolean {
  if (repeat && !REPEATING.test(name)) return true
  return !command?.overDialogs && isKeyTakenBy(target, name, command?.yields)
}

export function isKeyTakenBy(target: EventTarget | null, name: string, yields = false): boolean {
  if (!(target instanceof HTMLElement)) return false
  if (target.closest('[role=menu]') || document.querySelector('dialog[open]')) return true
  if (/^(Escape|F\d|Alt\+\d)$/.test(name) || (name.startsWith('Ctrl+') && !yields)) return false
  if (yields) return hasOwnUndo(target)
  if (target.matches('button, summary')) return name === 'Enter' || name === 'Space'
  if (/^\d$/.test(name) && target.matches(`.card :is(${OPTION_FIELDS})`)) return true
  // On a card, up and down choose the target from any field but a list. Left and right still move among options.
  if (/^Arrow(Up|Down)$/.test(name) && target.matches('.card[data-aimed] input')) return false
  if (target.matches('[type=checkbox], [type=radio]')) return name.startsWith('Arrow') || name === 'Space'
  if (target.matches('.card :is(.die, [type=number])') && KEYS_ACTIVE_IN_NUMBER.includes(name)) return false
  if (target.matches('[data-die]')) return !KEYS_ACTIVE_IN_DIE.includes(name)
  return target.matches('input, textarea, select, [role=listbox]')
}

/** Handles Escape before any command does, while `when` holds and until the calling component unmounts. */
export function onEscape(when: () => boolean, run: () => void): void {
  function listen(event: KeyboardEvent): void {
    if (chordOf(event) !== 'Escape' || event.defaultPrevented || isKeyTaken(event, 'Escape') || !when())
      return
    event.preventDefault()
    run()
  }
  window.addEventListener('keydown', listen, { capture: true })
  onScopeDispose(() => window.removeEventListener('keydown', listen, { capture: true }))
}

const CAPS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  Delete: 'Del',
  '-': '−',
  ...(IS_MAC && { Ctrl: '⌘', Alt: '⌥', Delete: '⌫' }),
}

/** A key's name as it is printed on the keyboard. */
export function keyLabel(name: string): string {
  return name
    .split(/(?<=\w)\+/)
    .map((part) => CAPS[part] ?? (part.length === 1 ? part.toUpperCase() : part))
    .join(' ')
}
