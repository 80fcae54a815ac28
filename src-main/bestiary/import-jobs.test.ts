import { EventEmitter } from 'node:events'
import { expect, test, vi } from 'vitest'
import { ImportJobs } from './import-jobs'

/** An importer that answers at once, with its source's name for a path. */
function importer() {
  const child = new EventEmitter()
  return Object.assign(child, {
    postMessage: ({ source }) => setImmediate(() => child.emit('message', { value: { path: source.name } })),
    kill: () => child.emit('exit', 0),
  })
}

vi.mock('electron', () => ({ utilityProcess: { fork: importer } }))

function importing() {
  const taken = []
  const jobs = new ImportJobs(async ({ path }) => {
    taken.push(path)
    return { name: path }
  })
  return { jobs, taken, run: (name) => jobs.run({ name, text: '' }) }
}

test('an import that is cancelled as it starts brings nothing', async () => {
  const { jobs, taken, run } = importing()
  const preview = run('first')
  jobs.cancel()
  expect([await preview, taken]).toEqual([null, []])
})

test('of two imports that start together, only the second is taken', async () => {
  const { taken, run } = importing()
  expect(await Promise.all([run('first'), run('second')])).toEqual([null, { name: 'second' }])
  expect(taken).toEqual(['second'])
})
