import type { MenuItemConstructorOptions as Item } from 'electron'
import { COMMANDS, commandsIn, MENUS, type CommandId, type MenuId } from '@shared/commands'
import type { Language } from '@shared/locales/languages'
import { say, type IdsOf, type MessageKey } from '@shared/locales/message'
import { translate } from '@shared/locales/translate'

interface MenuOptions {
  language: Language
  isMac: boolean
  run(id: CommandId): void
}

const SEPARATOR: Item = { type: 'separator' }

/** On macOS the usual keys, such as ⌘V, ⌘W and ⌘Q, work only if the menu has an item with their role. */
export function menuTemplate({ language, isMac, run }: MenuOptions): Item[] {
  const label = (key: MessageKey): string => translate(language, say(key))
  const roles = (...names: IdsOf<'role'>[]): Item[] =>
    names.map((role) => ({ role, label: label(`role.${role}`), registerAccelerator: role === 'quit' }))

  function itemsOf(menu: MenuId): Item[] {
    const items = commandsIn(menu)
      .filter((id) => !COMMANDS[id].keyOnly)
      .map((id): Item => ({
        id,
        label: label(`command.${id}`),
        accelerator: acceleratorOf(id, isMac),
        registerAccelerator: false,
        click: () => run(id),
      }))
    if (menu === 'edit') return [...items, SEPARATOR, ...roles('cut', 'copy', 'paste', 'selectAll')]
    return menu === 'go' && !isMac ? [...items, SEPARATOR, ...roles('quit')] : items
  }

  const menus = MENUS.map((menu): Item => ({ label: label(`menu.${menu}`), submenu: itemsOf(menu) }))
  if (!isMac) return menus
  const appMenu: Item = {
    role: 'appMenu',
    submenu: [
      ...roles('about'),
      SEPARATOR,
      ...roles('hide', 'hideOthers', 'unhide'),
      SEPARATOR,
      ...roles('quit'),
    ],
  }
  const windowMenu: Item = {
    role: 'window',
    label: label('role.window'),
    submenu: roles('minimize', 'zoom', 'close'),
  }
  // Help stays last.
  return [appMenu, ...menus.toSpliced(-1, 0, windowMenu)]
}

function acceleratorOf(id: CommandId, isMac: boolean): string | undefined {
  const [key] = COMMANDS[id].keys ?? []
  // A macOS menu captures every shortcut that it shows, so a plain letter could no longer be typed.
  if (isMac && !key?.startsWith('Ctrl+')) return undefined
  return key
    ?.replace('Ctrl', 'CmdOrCtrl')
    .replace('Arrow', '')
    .replace(/(^|\+)\+$/, '$1Plus')
}
