import type { Message } from '@shared/locales/message'
import { balance } from '@shared/rules/forecast/balance'
import { forecast } from '@shared/rules/forecast/forecast'
import { oddsOf } from '@shared/rules/forecast/odds'
import type { SceneData } from '@shared/rules/games'

/** What the worker can do. Each job is a generator, so that it can report as it goes and be stopped. */
export const JOBS = { odds: oddsOf, forecast, balance }

export type JobName = keyof typeof JOBS
export type InputsOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>
export type ProgressOf<Name extends JobName> =
  ReturnType<(typeof JOBS)[Name]> extends Generator<infer Progress> ? Progress : never
export type ResultOf<Name extends JobName> =
  ReturnType<(typeof JOBS)[Name]> extends Generator<unknown, infer Result> ? Result : never

export type JobRequest = { id: number } & (
  | { job: JobName; data: SceneData; inputs: unknown[] }
  | { job: null }
)
export type JobReply = { id: number } & ({ progress: unknown } | { result: unknown } | { failure: Message })
