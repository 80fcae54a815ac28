import { app, BrowserWindow, Menu, type MenuItemConstructorOptions } from 'electron'
import { COMMAND_IDS, COMMANDS, commandsIn, MENUS, type CommandId, type MenuId } from '@shared/commands'
import type { Language } from '@shared/locales/catalogues'
import { say, type MessageKey } from '@shared/locales/message'
import { translate } from '@shared/locales/translate'

const IS_MAC = process.platform === 'darwin'

/** The native menu. The page hears the keys and runs the commands; this only lists them. */
export class NativeMenu {
  private language: Language | undefined
  private enabled: CommandId[] = []

  constructor(private readonly window: BrowserWindow) {
    // The bar would cost a laptop a row of the fight. Alt shows it.
    window.setAutoHideMenuBar(true)
    window.setMenuBarVisibility(false)
    if (!IS_MAC) app.on('browser-window-created', (_event, other) => setImmediate(() => this.strip(other)))
  }

  speak(language: Language): void {
    if (language === this.language) return
    this.language = language
    const word = (key: MessageKey): string => translate(language, say(key))
    const menus = MENUS.map((menu) => ({ label: word(`menu.${menu}`), submenu: this.itemsOf(menu, word) }))
    const own: MenuItemConstructorOptions[] = IS_MAC ? [{ role: 'appMenu' }] : []
    Menu.setApplicationMenu(Menu.buildFromTemplate([...own, ...menus]))
    if (!IS_MAC) for (const each of BrowserWindow.getAllWindows()) this.strip(each)
    this.enable(this.enabled)
  }

  enable(ids: CommandId[]): void {
    this.enabled = ids
    for (const id of COMMAND_IDS) {
      const item = Menu.getApplicationMenu()?.getMenuItemById(id)
      if (item) item.enabled = ids.includes(id)
    }
  }

  /** Only the GM's window has a menu. */
  private strip(window: BrowserWindow): void {
    if (window !== this.window && !window.isDestroyed()) window.removeMenu()
  }

  private itemsOf(menu: MenuId, word: (key: MessageKey) => string): MenuItemConstructorOptions[] {
    const items = commandsIn(menu)
      .filter((id) => !COMMANDS[id].keyOnly)
      .map((id): MenuItemConstructorOptions => ({
        id,
        label: word(`command.${id}`),
        accelerator: acceleratorOf(id),
        registerAccelerator: false,
        click: () => this.window.webContents.send('command', id),
      }))
    const roles = (
      ...names: ('cut' | 'copy' | 'paste' | 'selectAll' | 'quit')[]
    ): MenuItemConstructorOptions[] => [
      { type: 'separator' },
      ...names.map((role) => ({ role, label: word(`role.${role}`), registerAccelerator: role === 'quit' })),
    ]
    // On macOS a text field can paste only through these.
    if (menu === 'edit') return [...items, ...roles('cut', 'copy', 'paste', 'selectAll')]
    return menu === 'go' && !IS_MAC ? [...items, ...roles('quit')] : items
  }
}

function acceleratorOf(id: CommandId): string | undefined {
  const [key] = COMMANDS[id].keys ?? []
  // macOS cannot show a key without claiming it, and a bare letter belongs to whoever is typing.
  if (IS_MAC && !key?.startsWith('Ctrl+')) return undefined
  return key
    ?.replace('Ctrl', 'CmdOrCtrl')
    .replace('Arrow', '')
    .replace(/(^|\+)\+$/, '$1Plus')
}
