import { reasonFor } from '@shared/refusal'
import { withRules, type SceneData } from '@shared/rules/games'
import { loadMapRules } from '../core/campaign/map-rules'
import { JOBS, type JobName, type JobRequest, type JobReply } from './jobs'

/** A job runs for this long, and then yields so that the worker can receive cancellations. */
const SLICE_MS = 25
/** Progress is reported rarely, since drawing it takes processor time from the workers. */
const SLICES_A_REPORT = 12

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
      if (step.value !== undefined && slice % SLICES_A_REPORT === 0) reply({ id, progress: step.value })
      await yieldToMessages()
    }
  } catch (error) {
    reply({ id, failure: reasonFor(error) })
  } finally {
    wanted.delete(id)
  }
}

/** Uses a message channel, since a nested `setTimeout` would wait 4 ms each time. */
function yieldToMessages(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resume) => {
    port1.onmessage = () => resume(port1.close())
    port2.postMessage(null)
  })
}
