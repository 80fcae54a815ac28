import { say } from '@shared/locales/message'
import { withoutRules } from '@shared/rules/games'
import type { InputsOf, JobName, Order, Reply } from './jobs'

/** The first lane also serves the card, so it outlasts the pause between two attacks. */
const IDLE_MS = { first: 60_000, others: 10_000 }

export const LANES = Math.min(4, navigator.hardwareConcurrency)

let lastId = 0

/** A worker that starts with its first job, and is let go when it has had none for a while. */
class Lane {
  private worker: Worker | undefined
  private idle: number | undefined
  private readonly listeners = new Map<number, (reply: Reply) => void>()

  constructor(private readonly idleMs: number) {}

  run(job: JobName, [table, ...inputs]: InputsOf<JobName>, listen: (reply: Reply) => void): () => void {
    const id = ++lastId
    clearTimeout(this.idle)
    this.worker ??= this.start()
    this.listeners.set(id, listen)
    this.worker.postMessage({ id, job, data: withoutRules(table), inputs } satisfies Order)
    return () => {
      if (this.forget(id)) this.worker?.postMessage({ id, job: null } satisfies Order)
    }
  }

  private start(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.hear(data)
    worker.onerror = ({ message }) => {
      const failure = say('error.unexpected', { cause: message || 'Worker' })
      this.stop()
      for (const id of [...this.listeners.keys()]) this.hear({ id, failure })
    }
    return worker
  }

  private hear(reply: Reply): void {
    const listen = this.listeners.get(reply.id)
    if (!('progress' in reply)) this.forget(reply.id)
    listen?.(reply)
  }

  private forget(id: number): boolean {
    if (!this.listeners.delete(id)) return false
    if (this.listeners.size === 0) this.idle = window.setTimeout(() => this.stop(), this.idleMs)
    return true
  }

  private stop(): void {
    this.worker?.terminate()
    this.worker = undefined
  }
}

const lanes: Lane[] = []

/** Returns the way to stop the job. */
export function runJob<Name extends JobName>(
  lane: number,
  job: Name,
  inputs: InputsOf<Name>,
  listen: (reply: Reply) => void,
): () => void {
  lanes[lane] ??= new Lane(lane === 0 ? IDLE_MS.first : IDLE_MS.others)
  return lanes[lane].run(job, inputs, listen)
}
