import { setImmediate, setTimeout } from 'node:timers/promises'

const PATIENCE_MS = 15_000
const POLL_MS = 5

/** The disk, and whatever is queued: IndexedDB, and messages between the page and main. */
const isBusy = () => process.getActiveResourcesInfo().some((kind) => /^(FSReq|CloseReq|Immediate)/.test(kind))

/** Resolves once the app has nothing left to do but wait for its timers. */
export async function settled() {
  for (let quiet = 0; quiet < 2; quiet = isBusy() ? 0 : quiet + 1) await setImmediate()
}

/** Resolves to the first result that `accepts`, or else to the last one read. */
export async function poll<Value>(read: () => Value, accepts: (value: Value) => unknown) {
  const deadline = performance.now() + PATIENCE_MS
  let value = read()
  while (!accepts(value) && performance.now() < deadline) {
    await setTimeout(POLL_MS)
    value = read()
  }
  return value
}
