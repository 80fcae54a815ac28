import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { _electron, test as base, expect } from '@playwright/test'
import { translate } from '../../src-shared/locales/translate'

export const ROOT = join(import.meta.dirname, '../..')
export const BESTIARY = join(ROOT, 'e2e/fixtures/sump-road.json')

/** The built app in its real window, with folders of its own. */
export class Muster {
  /** What any of its pages logged or threw as an error. */
  errors = []
  /** More of them for the next launch. */
  flags = []
  /** With this on, each launch writes one more of Chromium's net logs. */
  netLogs = null

  constructor(language) {
    this.language = language
    this.scratch = mkdtempSync(join(tmpdir(), 'muster-'))
    this.home = join(this.scratch, 'home')
    this.profile = join(this.scratch, 'profile')
    mkdirSync(this.home)
    writeFileSync(join(this.home, 'preferences.json'), JSON.stringify({ language }))
  }

  /** A message as the screen shows it. */
  t = (key, params) => translate(this.language, { key, params })

  async launch() {
    // A test ends before V8's last compiler has paid for its time, above all in the forecast's workers.
    const flags = ['--disable-gpu', '--js-flags=--no-turbofan']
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
    await this.page.getByRole('navigation').waitFor()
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

  /** Native dialogs cannot be driven, so the GM's pick is given in advance. */
  async willPick(path) {
    await this.app.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: path })
    }, path)
  }

  async resize(width, height) {
    await this.app.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
      [width, height],
    )
    await this.page.waitForFunction((wanted) => innerWidth === wanted, width)
  }

  button(key, params) {
    return this.page.getByRole('button', { name: this.t(key, params), exact: true })
  }

  field(key, within = this.page) {
    return within.getByLabel(this.t(key), { exact: true })
  }

  region(key) {
    return this.page.getByRole('region', { name: this.t(key), exact: true })
  }

  row(name) {
    return this.page.getByRole('listitem', { name, exact: true })
  }

  get card() {
    return this.page.getByRole('form', { name: this.t('card.name') })
  }

  get acting() {
    return this.page.locator('li[aria-current=true]')
  }

  get notice() {
    return this.page.getByRole('alert')
  }

  /** A die or a choice on the card, by the end of its id. */
  input(ending) {
    return this.card.locator(`[name="${ending}"], [name$="/${ending}"]`)
  }

  async go(screen) {
    await this.page
      .getByRole('navigation')
      .getByRole('button', { name: this.t(`screen.${screen}`) })
      .click()
  }

  async press(key) {
    await this.page.keyboard.press(key)
  }

  async saved() {
    await expect(this.page.getByTestId('save-status')).toHaveText(this.t('save.saved'))
  }
}

export const test = base.extend({
  language: ['en', { option: true }],
  logsNet: [false, { option: true }],
  muster: async ({ language, logsNet }, use) => {
    const muster = new Muster(language)
    if (logsNet) muster.netLogs = []
    await muster.launch()
    await use(muster)
    await muster.kill()
    rmSync(muster.scratch, { recursive: true, force: true, maxRetries: 10 })
    expect(muster.errors).toEqual([])
  },
})

export { expect }
