import { join } from 'node:path'
import { app, BrowserWindow, nativeTheme, type BrowserWindowConstructorOptions, type Session } from 'electron'
import { pageUrl } from './protocol'
import { lastPlacement, remember, restore } from './saved-placement'

/** A page that crashes as it loads must not be reloaded for ever. */
const RELOADS = { most: 3, withinMs: 60_000 }

/** The window's colour until the page is drawn: `--ground` of each theme. */
export const BACKGROUND = { dark: '#121417', light: '#f4f1ea' }

/**
 * V8's top compiler waits ten times longer than usual. A forecast calls a thousand functions about equally, and
 * compiling them all again in each worker took more processor time than it saved.
 */
const V8_FLAGS = '--invocation-count-for-turbofan=30000'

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
      devTools: !app.isPackaged,
      additionalArguments: [`--js-flags=${V8_FLAGS}`],
    },
  })
}

export function reloadOnCrash(window: BrowserWindow): void {
  let crashes: number[] = []
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return
    const now = Date.now()
    crashes = [...crashes.filter((at) => now - at < RELOADS.withinMs), now]
    // Reloading within this event would crash the main process too.
    if (crashes.length <= RELOADS.most) setImmediate(() => window.isDestroyed() || window.reload())
  })
}

export function openMainWindow(): BrowserWindow {
  const placement = lastPlacement('gm')
  const background = (): string => (nativeTheme.shouldUseDarkColors ? BACKGROUND.dark : BACKGROUND.light)
  const window = createWindow({
    title: 'Muster',
    width: 1366,
    height: 720,
    minWidth: 1100,
    minHeight: 680,
    // Otherwise macOS shrinks it to a small screen, below the size that the page needs.
    enableLargerThanScreen: true,
    // If set for a restored window, Electron would resize it whenever the menu bar appeared or hid.
    useContentSize: !placement,
    backgroundColor: background(),
    show: false,
  })
  const follow = (): void => window.setBackgroundColor(background())
  nativeTheme.on('updated', follow)
  window.on('closed', () => nativeTheme.off('updated', follow))

  if (placement) restore(window, placement)
  window.show()
  remember(window, 'gm')
  reloadOnCrash(window)
  void window.loadURL(pageUrl('index'))
  return window
}
