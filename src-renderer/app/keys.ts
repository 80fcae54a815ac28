import { onScopeDispose } from 'vue'

/** Returns false to leave the key alone. */
type Shortcuts = Record<string, (event: KeyboardEvent) => unknown>

/** Such as `n`, `3`, `/`, `Enter` or `Ctrl+Shift+z`, whatever the keyboard's layout. */
export function nameOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // On a Russian layout Z reports `я`, so anything but a Latin letter goes by the key's place.
  const placed = /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? (code === 'Slash' && key === '.' ? '/' : key)
  const name = /^[a-z/]$/i.test(key) ? key : placed
  const held = [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', shiftKey && name !== '/' && 'Shift']
  return [...held.filter(Boolean), name.length === 1 ? name.toLowerCase() : name].join('+')
}

/** True where keys belong to the element that has them. */
function isBusy({ target }: KeyboardEvent, name: string): boolean {
  if (!(target instanceof HTMLElement)) return false
  if (target.closest('[role=menu]')) return true
  if (name === 'Escape') return false
  if (target.matches('button, summary')) return name === 'Enter'
  if (target.matches('[type=checkbox], [type=radio]')) return name.startsWith('Arrow')
  // A die takes only digits, so the arrows go on choosing the target.
  if (target.matches('[data-die]')) return !['ArrowUp', 'ArrowDown'].includes(name)
  return target.matches('input, textarea, select')
}

/** For as long as the calling component lives. With `first`, it hears a key before the others. */
export function useShortcuts(shortcuts: Shortcuts, { first = false } = {}): void {
  function listen(event: KeyboardEvent): void {
    const name = nameOf(event)
    const run = shortcuts[name]
    if (run && !event.defaultPrevented && !isBusy(event, name) && run(event) !== false) event.preventDefault()
  }
  window.addEventListener('keydown', listen, first)
  onScopeDispose(() => window.removeEventListener('keydown', listen, first))
}
