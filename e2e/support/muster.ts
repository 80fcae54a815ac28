import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { _electron, test as base, expect, type ElectronApplication } from '@playwright/test'
import { BESTIARY, Driver, ROOT } from '../../src-renderer/testing/driver'

function muteWorkers() {
  window.Worker = class {
    postMessage() {}
    terminate() {}
  }
}

/** A card's dice come from a new id, so with the same ids a test rolls the same dice in every run. */
function repeatIds(launch) {
  // No two pages of a test may give the same ids.
  sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1
  let state = BigInt(1000 * launch + Number(sessionStorage.loads))
  const next = () => (state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n))
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength)
    for (const index of bytes.keys()) bytes[index] = Number(next() >> 56n)
    return array
  }
}

/** The built app in its real window, with folders of its own. */
export class Muster extends Driver {
  declare app: ElectronApplication
  readonly profile = join(this.scratch, 'profile')
  /** More of Chromium's flags for the next launch. */
  flags = []
  /** With this on, each launch writes one more of Chromium's net logs. */
  netLogs = null
  /** Odds and forecasts keep both cores busy, so jobs go unanswered unless a test asks for them. */
  forecasts = false
  private launches = 0

  async launch() {
    // A test ends before V8's last compiler has paid for its time, above all in the forecast's workers.
    const flags = ['--disable-gpu', '--js-flags=--no-turbofan --single-threaded-gc']
    if (process.getuid?.() === 0) flags.push('--no-sandbox')
    if (this.netLogs) {
      this.netLogs.push(join(this.scratch, `net-${this.netLogs.length}.json`))
      flags.push(`--log-net-log=${this.netLogs.at(-1)}`)
    }
    this.app = await _electron.launch({
      executablePath: process.env.ELECTRON_EXEC_PATH,
      args: [ROOT, `--user-data-dir=${this.profile}`, ...flags, ...this.flags],
      env: { ...process.env, MUSTER_HOME: this.home },
    })
    this.process = this.app.process()
    this.page = await this.app.firstWindow()
    this.page.setDefaultTimeout(15_000)
    this.page.on('pageerror', (error) => this.errors.push(error.message))
    this.page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
    if (!this.forecasts) await this.page.addInitScript(muteWorkers)
    await this.page.addInitScript(repeatIds, ++this.launches)
    await this.page.getByRole('navigation').waitFor()
    if (!this.forecasts) await this.page.evaluate(muteWorkers)
    await this.page.evaluate(repeatIds, this.launches)
  }

  /** With no chance to save anything. */
  async kill() {
    const child = this.process
    if (child.exitCode !== null || child.signalCode !== null) return
    // Not `exit`: its helper processes share its pipes, and write to the profile until they too are gone.
    const exited = once(child, 'close')
    // On Windows, Playwright starts the app through a shell.
    if (process.platform === 'win32') execFileSync('taskkill', ['/pid', String(child.pid), '/T', '/F'])
    else child.kill('SIGKILL')
    await exited
  }

  async quit() {
    await this.app.close()
  }

  async reload() {
    await this.page.reload()
    await this.page.getByRole('navigation').waitFor()
  }

  /**
   * Like `app.evaluate`, which can interrupt main in mid-task: V8 may then collect the promise that Playwright awaits.
   * Here a timer holds that promise, and `work` runs as a task of its own.
   */
  inMain(work, argument?) {
    return this.app.evaluate(
      async (electron, [source, argument]) => {
        await new Promise((resolve) => setTimeout(resolve))
        return (0, eval)(`(${source})`)(electron, argument)
      },
      [String(work), argument],
    )
  }

  async willPick(...paths) {
    await this.inMain(({ dialog }, paths) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: paths })
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: paths[0] })
    }, paths)
  }

  async resize(width, height) {
    await this.inMain(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
      [width, height],
    )
    await this.page.waitForFunction((wanted) => innerWidth === wanted, width)
  }
}

export const test = base.extend<{ language: string; logsNet: boolean; forecasts: boolean; muster: Muster }>({
  language: ['en', { option: true }],
  logsNet: [false, { option: true }],
  forecasts: [false, { option: true }],
  muster: async ({ language, logsNet, forecasts }, use) => {
    const muster = new Muster(language)
    muster.forecasts = forecasts
    if (logsNet) muster.netLogs = []
    await muster.launch()
    await use(muster)
    await muster.kill()
    muster.removeFolders()
    expect(muster.errors).toEqual([])
  },
})

export { BESTIARY, expect, ROOT }
