// A real page or process takes its timers and listeners with it. Here they are recorded, and removed by hand.

function recording(owner, start: string, undo) {
  const [original, calls] = [owner[start], []]
  owner[start] = (...args) => {
    const handle = original.apply(owner, args)
    calls.push({ handle, args })
    return handle
  }
  return () => {
    owner[start] = original
    for (const call of calls) undo(call)
  }
}

/** Returns the way to stop every timer that is set from now on. */
export function recordTimers() {
  const stops = ['setTimeout', 'setInterval'].map((start) =>
    recording(globalThis, start, ({ handle }) => clearTimeout(handle)),
  )
  return () => stops.forEach((stop) => stop())
}

/** Returns the way to remove every listener that the window is given from now on. */
export function recordListeners() {
  return recording(window, 'addEventListener', ({ args }) => window.removeEventListener(...args))
}
