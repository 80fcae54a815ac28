import { reasonFor } from '@shared/refusal'
import { withRules } from '@shared/rules/games'
import { JOBS, type JobName, type Order, type Reply } from './jobs'

/** Between slices, the worker hears what is no longer wanted. */
const SLICE_MS = 25
/** Each report is drawn, on a core that a worker could use. */
const SLICES_A_REPORT = 12

const wanted = new Set<number>()
const reply = (message: Reply): void => postMessage(message)

addEventListener('message', ({ data }: MessageEvent<Order>) => {
  if (data.job) void work(data.id, data.job, [withRules(data.data), ...data.inputs])
  else wanted.delete(data.id)
})

async function work(id: number, name: JobName, inputs: unknown[]): Promise<void> {
  wanted.add(id)
  try {
    const job = (JOBS[name] as (...inputs: unknown[]) => Generator)(...inputs)
    for (let slice = 0; wanted.has(id); slice += 1) {
      const until = performance.now() + SLICE_MS
      let step = job.next()
      while (!step.done && performance.now() < until) step = job.next()
      if (step.done) return reply({ id, result: step.value })
      if (step.value !== undefined && slice % SLICES_A_REPORT === 0) reply({ id, progress: step.value })
      await giveWay()
    }
  } catch (error) {
    reply({ id, failure: reasonFor(error) })
  } finally {
    wanted.delete(id)
  }
}

/** Not a timer, which would idle for 4 ms each time. */
function giveWay(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resume) => {
    port1.onmessage = () => resume(port1.close())
    port2.postMessage(null)
  })
}
