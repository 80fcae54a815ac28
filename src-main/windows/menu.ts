import { app, BrowserWindow, Menu } from 'electron'
import { COMMAND_IDS, COMMANDS, type CommandId } from '@shared/commands'
import type { Language } from '@shared/locales/languages'
import { menuTemplate } from './menu-template'

/** The native menu. The page handles the keys and runs the commands; this only lists them. */
export class NativeMenu {
  private readonly isMac = process.platform === 'darwin'
  private language: Language | undefined
  private enabled: CommandId[] = []

  constructor(private readonly window: BrowserWindow) {
    // The bar is hidden, since on a laptop it takes the room of one combatant's row. Alt shows it.
    window.setAutoHideMenuBar(true)
    window.setMenuBarVisibility(false)
    if (this.isMac) return
    app.on('browser-window-created', (_event, other) => setImmediate(() => this.removeFrom(other)))
  }

  setLanguage(language: Language): void {
    if (language === this.language) return
    this.language = language
    const run = (id: CommandId): void => this.window.webContents.send('command', id)
    Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate({ language, isMac: this.isMac, run })))
    if (!this.isMac) for (const each of BrowserWindow.getAllWindows()) this.removeFrom(each)
    this.enable(this.enabled)
  }

  enable(ids: CommandId[]): void {
    this.enabled = ids
    for (const id of COMMAND_IDS) {
      const item = Menu.getApplicationMenu()?.getMenuItemById(id)
      if (item && COMMANDS[id].rare) item.visible = ids.includes(id)
      // On macOS a text field gets ⌘Z only through an enabled item.
      if (item) item.enabled = ids.includes(id) || (this.isMac && COMMANDS[id].yields === true)
    }
  }

  /** Only the GM's window has a menu. */
  private removeFrom(window: BrowserWindow): void {
    if (window !== this.window && !window.isDestroyed()) window.removeMenu()
  }
}
