import { join, resolve } from 'node:path'
import { app, dialog, ipcMain, Menu, nativeTheme } from 'electron'
import { lazy } from '@shared/lazy'
import { filesToOpen } from './cli/invocation'
import { withCompileCache } from './desktop/compile-cache'
import { takeSingleInstanceLock, onOpen, ownArguments, reopenWith, showIcon } from './desktop/desktop'
import { documentsFolder } from './desktop/documents-folder'
import { OpenedFiles } from './desktop/opened-files'
import { openMainWindow } from './windows/main-window'
import { lockDown, registerScheme, servePages } from './windows/protocol'
import { savedTheme } from './windows/saved-theme'

// Whatever this file imports delays the window. The schemas, the messages and storage belong in `backend.ts`.

function fail(error: unknown): void {
  dialog.showErrorBox('Muster', error instanceof Error ? error.message : String(error))
  app.exit(1)
}

async function start(files: string[]): Promise<void> {
  const opened = new OpenedFiles()
  opened.add(files)
  onOpen((more) => opened.add(more))

  await app.whenReady()
  showIcon()
  lockDown()

  const documents = documentsFolder()
  const home = resolve(process.env.MUSTER_HOME || join(documents.path, 'Muster'))
  const isHomeMisplaced = documents.isMissing && !process.env.MUSTER_HOME
  // Loading it blocks main, which the page needs until it has its scripts. So it waits for the page's first request.
  const backend = lazy(() => {
    const starting = withCompileCache(() => import('./backend')).then(({ startBackend }) =>
      startBackend({ window, opened, home, isHomeMisplaced }),
    )
    starting.catch(fail)
    return starting
  })
  servePages(async (folder, name) => (await backend()).readPicture(folder, name))
  ipcMain.handle('muster', async (event, channel: string, request: unknown) =>
    (await backend()).answer(event, channel, request),
  )

  // Set before the window exists, or it would be painted in the wrong theme first.
  nativeTheme.themeSource = savedTheme(home)
  const window = openMainWindow()

  onOpen((more) => {
    if (window.isDestroyed()) return reopenWith(more)
    if (window.isMinimized()) window.restore()
    window.focus()
  })

  let closeInProgress: Promise<void> | undefined
  window.on('close', (event) => {
    event.preventDefault()
    closeInProgress ??= backend()
      .then(({ close }) => close())
      .finally(() => (closeInProgress = undefined))
  })
  // Prevents the default quit, so that `close` can write the last backup first.
  app.on('window-all-closed', () => undefined)
}

const args = ownArguments()
const files = filesToOpen(args)

if (!files) {
  // Electron waits for this file to finish before it looks for a display, so a command needs none.
  const { runInTerminal } = await import('./cli/terminal')
  app.exit(await runInTerminal(args))
} else if (takeSingleInstanceLock(files)) {
  // Storage is opened only under the single-instance lock, so that one computer never has two writers.
  registerScheme()
  // Otherwise Electron would build a default menu, only for Muster's to replace it.
  Menu.setApplicationMenu(null)
  start(files).catch(fail)
} else {
  app.quit()
}
