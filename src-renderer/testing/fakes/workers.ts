import '../../forecast/worker'

// The worker's real code runs on the page's thread, where it hears the window's messages.

const workers = new Set<FakeWorker>()

class FakeWorker {
  onmessage

  constructor() {
    workers.add(this)
  }

  postMessage(message) {
    const data = structuredClone(message)
    if (forecasts.enabled) setImmediate(() => window.dispatchEvent(new MessageEvent('message', { data })))
  }

  terminate() {
    workers.delete(this)
  }
}

/** A forecast takes seconds, so jobs go unanswered unless a test asks for them. */
export const forecasts = { enabled: false }

Object.assign(globalThis, {
  Worker: FakeWorker,
  // Each lane ignores the replies to another's jobs.
  postMessage(message) {
    for (const worker of workers) worker.onmessage?.({ data: structuredClone(message) })
  },
})
