/** An element that is there, has or no longer has a text (a field's is its value), or is gone. */
export type Sight =
  string | { selector: string; text: string } | { selector: string; not: string | null } | { gone: string }

/**
 * The one stopwatch, which runs inside either app. It starts at the input event's own time stamp, and stops once
 * the first frame after the sights are in the DOM has been laid out and painted.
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
      // A message that is sent as a frame begins arrives when that frame is done.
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
