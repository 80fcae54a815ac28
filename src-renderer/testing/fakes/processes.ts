import { AsyncLocalStorage } from 'node:async_hooks'
import { EventEmitter } from 'node:events'
import { basename } from 'node:path'
import { inject } from 'vitest'

// Electron's processes all run in the test's own. Only an entry is evaluated afresh: what it imports is shared.

const current = new AsyncLocalStorage()
for (const name of ['argv', 'parentPort']) {
  const own = process[name]
  Object.defineProperty(process, name, { get: () => current.getStore()?.[name] ?? own })
}

let runs = 0

/** `view` is what the entry sees of `process`. */
export function runEntry(path: string, view = {}) {
  return current.run(view, () => import(/* @vite-ignore */ `${path}?run=${++runs}`))
}

/** `utilityProcess.fork`, which is given the built file of one of main's entries. */
export function fork(built: string, args: string[] = []) {
  const [child, parentPort] = [new EventEmitter(), new EventEmitter()]
  const view = { argv: ['electron', built, ...args], parentPort }
  let isAlive = true

  function send(message, deliver) {
    const data = structuredClone(message)
    void started.then(() => setImmediate(() => isAlive && deliver(data)))
  }

  Object.assign(parentPort, {
    postMessage: (message) => send(message, (data) => child.emit('message', data)),
  })
  const started = runEntry(inject('entries')[basename(built, '.js')], view).then(() => child.emit('spawn'))
  return Object.assign(child, {
    postMessage: (message) =>
      send(message, (data) => current.run(view, () => parentPort.emit('message', { data }))),
    kill() {
      isAlive = false
      setImmediate(() => child.emit('exit', 0))
      return true
    },
  })
}
