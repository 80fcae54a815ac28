import {
  computed,
  getCurrentScope,
  onScopeDispose,
  shallowRef,
  type ComputedRef,
  type EffectScope,
} from 'vue'

// The frame after a key shows its result, and whatever is secondary follows in the next. Only drawing waits: the
// stores are always up to date, and so is the page before it takes another key or click.

const LONGEST_WAIT_MS = 100
const INPUTS = ['keydown', 'pointerdown']

const isWaiting = shallowRef(false)
const secondary = new Set<EffectScope>()

function catchUp(): void {
  for (const type of INPUTS) window.removeEventListener(type, catchUp, { capture: true })
  isWaiting.value = false
  for (const scope of secondary) scope.resume()
}

/** Call it just before a change. What is secondary then keeps its look until the change has been painted. */
export function paintFirst(): void {
  isWaiting.value = true
  for (const scope of secondary) scope.pause()
  for (const type of INPUTS) window.addEventListener(type, catchUp, { capture: true })
  // The page is not idle while a frame is due.
  requestIdleCallback(catchUp, { timeout: LONGEST_WAIT_MS })
}

export const isPaintingFirst = (): boolean => isWaiting.value

/**
 * Makes the calling component secondary. A new prop still redraws it, and a child still redraws the slots that it is
 * given, so what those read should be `lagging`.
 */
export function drawAfterPaint(): void {
  const scope = getCurrentScope()
  if (!scope) return
  secondary.add(scope)
  onScopeDispose(() => secondary.delete(scope))
}

/** A computed value that keeps its last result until the main change has been painted. */
export function lagging<Value>(read: () => Value): ComputedRef<Value> {
  return computed((before) => (isWaiting.value && before !== undefined ? before : read()))
}
