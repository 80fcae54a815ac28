import { nativeTheme, type BrowserWindow } from 'electron'
import type { Preferences } from '@shared/preferences'

/** The narrowest page, in its own pixels, on which three columns still work. */
const NARROWEST = 1000

/** Text size is the page's zoom, held back where the window is too narrow for it. */
export function applyAppearance(window: BrowserWindow, { theme, textSize }: Preferences): void {
  if (nativeTheme.themeSource !== theme) nativeTheme.themeSource = theme
  const [width = NARROWEST] = window.getContentSize()
  const zoom = Math.min(textSize / 100, Math.max(1, width / NARROWEST))
  if (window.webContents.getZoomFactor() !== zoom) window.webContents.setZoomFactor(zoom)
}
