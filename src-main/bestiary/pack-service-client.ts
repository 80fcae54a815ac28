import { join } from 'node:path'
import { utilityProcess, type UtilityProcess } from 'electron'
import type { IpcResult } from '@shared/ipc'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import type { PackService } from './pack-service'

const ENTRY = join(import.meta.dirname, 'pack-process.js')

export interface PackRequest {
  method: keyof PackService
  request: unknown
}

/** Calls the PackService from main. Its process starts when it is first needed, and again if it has stopped. */
export class PackServiceClient {
  private child: UtilityProcess | undefined
  /** Replies come in the order of their requests. */
  private readonly waiting: ((outcome: IpcResult<unknown>) => void)[] = []

  constructor(private readonly home: string) {}

  async call<Method extends keyof PackService>(
    method: Method,
    ...[request]: Parameters<PackService[Method]>
  ): Promise<Awaited<ReturnType<PackService[Method]>>> {
    const outcome = await new Promise<IpcResult<unknown>>((resolve) => {
      this.start().postMessage({ method, request } satisfies PackRequest)
      this.waiting.push(resolve)
    })
    if ('reason' in outcome) throw new Refusal(outcome.reason)
    return outcome.value as Awaited<ReturnType<PackService[Method]>>
  }

  start(): UtilityProcess {
    return (this.child ??= utilityProcess
      .fork(ENTRY, [this.home])
      .on('message', (outcome: IpcResult<unknown>) => this.waiting.shift()?.(outcome))
      .once('exit', (code) => {
        this.child = undefined
        for (const resolve of this.waiting.splice(0)) resolve({ reason: say('pack.stopped', { code }) })
      }))
  }
}
