import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Readable, Writable } from 'node:stream'
import { DevTools } from './devtools'
import { Page } from './page'

/** How to run Electron, for both Muster and the empty baseline app. */
export interface ElectronSetup {
  root: string
  electron: string
  flags: string[]
}

export interface LaunchOptions {
  entry: string
  profile: string
  env?: Record<string, string>
}

export interface RunningApp {
  page: Page
  pid: number
  /** When the process was spawned, by the benchmark's `performance.now()`. */
  launchedAt: number
}

const TIMEOUT_MS = 300_000

/** Launches an app, runs `work` against it, and quits it normally. Only one app runs at a time. */
export async function withApp<Value>(
  { electron, flags }: ElectronSetup,
  { entry, profile, env }: LaunchOptions,
  work: (app: RunningApp) => Promise<Value>,
): Promise<Value> {
  const launchedAt = performance.now()
  const child = spawn(electron, [entry, `--user-data-dir=${profile}`, '--remote-debugging-pipe', ...flags], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
    timeout: TIMEOUT_MS,
    killSignal: 'SIGKILL',
  })
  const closed = once(child, 'close')
  let errorOutput = ''
  child.stderr?.on('data', (text) => (errorOutput += text))
  const devTools = new DevTools(child.stdio[3] as Writable, child.stdio[4] as Readable)
  try {
    const page = await Promise.race([Page.firstIn(devTools), closed.then(() => undefined)])
    if (!page || !child.pid) throw new Error(`The app did not open a window.\n${errorOutput}`)
    return await work({ page, pid: child.pid, launchedAt })
  } finally {
    devTools.send('Browser.close').catch(() => undefined)
    await closed
  }
}
