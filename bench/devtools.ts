import { EventEmitter } from 'node:events'
import type { Readable, Writable } from 'node:stream'

/**
 * Chromium's DevTools protocol, over a pipe. Playwright would hold each launch in a debugger and load its own
 * scripts. That fixed cost, added to both Muster and the baseline, would make every ratio look better.
 */
export class DevTools extends EventEmitter {
  private readonly waiting = new Map<number, { resolve(reply: never): void; reject(error: Error): void }>()
  private lastId = 0
  isClosed = false

  constructor(
    private readonly requests: Writable,
    replies: Readable,
  ) {
    super()
    let unfinished = ''
    replies.setEncoding('utf8').on('data', (text: string) => {
      const messages = (unfinished + text).split('\0')
      unfinished = messages.pop() ?? ''
      for (const message of messages) this.receive(message)
    })
    for (const pipe of [requests, replies])
      pipe.on('error', () => this.close()).on('close', () => this.close())
  }

  send<Reply>(method: string, params: object = {}, sessionId?: string): Promise<Reply> {
    const id = ++this.lastId
    this.requests.write(`${JSON.stringify({ id, method, params, sessionId })}\0`)
    return new Promise((resolve, reject) => {
      this.waiting.set(id, { resolve, reject })
      if (this.isClosed) this.close()
    })
  }

  private receive(message: string): void {
    const { id, result, error, method, params } = JSON.parse(message)
    if (method) this.emit(method, params)
    else if (error) this.waiting.get(id)?.reject(new Error(error.message))
    else this.waiting.get(id)?.resolve(result as never)
    this.waiting.delete(id)
  }

  private close(): void {
    this.isClosed = true
    for (const { reject } of this.waiting.values()) reject(new Error('The app has closed.'))
  }
}
