/** An element exists, has a text, has any other text, or is gone. An input's text is its value. */
export type Sight =
  string | { selector: string; text: string } | { selector: string; not: string | null } | { gone: string }

/**
 * The stopwatch for both apps, run in the page. It starts at the time stamp of the `from` event, and stops once
 * the first frame that meets all `conditions` has been laid out and painted.
 */
export function painted(sights: Sight[], from: string | null): Promise<number> {
  const patience = from ? 60_000 : 240_000

  function shows(sight: Sight): boolean {
    if (typeof sight === 'string') return document.querySelector(sight) !== null
    if ('gone' in sight) return !shows(sight.gone)
    const element = document.querySelector(sight.selector)
    const text = element instanceof HTMLInputElement ? element.value : element?.textContent
    return 'text' in sight ? text === sight.text : text !== undefined && text !== sight.not
  }

  return new Promise((resolve, reject) => {
    let start = from ? undefined : performance.now()
    const observer = new MutationObserver(look)
    const timer = setTimeout(() => reject(new Error(`Never saw ${JSON.stringify(sights)}`)), patience)

    function look(): void {
      const since = start
      if (since === undefined || !sights.every(shows)) return
      observer.disconnect()
      removeEventListener('input', look)
      clearTimeout(timer)
      // A message posted at the start of a frame arrives after that frame is painted.
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => resolve(performance.now() - since)
      requestAnimationFrame(() => port2.postMessage(null))
    }

    if (from) addEventListener(from, ({ timeStamp }) => (start = timeStamp), { capture: true, once: true })
    addEventListener('input', look)
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true })
    look()
  })
}
