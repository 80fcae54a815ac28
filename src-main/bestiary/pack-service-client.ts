import { utilityProcess, type UtilityProcess } from 'electron'
import type { Outcome } from '@shared/ipc'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { IMPORTER } from './import-jobs'
import type { Library } from './pack-service'

export interface Errand {
  method: keyof Library
  request: unknown
}

/** Main's way to the Library, whose process starts when it is first needed, and again if it has stopped. */
export class Librarian {
  private child: UtilityProcess | undefined
  /** Replies come in the order of their requests. */
  private readonly waiting: ((outcome: Outcome<unknown>) => void)[] = []

  constructor(private readonly home: string) {}

  async ask<Method extends keyof Library>(
    method: Method,
    ...[request]: Parameters<Library[Method]>
  ): Promise<Awaited<ReturnType<Library[Method]>>> {
    const outcome = await new Promise<Outcome<unknown>>((resolve) => {
      this.wake().postMessage({ method, request } satisfies Errand)
      this.waiting.push(resolve)
    })
    if ('reason' in outcome) throw new Refusal(outcome.reason)
    return outcome.value as Awaited<ReturnType<Library[Method]>>
  }

  wake(): UtilityProcess {
    return (this.child ??= utilityProcess
      .fork(IMPORTER, [this.home])
      .on('message', (outcome: Outcome<unknown>) => this.waiting.shift()?.(outcome))
      .once('exit', (code) => {
        this.child = undefined
        for (const resolve of this.waiting.splice(0)) resolve({ reason: say('pack.stopped', { code }) })
      }))
  }
}
