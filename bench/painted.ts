/** An element exists, has a text, has any other text, or is gone. An input's text is its value. */
export type DomCondition =
  | string
  | { selector: string; text: string }
  | { selector: string; not: string | null }
  | { gone: string }

/**
 * The stopwatch for both apps, run in the page. It starts at the time stamp of the `from` event, and stops once
 * the first frame that meets all `conditions` has been laid out and painted.
 */
export function painted(conditions: DomCondition[], from: string | null): Promise<number> {
  const timeoutMs = from ? 60_000 : 240_000

  function isMet(condition: DomCondition): boolean {
    if (typeof condition === 'string') return document.querySelector(condition) !== null
    if ('gone' in condition) return !isMet(condition.gone)
    const element = document.querySelector(condition.selector)
    const text = element instanceof HTMLInputElement ? element.value : element?.textContent
    return 'text' in condition ? text === condition.text : text !== undefined && text !== condition.not
  }

  return new Promise((resolve, reject) => {
    let start = from ? undefined : performance.now()
    const observer = new MutationObserver(check)
    const timer = setTimeout(() => reject(new Error(`Never saw ${JSON.stringify(conditions)}`)), timeoutMs)

    function check(): void {
      const since = start
      if (since === undefined || !conditions.every(isMet)) return
      observer.disconnect()
      removeEventListener('input', check)
      clearTimeout(timer)
      // A message posted at the start of a frame arrives after that frame is painted.
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => resolve(performance.now() - since)
      requestAnimationFrame(() => port2.postMessage(null))
    }

    if (from) addEventListener(from, ({ timeStamp }) => (start = timeStamp), { capture: true, once: true })
    addEventListener('input', check)
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true })
    check()
  })
}
