import { say } from '@shared/locales/message'
import { withoutRules } from '@shared/rules/games'
import type { InputsOf, JobName, JobRequest, JobReply } from './jobs'

/** The first worker also computes the card's odds, so it must outlast the pause between two attacks. */
const IDLE_MS = { first: 60_000, others: 10_000 }

export const WORKER_COUNT = Math.min(4, navigator.hardwareConcurrency)

let lastId = 0
let isKeptWarm = false

/** While a forecast is on screen no worker ends, since a new one plays its first fights several times more slowly. */
export function keepWorkersWarm(wanted: boolean): void {
  isKeptWarm = wanted
}

/** A worker that starts with its first job, and is terminated after `idleMs` without a job. */
class PooledWorker {
  private worker: Worker | undefined
  private idle: number | undefined
  private readonly listeners = new Map<number, (reply: JobReply) => void>()

  constructor(private readonly idleMs: number) {}

  run(
    job: JobName,
    [situation, ...inputs]: InputsOf<JobName>,
    listen: (reply: JobReply) => void,
  ): () => void {
    const id = ++lastId
    clearTimeout(this.idle)
    this.worker ??= this.start()
    this.listeners.set(id, listen)
    this.worker.postMessage({ id, job, data: withoutRules(situation), inputs } satisfies JobRequest)
    return () => {
      if (this.forget(id)) this.worker?.postMessage({ id, job: null } satisfies JobRequest)
    }
  }

  private start(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
    worker.onmessage = ({ data }: MessageEvent<JobReply>) => this.receive(data)
    worker.onerror = ({ message }) => {
      const failure = say('error.unexpected', { cause: message || 'Worker' })
      this.stop()
      for (const id of [...this.listeners.keys()]) this.receive({ id, failure })
    }
    return worker
  }

  private receive(reply: JobReply): void {
    const listen = this.listeners.get(reply.id)
    if (!('progress' in reply)) this.forget(reply.id)
    listen?.(reply)
  }

  private forget(id: number): boolean {
    if (!this.listeners.delete(id)) return false
    if (this.listeners.size === 0) this.stopLater()
    return true
  }

  private stopLater(): void {
    this.idle = window.setTimeout(() => (isKeptWarm ? this.stopLater() : this.stop()), this.idleMs)
  }

  private stop(): void {
    this.worker?.terminate()
    this.worker = undefined
  }
}

const workers: PooledWorker[] = []

/** Returns a function that cancels the job. */
export function runJob<Name extends JobName>(
  workerIndex: number,
  job: Name,
  inputs: InputsOf<Name>,
  listen: (reply: JobReply) => void,
): () => void {
  workers[workerIndex] ??= new PooledWorker(workerIndex === 0 ? IDLE_MS.first : IDLE_MS.others)
  return workers[workerIndex].run(job, inputs, listen)
}
