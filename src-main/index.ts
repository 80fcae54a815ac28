import { join, resolve } from 'node:path'
import { app, dialog } from 'electron'
import { languageOf } from '@shared/locales/catalogues'
import { causeOf } from '@shared/refusal'
import { Dialogs } from './dialogs'
import { openGate } from './gate'
import { handlersFor } from './handlers'
import { lockDown, registerScheme, servePages } from './protocol'
import { Campaigns } from './storage/campaigns'
import { PreferencesFile } from './storage/preferences-file'
import { openMainWindow } from './windows'

async function start(): Promise<void> {
  await app.whenReady()
  lockDown()
  servePages()

  const home = resolve(process.env.MUSTER_HOME || join(app.getPath('documents'), 'Muster'))
  const campaigns = new Campaigns(join(home, 'campaigns'))
  const preferences = await PreferencesFile.load(join(home, 'preferences.json'))
  const systemLanguage = languageOf(app.getPreferredSystemLanguages()[0] ?? app.getLocale())

  const window = openMainWindow()
  const dialogs = new Dialogs(window, () => preferences.current.language ?? systemLanguage)
  openGate(handlersFor({ home, window, campaigns, preferences, dialogs, systemLanguage }))

  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore()
    window.focus()
  })

  // Nothing depends on this running: it only writes checkpoints, and asks if the disk has been failing.
  async function close(): Promise<void> {
    const [failure] = await Promise.all([campaigns.close(), preferences.settled()])
    if (failure && !(await dialogs.agreesToLose(failure))) return
    window.destroy()
    app.quit()
  }
  window.on('close', (event) => {
    event.preventDefault()
    void close()
  })
}

// Taken before storage is opened, so that one computer never has two writers.
if (app.requestSingleInstanceLock()) {
  registerScheme()
  start().catch((error: unknown) => {
    dialog.showErrorBox('Muster', causeOf(error))
    app.exit(1)
  })
} else {
  app.quit()
}
