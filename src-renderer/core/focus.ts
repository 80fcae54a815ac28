import { onBeforeUpdate, onScopeDispose, onUpdated } from 'vue'

/** What had the focus before the click that the GM has just made on a button. */
let beforeClick: Element | null = null

/** Keeps `focusHolder` informed until the calling component unmounts. */
export function trackFocus(): void {
  function note({ type, target }: Event): void {
    const isOnButton = type === 'pointerdown' && target instanceof Element && target.closest('button, a')
    beforeClick = isOnButton ? document.activeElement : null
  }
  for (const type of ['pointerdown', 'keydown']) {
    window.addEventListener(type, note, { capture: true })
    onScopeDispose(() => window.removeEventListener(type, note, { capture: true }))
  }
}

/** Where the GM is working. A button that was only clicked, to open or close something, does not count. */
export function focusHolder(): Element | null {
  const { activeElement } = document
  return beforeClick?.isConnected && activeElement?.matches('body, button, a') ? beforeClick : activeElement
}

/** For an overlay that closes. */
export function returnFocus(holder: Element | null): void {
  if (!(holder instanceof HTMLElement) || !holder.isConnected) return
  // After a dialog with a field of its own, Chromium gives back the focus but not the caret, and typing is lost.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
  holder.focus({ preventScroll: true })
}

/** For `@mousedown.prevent`. Selecting on a click is not enough: after one on selected text, Chromium sets a caret. */
export function selectWhole({ target }: MouseEvent): void {
  if (!(target instanceof HTMLInputElement)) return
  target.focus()
  target.select()
}

/** For a component whose keyed lines change places: moving an element takes the focus from it. */
export function keepFocusOnUpdate(): void {
  let restore: (() => void) | undefined
  onBeforeUpdate(() => {
    const field = document.activeElement
    restore = undefined
    if (!(field instanceof HTMLInputElement)) return
    const { selectionStart, selectionEnd } = field
    restore = () => {
      if (!field.isConnected || document.activeElement !== document.body) return
      field.focus({ preventScroll: true })
      if (selectionStart !== null) field.setSelectionRange(selectionStart, selectionEnd)
    }
  })
  onUpdated(() => restore?.())
}
