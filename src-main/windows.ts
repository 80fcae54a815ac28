import { join } from 'node:path'
import { BrowserWindow, nativeTheme, type BrowserWindowConstructorOptions, type Session } from 'electron'
import { pageUrl } from './protocol'
import { lastPlace, remember, restore } from './window-memory'

const MOST_RELOADS = 3

/** What shows until the page is drawn: the themes' `--ground`. */
export const GROUND = { dark: '#121417', light: '#f4f1ea' }

export function createWindow(
  options: BrowserWindowConstructorOptions,
  { preload, session }: { preload: string; session?: Session } = { preload: 'preload' },
): BrowserWindow {
  return new BrowserWindow({
    ...options,
    webPreferences: {
      preload: join(import.meta.dirname, `../preload/${preload}.cjs`),
      session,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
}

export function reloadOnCrash(window: BrowserWindow): void {
  let reloads = 0
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit' && reloads++ < MOST_RELOADS) window.reload()
  })
}

export function openMainWindow(): BrowserWindow {
  const ground = (): string => (nativeTheme.shouldUseDarkColors ? GROUND.dark : GROUND.light)
  const window = createWindow({
    title: 'Muster',
    width: 1366,
    height: 720,
    minWidth: 1100,
    minHeight: 680,
    useContentSize: true,
    backgroundColor: ground(),
    show: false,
  })
  const follow = (): void => window.setBackgroundColor(ground())
  nativeTheme.on('updated', follow)
  window.on('closed', () => nativeTheme.off('updated', follow))

  const place = lastPlace('gm')
  if (place) restore(window, place)
  window.show()
  remember(window, 'gm')
  reloadOnCrash(window)
  void window.loadURL(pageUrl('index'))
  return window
}
