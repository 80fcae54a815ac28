import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { app, screen, type BrowserWindow, type Rectangle } from 'electron'
import { z } from '@shared/schema'
import { areaOf, within } from './placement'

const SETTLE_MS = 500

const placementSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
  maximised: z.boolean(),
  fullScreen: z.boolean(),
})

export type WindowPlacement = z.infer<typeof placementSchema>
type Role = 'gm' | 'players'

/** Not in Muster's home, which may be synced to a computer with other displays. */
const fileOf = (role: Role): string => join(app.getPath('userData'), `window-${role}.json`)

export function workAreas(): Rectangle[] {
  return screen.getAllDisplays().map(({ workArea }) => workArea)
}

export function lastPlacement(role: Role): WindowPlacement | undefined {
  if (!existsSync(fileOf(role))) return undefined
  try {
    return placementSchema.parse(JSON.parse(readFileSync(fileOf(role), 'utf8')))
  } catch (error) {
    console.warn('A window’s last place could not be read.', error)
    return undefined
  }
}

/** If the saved display is gone, the window goes to the primary one. */
export function restore(window: BrowserWindow, { bounds, maximised, fullScreen }: WindowPlacement): void {
  window.setBounds(within(areaOf(bounds, workAreas()) ?? screen.getPrimaryDisplay().workArea, bounds))
  if (maximised) window.maximize()
  if (fullScreen) window.setFullScreen(true)
}

/** Saves on every move and resize too, since a system shutdown may skip the `close` event. */
export function remember(window: BrowserWindow, role: Role): void {
  let timer: NodeJS.Timeout | undefined
  function save(): void {
    clearTimeout(timer)
    if (window.isDestroyed() || window.isMinimized()) return
    const placement: WindowPlacement = {
      bounds: window.getNormalBounds(),
      maximised: window.isMaximized(),
      fullScreen: window.isFullScreen(),
    }
    try {
      // Synchronous, or quitting could interrupt the write.
      writeFileSync(fileOf(role), JSON.stringify(placement))
    } catch (error) {
      console.warn('A window’s place could not be saved.', error)
    }
  }
  function saveSoon(): void {
    clearTimeout(timer)
    timer = setTimeout(save, SETTLE_MS)
  }
  window.on('resize', saveSoon).on('move', saveSoon).on('close', save)
}
