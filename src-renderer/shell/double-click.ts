import { onScopeDispose } from 'vue'

const CONTROL = 'button, a, input, textarea, select, label, summary, [role=option], [role=menuitem]'
/** Controls on which every click counts: steppers, Undo and Redo. */
const REPEATABLE = '[data-repeatable]'
/** Controls on which a second click only selects a word, or toggles back. */
const HARMLESS = 'input, textarea, select, label, summary'

/**
 * Makes a double click act once, on any control. The second click is dropped, even if another control has
 * moved under the pointer. The repeats of an Enter that is held on a button are dropped too.
 */
export function dropRepeatedClicks(): void {
  /** What the first click of a run landed on. Null for plain text. */
  let first: HTMLElement | null = null
  let isDropping = false

  function onMouseDown(event: MouseEvent): void {
    const control = event.target instanceof Element ? event.target.closest<HTMLElement>(CONTROL) : null
    if (event.detail < 2) first = control
    const mayRepeat = control === first && (!control || control.matches(`${REPEATABLE}, ${HARMLESS}`))
    isDropping = !mayRepeat && event.detail > 1
    // Drop the mousedown too, or it would take the focus from what the first click opened.
    if (isDropping) drop(event)
  }

  function onClick(event: MouseEvent): void {
    if (!isDropping || event.detail < 2) return
    drop(event)
    // Undo moves from under the pointer when its label changes or Redo appears.
    if (first?.isConnected && first.matches(REPEATABLE)) first.click()
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isHeld = event.repeat && event.key === 'Enter'
    if (isHeld && event.target instanceof HTMLButtonElement && !event.target.matches(REPEATABLE)) drop(event)
  }

  const listening = new AbortController()
  const options = { capture: true, signal: listening.signal }
  window.addEventListener('mousedown', onMouseDown, options)
  window.addEventListener('click', onClick, options)
  window.addEventListener('keydown', onKeyDown, options)
  onScopeDispose(() => listening.abort())
}

function drop(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}
