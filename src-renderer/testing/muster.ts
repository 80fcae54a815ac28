import './fakes/browser'
import { once } from 'node:events'
import { join } from 'node:path'
import { format } from 'node:util'
import { disposePinia, getActivePinia } from 'pinia'
import { test as base, inject, vi } from 'vitest'
import { createApp } from 'vue'
import { seededStream } from '@shared/rules/dice/seeded'
import { installTranslation } from '../core/translation'
import { expect } from './dom/expect'
import { Input } from './dom/input'
import { Locator } from './dom/locator'
import { settled } from './dom/waiting'
import { Driver, ROOT } from './driver'
import { emptyDatabases } from './fakes/browser'
import { app, desktop, ipcRenderer, nativeTheme, powerMonitor } from './fakes/electron'
import { recordListeners, recordTimers } from './fakes/lifetime'
import { runEntry } from './fakes/processes'
import { forecasts } from './fakes/workers'
import '../../src-main/windows/preload'
// Loaded here, so that the first test's time is its own.
import '../../src-main/backend'
import '../shell/MusterApp.vue'

/** The real page, preload and main, in jsdom and with Electron faked. */
class Muster extends Driver {
  private stopTimers
  private removeListeners

  constructor(language) {
    super(language)
    const keyboard = new Input()
    this.page = Object.assign(new Locator(keyboard), { keyboard, evaluate: async (work, arg) => work(arg) })
  }

  /** `files` are opened as if from the desktop. */
  async launch(...files: string[]) {
    Object.assign(desktop, { folder: this.scratch, windows: [] })
    this.stopTimers = recordTimers()
    const requested = once(app, 'page-requested')
    await runEntry(inject('entries').index, { argv: ['muster', ...files] })
    await requested
    await this.loadPage()
  }

  async quit() {
    if (!this.stopTimers) return
    const ended = once(app, 'quit')
    desktop.windows[0].close()
    await ended
    await this.closePage()
    for (const each of [app, nativeTheme, powerMonitor]) each.removeAllListeners()
    this.stopTimers()
    this.stopTimers = undefined
  }

  async reload() {
    await this.closePage()
    await this.loadPage()
  }

  async willPick(...paths: string[]) {
    desktop.picks = paths
  }

  /** Drops files on the window. */
  async drop(...paths: string[]) {
    const dataTransfer = { types: ['Files'], files: paths.map((path) => ({ path })) }
    window.dispatchEvent(Object.assign(new Event('drop', { cancelable: true }), { dataTransfer }))
    await settled()
  }

  /** From now on, odds and forecasts are worked out. */
  enableForecasts() {
    forecasts.enabled = true
  }

  /** Shows one component in place of the app, whose stores and bridge it keeps. */
  async mount(component, props = {}) {
    const pinia = getActivePinia()
    document.body.__vue_app__.unmount()
    const alone = createApp(component, props).use(pinia)
    installTranslation(alone, () => this.language)
    alone.mount(document.body)
    await settled()
  }

  /** Vitest keeps every test's fixtures, and a heap full of old pages slows the tests that follow. */
  release() {
    this.page = this.removeListeners = undefined
  }

  private async loadPage() {
    desktop.page = {}
    desktop.windows[0].webContents.emit('did-navigate')
    this.removeListeners = recordListeners()
    await runEntry(join(ROOT, 'src-renderer/main.ts'))
    await settled()
  }

  private async closePage() {
    desktop.page = undefined
    document.body.__vue_app__?.unmount()
    disposePinia(getActivePinia())
    ipcRenderer.removeAllListeners()
    this.removeListeners()
    await settled()
  }
}

/** A card's dice come from a new id, so with the same ids a test rolls the same dice in every run. */
function repeatIds() {
  const random = seededStream('ids')
  return vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength)
    for (const index of bytes.keys()) bytes[index] = 256 * random()
    return array
  })
}

export const test = base.extend<{ language: string; muster: Muster }>({
  language: 'en',
  async muster({ language }, use) {
    const muster = new Muster(language)
    // Main opens no window without a display, and imports are read in the temporary folder.
    const env = { MUSTER_HOME: muster.home, DISPLAY: 'fake', TMPDIR: muster.scratch, TEMP: muster.scratch }
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value)
    const logging = vi
      .spyOn(console, 'error')
      .mockImplementation((...args) => muster.errors.push(format(...args)))
    const ids = repeatIds()
    await muster.launch()
    await use(muster)
    await muster.quit()
    await emptyDatabases()
    desktop.picks = []
    forecasts.enabled = false
    logging.mockRestore()
    ids.mockRestore()
    vi.unstubAllEnvs()
    muster.removeFolders()
    muster.release()
    expect(muster.errors).toEqual([])
  },
})

/** Names a part of a long test in its failure. */
export async function step(name: string, work: () => Promise<void>) {
  await work().catch((error) => {
    throw Object.assign(error, { message: `${name}: ${error.message}` })
  })
}

export { expect }
