import { BrowserWindow } from 'electron'
import { expect, test, vi } from 'vitest'
import { openMainWindow } from './main-window'

vi.mock('./saved-placement', () => ({ lastPlacement: vi.fn(), remember: vi.fn() }))
vi.mock('./protocol', () => ({ pageUrl: vi.fn() }))
vi.mock('electron', () => ({
  app: {},
  nativeTheme: { on: vi.fn() },
  BrowserWindow: vi.fn(function () {
    return { on: vi.fn(), show: vi.fn(), loadURL: vi.fn(), webContents: { on: vi.fn() } }
  }),
}))

test('the GM’s window asks macOS not to shrink it to a small screen', () => {
  openMainWindow()
  expect(BrowserWindow).toHaveBeenCalledWith(expect.objectContaining({ enableLargerThanScreen: true }))
})
