import { onWatcherCleanup, shallowReactive, watch } from 'vue'
import type { Message } from '@shared/locales/message'
import type { InputsOf, JobName, ProgressOf, ResultOf } from './jobs'
import { runJob } from './worker-pool'

/** The delay before a job starts. It lets the screen paint first, and debounces a run of keys. */
const PAUSE_MS = 40

export interface JobState<Name extends JobName> {
  /** True if the other fields are for earlier inputs. They are kept only so that the screen does not jump. */
  stale: boolean
  progress?: ProgressOf<Name>
  result?: ResultOf<Name>
  failure?: Message
}

/** Runs a job in a worker, and restarts it whenever `inputs` changes. Nothing runs while `inputs` gives undefined. */
export function useJob<Name extends JobName>(
  name: Name,
  inputs: () => InputsOf<Name> | undefined,
  workerIndex = 0,
): Readonly<JobState<Name>> {
  const job = shallowReactive<JobState<Name>>({ stale: false })
  const nothing = { stale: false, progress: undefined, result: undefined, failure: undefined }

  function follow(given: InputsOf<Name> | undefined): void {
    if (!given) return void Object.assign(job, nothing)
    job.stale = true
    let stop: (() => void) | undefined
    const timer = setTimeout(() => {
      stop = runJob(workerIndex, name, given, (reply) => Object.assign(job, nothing, reply))
    }, PAUSE_MS)
    onWatcherCleanup(() => (stop ? stop() : clearTimeout(timer)))
  }

  watch(inputs, follow, { immediate: true })
  return job
}
