import { join } from 'node:path'
import { app, type BrowserWindow } from 'electron'
import { languageOf } from '@shared/locales/languages'
import { say } from '@shared/locales/message'
import type { OpenedFiles } from './desktop/opened-files'
import { handlersFor } from './handlers'
import { ipcListener, type IpcListener } from './handlers/ipc'
import { backUpWhatIsDue } from './storage/backups/make-backup'
import { Campaigns } from './storage/campaigns/campaigns'
import { removeUnfinishedFolders } from './storage/campaigns/files'
import { Drafts } from './storage/drafts'
import { PreferencesFile } from './storage/preferences-file'
import { Closing } from './windows/closing'
import { Dialogs } from './windows/dialogs'
import { pictureReader } from './windows/picture-reader'
import type { PictureReader } from './windows/protocol'

const BACKUP_CHECK_MS = 60_000

/** All of main that needs the schemas, the messages or storage. */
export interface Backend {
  answer: IpcListener
  readPicture: PictureReader
  /** Saves, and quits unless the GM chooses to stay. */
  close(): Promise<void>
}

interface Launch {
  window: BrowserWindow
  opened: OpenedFiles
  home: string
  /** Muster's folder is not where it usually is, since the system has no Documents. */
  isHomeMisplaced: boolean
}

export async function startBackend({ window, opened, home, isHomeMisplaced }: Launch): Promise<Backend> {
  const [campaigns, drafts] = [new Campaigns(home), new Drafts(home)]
  const [preferences] = await Promise.all([
    PreferencesFile.load(join(home, 'preferences.json')),
    removeUnfinishedFolders(campaigns.registry.root),
  ])
  // The page is still starting, and will ask for this campaign first.
  void campaigns.preload(preferences.current.campaign)

  const systemLanguage = languageOf(app.getPreferredSystemLanguages()[0] ?? app.getLocale())
  const dialogs = new Dialogs(window, () => preferences.current.language ?? systemLanguage)
  if (isHomeMisplaced) void dialogs.warn(say('home.no-documents', { home }))
  const closing = new Closing(window.webContents)
  const services = { home, window, campaigns, drafts, preferences, dialogs, closing, opened, systemLanguage }
  setInterval(() => void backUpWhatIsDue(campaigns, Date.now()), BACKUP_CHECK_MS)

  // Saving must not depend on this: a system shutdown skips it.
  async function close(): Promise<void> {
    const noAnswer = (await closing.pageIsDone()) ? null : say('dialog.no-answer')
    const [failure] = await Promise.all([campaigns.close(), preferences.settled()])
    const risk = failure ?? (await drafts.failure()) ?? noAnswer
    if (risk && !(await dialogs.confirmQuitUnsaved(risk))) return
    window.destroy()
    await backUpWhatIsDue(campaigns, Date.now())
    app.quit()
  }

  return {
    answer: ipcListener(handlersFor(services), window.webContents),
    readPicture: pictureReader(campaigns.registry),
    close,
  }
}
