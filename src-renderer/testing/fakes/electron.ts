import { EventEmitter } from 'node:events'
import { setImmediate } from 'node:timers/promises'
import { fork } from './processes'

// Stands in for the `electron` module, in main and in the preload.

const BOUNDS = { x: 0, y: 0, width: 1366, height: 720 }

/** Any method that `real` lacks does nothing, since it could only change how a window looks. */
function lenient(real = {}) {
  return new Proxy(real, {
    get: (target, key) =>
      key in target || key === 'then' || typeof key === 'symbol' || key.startsWith('_')
        ? target[key]
        : () => undefined,
  })
}

const emitter = (members = {}) => lenient(Object.assign(new EventEmitter(), members))

/** The computer that main runs on. */
export const desktop = {
  /** For what Electron keeps outside Muster's home. */
  folder: '',
  /** What the GM picks in any file dialog. With none, it is cancelled. */
  picks: [],
  /** The last path that was shown in the file manager. */
  shown: '',
  windows: [],
  /** The page that is loaded. Replies to an earlier one are dropped. */
  page: undefined,
}

export const app = emitter({
  isPackaged: false,
  dock: undefined,
  whenReady: async () => undefined,
  getPath: () => desktop.folder,
  getPreferredSystemLanguages: () => ['en'],
  requestSingleInstanceLock: () => true,
  quit: () => app.emit('quit'),
})

export function BrowserWindow() {
  let isDestroyed = false
  const window = emitter({
    webContents: emitter({ send: (channel, ...args) => ipcRenderer.emit(channel, {}, ...args) }),
    getContentSize: () => [BOUNDS.width, BOUNDS.height],
    getBounds: () => BOUNDS,
    getNormalBounds: () => BOUNDS,
    isMaximized: () => false,
    isFullScreen: () => false,
    isDestroyed: () => isDestroyed,
    async loadURL(url) {
      window.url = url
      app.emit('page-requested')
    },
    destroy() {
      isDestroyed = true
      window.emit('closed')
    },
    close() {
      let isPrevented = false
      window.emit('close', { preventDefault: () => (isPrevented = true) })
      if (!isPrevented) window.destroy()
    },
  })
  desktop.windows.push(window)
  return window
}
BrowserWindow.getAllWindows = () => desktop.windows

export const dialog = {
  showOpenDialog: async () => ({ canceled: desktop.picks.length === 0, filePaths: desktop.picks }),
  showSaveDialog: async () => ({ canceled: desktop.picks.length === 0, filePath: desktop.picks[0] }),
  showMessageBox: async () => ({ response: 1 }),
  showErrorBox: (_title, cause) => app.emit('error', new Error(cause)),
}

const handlers = new Map()

export const ipcMain = { handle: (channel, handler) => handlers.set(channel, handler) }

export const ipcRenderer = emitter({
  async invoke(channel, ...args) {
    const { page, windows } = desktop
    const event = { sender: windows[0]?.webContents, senderFrame: { url: windows[0]?.url } }
    const request = structuredClone(args)
    await setImmediate()
    const isHeard = () => page !== undefined && page === desktop.page
    const reply = isHeard() && structuredClone(await handlers.get(channel)(event, ...request))
    await setImmediate()
    return isHeard() ? reply : new Promise(() => undefined)
  },
})

export const contextBridge = { exposeInMainWorld: (name, api) => (window[name] = api) }
export const webUtils = { getPathForFile: (file) => file.path }
export const utilityProcess = { fork }

const anySession = lenient({ protocol: lenient(), webRequest: lenient() })
export const session = { defaultSession: anySession, fromPartition: () => anySession }
export const screen = emitter({
  getAllDisplays: () => [],
  getPrimaryDisplay: () => ({ workArea: BOUNDS }),
})
export const nativeTheme = emitter()
export const powerMonitor = emitter()
export const shell = lenient({ showItemInFolder: (path) => (desktop.shown = path) })
export const [Menu, nativeImage, protocol] = [lenient(), lenient(), lenient()]
