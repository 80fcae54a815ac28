import { reasonFor } from '@shared/refusal'
import { withRules, type SceneData } from '@shared/rules/games'
import { loadMapRules } from '../core/campaign/map-rules'
import { JOBS, type JobName, type JobRequest, type JobReply } from './jobs'

/** A job runs for this long, and then yields so that the worker can receive cancellations. */
const SLICE_MS = 25
/** Drawing progress takes processor time from the workers, so it is reported often only while the figures are rough. */
const SLICES_A_REPORT = { early: 4, late: 24 }

const wanted = new Set<number>()
const reply = (message: JobReply): void => postMessage(message)

addEventListener('message', ({ data }: MessageEvent<JobRequest>) => {
  if (data.job) void work(data.id, data.job, data.data, data.inputs)
  else wanted.delete(data.id)
})

async function work(id: number, name: JobName, data: SceneData, inputs: unknown[]): Promise<void> {
  wanted.add(id)
  try {
    await loadMapRules([data.scene.fight?.encounter])
    const job = (JOBS[name] as (...inputs: unknown[]) => Generator)(withRules(data), ...inputs)
    for (let slice = 0; wanted.has(id); slice += 1) {
      const until = performance.now() + SLICE_MS
      let step = job.next()
      while (!step.done && performance.now() < until) step = job.next()
      if (step.done) return reply({ id, result: step.value })
      if (step.value !== undefined && isReported(slice)) reply({ id, progress: step.value })
      await yieldToMessages()
    }
  } catch (error) {
    reply({ id, failure: reasonFor(error) })
  } finally {
    wanted.delete(id)
  }
}

function isReported(slice: number): boolean {
  const { early, late } = SLICES_A_REPORT
  return slice % (slice < 2 * late ? early : late) === 0
}

/** Uses a message channel, since a nested `setTimeout` would wait 4 ms each time. */
function yieldToMessages(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resume) => {
    port1.onmessage = () => resume(port1.close())
    port2.postMessage(null)
  })
}
