import { once } from 'node:events'
import type { BrowserWindow } from 'electron'
import type { PlayerView } from '@shared/player-view/view'
import type { Registry } from '../storage/campaigns/registry'
import { spareArea } from './placement'
import { pictureReader } from './picture-reader'
import { pageUrl, playersSession } from './protocol'
import { lastPlacement, remember, restore, workAreas, type WindowPlacement } from './saved-placement'
import { createWindow, BACKGROUND, reloadOnCrash } from './main-window'

const SIZE = { width: 1280, height: 720 }

/** The players' window, for a TV. It cannot send requests, and all that it receives goes through `send`. */
export class PlayerWindow {
  private window: BrowserWindow | undefined
  private view: PlayerView | undefined

  constructor(
    private readonly gm: BrowserWindow,
    private readonly campaigns: Registry,
  ) {
    gm.on('closed', () => this.close())
  }

  get isOpen(): boolean {
    return this.window !== undefined
  }

  /** Resolves when the window is closed. */
  async open(): Promise<void> {
    this.window ??= this.create()
    await once(this.window, 'closed')
  }

  close(): void {
    this.window?.close()
  }

  show(view: PlayerView): void {
    this.view = view
    this.send()
  }

  private send(): void {
    if (this.view) this.window?.webContents.send('view', this.view)
  }

  private create(): BrowserWindow {
    const window = createWindow(
      {
        ...SIZE,
        minWidth: 480,
        minHeight: 270,
        backgroundColor: BACKGROUND.dark,
        autoHideMenuBar: true,
        show: false,
      },
      { preload: 'player-preload', session: playersSession(pictureReader(this.campaigns)) },
    )
    window.removeMenu()
    // The view is dropped too: the GM may hide a combatant before the window is opened again.
    window.on('closed', () => (this.window = this.view = undefined))
    window.webContents.on('did-finish-load', () => this.send())
    toggleFullScreen(window)
    reloadOnCrash(window)

    const placement = this.placement()
    if (placement) restore(window, placement)
    // The keyboard stays with the GM.
    window.showInactive()
    remember(window, 'players')
    void window.loadURL(pageUrl('player'))
    return window
  }

  private placement(): WindowPlacement | undefined {
    const last = lastPlacement('players')
    const spare = spareArea(this.gm.getBounds(), last?.bounds, workAreas())
    return spare ? { bounds: { ...spare, ...SIZE }, maximised: false, fullScreen: true } : last
  }
}

/** Handled in main, since the players' page has no permissions and cannot send requests. */
function toggleFullScreen(window: BrowserWindow): void {
  const toggle = (): void => window.setFullScreen(!window.isFullScreen())
  window.webContents.on('before-input-event', (event, { type, key, isAutoRepeat }) => {
    if (type !== 'keyDown' || !(key === 'F11' || (key === 'Escape' && window.isFullScreen()))) return
    event.preventDefault()
    if (!isAutoRepeat) toggle()
  })
  window.webContents.on('before-mouse-event', (_event, { type, button, clickCount }) => {
    if (type === 'mouseDown' && button === 'left' && clickCount === 2) toggle()
  })
}
