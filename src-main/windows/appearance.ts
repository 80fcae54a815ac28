import { nativeTheme, type BrowserWindow } from 'electron'
import type { Preferences } from '@shared/preferences'

/** The smallest page width, in CSS pixels, at which three columns still fit. */
const NARROWEST = 1000

/** Text size is applied as the page's zoom, reduced if the window is too narrow for it. */
export function applyAppearance(window: BrowserWindow, { theme, textSize }: Preferences): void {
  if (nativeTheme.themeSource !== theme) nativeTheme.themeSource = theme
  const [width = NARROWEST] = window.getContentSize()
  const zoom = Math.min(textSize / 100, Math.max(1, width / NARROWEST))
  if (window.webContents.getZoomFactor() !== zoom) window.webContents.setZoomFactor(zoom)
}
