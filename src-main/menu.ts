import { Menu } from 'electron'

export function showMenu(): void {
  // Paste and Quit on macOS work only through a menu.
  const menu = Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }, { role: 'windowMenu' }])
  Menu.setApplicationMenu(process.platform === 'darwin' ? menu : null)
}
