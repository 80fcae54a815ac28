import { setImmediate, setTimeout } from 'node:timers/promises'

const PATIENCE_MS = 15_000
const POLL_MS = 5

const isPending = (kind: RegExp) => process.getActiveResourcesInfo().some((each) => kind.test(each))

/** Resolves once the app has nothing left to do but wait for its timers. */
export async function settled() {
  for (let quiet = 0; quiet < 2; quiet++) {
    await setImmediate()
    // IndexedDB and the messages between the page and main are queued as immediates.
    if (isPending(/^Immediate/)) quiet = -1
    else if (isPending(/^(FSReq|CloseReq)/)) {
      quiet = -1
      await setTimeout(1)
    }
  }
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
