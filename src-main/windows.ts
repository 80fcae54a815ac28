import { join } from 'node:path'
import { BrowserWindow, type BrowserWindowConstructorOptions } from 'electron'
import { pageUrl } from './protocol'

const MOST_RELOADS = 3

export function createWindow(options: BrowserWindowConstructorOptions): BrowserWindow {
  const preload = join(import.meta.dirname, '../preload/preload.cjs')
  return new BrowserWindow({
    ...options,
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
}

export function openMainWindow(): BrowserWindow {
  const window = createWindow({
    title: 'Muster',
    width: 1366,
    height: 720,
    minWidth: 1100,
    minHeight: 680,
    useContentSize: true,
    backgroundColor: '#121417',
  })
  let reloads = 0
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit' && reloads++ < MOST_RELOADS) window.reload()
  })
  void window.loadURL(pageUrl('index'))
  return window
}
