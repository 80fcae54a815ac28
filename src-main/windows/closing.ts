import type { WebContents } from 'electron'

const ANSWER_TIMEOUT_MS = 10_000

/** Main's side of the handshake that lets the GM's window send its last changes before it goes. */
export class Closing {
  private ask: (() => void) | undefined
  private answer: (() => void) | undefined

  constructor(contents: WebContents) {
    // A page that has crashed or been reloaded has nothing more to send.
    const forget = (): void => {
      this.ask = undefined
      this.answer?.()
    }
    contents.on('render-process-gone', forget).on('did-navigate', forget)
  }

  /**
   * Resolves when main wants to close. The page calls it at start, and again to confirm that it has sent everything.
   */
  untilAsked(): Promise<void> {
    this.answer?.()
    return new Promise((resolve) => (this.ask = resolve))
  }

  /** Asks the page to send its last changes. Resolves to false if it does not answer in time. */
  pageIsDone(): Promise<boolean> {
    const { ask } = this
    if (!ask) return Promise.resolve(true)
    return new Promise((resolve) => {
      this.answer = () => resolve(true)
      setTimeout(resolve, ANSWER_TIMEOUT_MS, false).unref()
      ask()
    })
  }
}
