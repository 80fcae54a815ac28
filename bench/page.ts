import { setTimeout as pause } from 'node:timers/promises'
import type { DevTools } from './devtools'
import { painted, type DomCondition } from './painted'

const KEY_CODES: Record<string, number> = { Enter: 13, ArrowDown: 40, Delete: 46 }
const CONTROL = 2

interface Evaluation<Value> {
  result: { value: Value }
  exceptionDetails?: { exception: { description: string } }
}

/** A window, driven by real input events. */
export class Page {
  constructor(
    private readonly devTools: DevTools,
    private readonly session: string,
  ) {}

  static async firstIn(devTools: DevTools): Promise<Page> {
    const created = new Promise<string>((resolve) =>
      devTools.on(
        'Target.targetCreated',
        ({ targetInfo: { type, targetId } }) => type === 'page' && resolve(targetId),
      ),
    )
    await devTools.send('Target.setDiscoverTargets', { discover: true })
    const target = { targetId: await created, flatten: true }
    return new Page(
      devTools,
      (await devTools.send<{ sessionId: string }>('Target.attachToTarget', target)).sessionId,
    )
  }

  send<Reply>(method: string, params?: object): Promise<Reply> {
    return this.devTools.send(method, params, this.session)
  }

  /** `work` runs in the page, so it can use nothing but its arguments. */
  async run<Args extends unknown[], Value>(
    work: (...args: Args) => Value,
    ...args: Args
  ): Promise<Awaited<Value>> {
    const { result, exceptionDetails } = await this.send<Evaluation<Awaited<Value>>>('Runtime.evaluate', {
      expression: `(${work})(...${JSON.stringify(args)})`,
      awaitPromise: true,
      returnByValue: true,
    })
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description)
    return result.value
  }

  async until(...conditions: DomCondition[]): Promise<void> {
    // A new window starts blank, and loading its page destroys the context that was waiting. So wait again.
    const again = (error: Error): Promise<void> =>
      /context|navigated/i.test(error.message) ? this.until(...conditions) : Promise.reject(error)
    await this.run(painted, conditions, null).catch(again)
  }

  /** Milliseconds from the input event that `act` causes until a frame that meets all `conditions` is painted. */
  async time(
    event: 'keydown' | 'click' | 'drop' | 'pointermove',
    act: () => Promise<void>,
    ...conditions: DomCondition[]
  ): Promise<number> {
    // Input could arrive before `painted` is listening. Scripts run in order, so `act` waits for an empty one.
    const [ms] = await Promise.all([this.run(painted, conditions, event), this.run(() => null).then(act)])
    return ms
  }

  textOf(selector: string): Promise<string | null> {
    return this.run((selector) => document.querySelector(selector)?.textContent ?? null, selector)
  }

  async press(key: string, { control = false } = {}): Promise<void> {
    const event = {
      key,
      modifiers: control ? CONTROL : 0,
      code: key in KEY_CODES ? key : /\d/.test(key) ? `Digit${key}` : `Key${key.toUpperCase()}`,
      windowsVirtualKeyCode: KEY_CODES[key] ?? key.toUpperCase().charCodeAt(0),
    }
    const text = key.length === 1 && !control ? key : undefined
    await this.send('Input.dispatchKeyEvent', { ...event, type: 'keyDown', text })
    await this.send('Input.dispatchKeyEvent', { ...event, type: 'keyUp' })
  }

  centreOf(selector: string): Promise<{ x: number; y: number; width: number }> {
    return this.run((selector) => {
      const {
        x = 0,
        y = 0,
        width = 0,
        height = 0,
      } = document.querySelector(selector)?.getBoundingClientRect() ?? {}
      return { x: x + width / 2, y: y + height / 2, width }
    }, selector)
  }

  /** With the left button. */
  async mouse(
    type: 'mousePressed' | 'mouseMoved' | 'mouseReleased',
    { x, y }: { x: number; y: number },
  ): Promise<void> {
    await this.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1 })
  }

  async click(selector: string): Promise<void> {
    const point = await this.centreOf(selector)
    await this.mouse('mousePressed', point)
    await this.mouse('mouseReleased', point)
  }

  async drop(file: string): Promise<void> {
    const data = { items: [], files: [file], dragOperationsMask: 1 }
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await this.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data })
  }
}

/** A fast typist's pause before a key. It is random, so that keys land at any point between two frames. */
export function pauseLikeTypist(): Promise<void> {
  return pause(100 + Math.random() * 50)
}
