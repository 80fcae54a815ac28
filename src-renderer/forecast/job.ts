import { onWatcherCleanup, shallowReactive, watch } from 'vue'
import type { Message } from '@shared/locales/message'
import type { InputsOf, JobName, ProgressOf, ResultOf } from './jobs'
import { runJob } from './lanes'

/** Long enough for the screen to be painted first, and for a run of keys to count as one. */
const PAUSE_MS = 40

export interface Job<Name extends JobName> {
  /** What follows is about earlier inputs, and is kept only so that the screen does not jump. */
  stale: boolean
  progress?: ProgressOf<Name>
  result?: ResultOf<Name>
  failure?: Message
}

/** Keeps a job running in a worker for whatever `inputs` gives. With none, it costs nothing. */
export function useJob<Name extends JobName>(
  name: Name,
  inputs: () => InputsOf<Name> | undefined,
  lane = 0,
): Readonly<Job<Name>> {
  const job = shallowReactive<Job<Name>>({ stale: false })
  const nothing = { stale: false, progress: undefined, result: undefined, failure: undefined }

  function follow(given: InputsOf<Name> | undefined): void {
    if (!given) return void Object.assign(job, nothing)
    job.stale = true
    let stop: (() => void) | undefined
    const timer = setTimeout(() => {
      stop = runJob(lane, name, given, (reply) => Object.assign(job, nothing, reply))
    }, PAUSE_MS)
    onWatcherCleanup(() => (stop ? stop() : clearTimeout(timer)))
  }

  watch(inputs, follow, { immediate: true })
  return job
}
