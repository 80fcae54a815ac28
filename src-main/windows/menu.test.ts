import { expect, onTestFinished, test, vi } from 'vitest'
import { COMMANDS } from '@shared/commands'
import { NativeMenu } from './menu'

const shown = vi.hoisted(() => ({ items: [] }))

vi.mock('electron', () => ({
  app: { on: vi.fn() },
  BrowserWindow: { getAllWindows: () => [] },
  Menu: {
    buildFromTemplate: (menus) => menus.flatMap((menu) => menu.submenu ?? []),
    setApplicationMenu: (items) => (shown.items = items),
    getApplicationMenu: () => ({ getMenuItemById: (id) => shown.items.find((item) => item.id === id) }),
  },
}))

/** The menu's items on a system, while the page can run only the palette. */
function itemsOn(system, language = 'en') {
  const { platform } = process
  Object.defineProperty(process, 'platform', { value: system })
  onTestFinished(() => void Object.defineProperty(process, 'platform', { value: platform }))
  const menu = new NativeMenu({ setAutoHideMenuBar: vi.fn(), setMenuBarVisibility: vi.fn() })
  menu.setLanguage(language)
  menu.enable(['palette'])
  return shown.items
}

test.each([
  ['darwin', ['undo', 'redo', 'palette']],
  ['win32', ['palette']],
])('on %s, with nothing to undo in the campaign, the enabled items are %j', (system, ids) => {
  expect(itemsOn(system).flatMap(({ id, enabled }) => (enabled ? [id] : []))).toEqual(ids)
})

test('on macOS, ⌘W, ⌘M, ⌘H and ⌘Q have their roles, in the GM’s language, and no command takes them', () => {
  const roles = itemsOn('darwin', 'ru').filter(({ role }) => role)
  expect(roles.map(({ role }) => role)).toEqual(expect.arrayContaining(['close', 'minimize', 'hide', 'quit']))
  expect(roles.filter(({ label }) => !/[а-я]/.test(label))).toEqual([])
  const keys = Object.values(COMMANDS).flatMap(({ keys = [] }) => keys)
  expect(keys.filter((key) => /^Ctrl\+[wmhq]$/.test(key))).toEqual([])
})
