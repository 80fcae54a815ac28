import { contextBridge, ipcRenderer } from 'electron'
import type { PlayerBridge, PlayerView } from '@shared/player-view/view'

// Kept, since the first view may come before the page is listening.
let latest: PlayerView | undefined
let listener: ((view: PlayerView) => void) | undefined

ipcRenderer.on('view', (_event, view: PlayerView) => {
  latest = view
  listener?.(view)
})

const bridge: PlayerBridge = {
  watch(next) {
    listener = next
    if (latest) next(latest)
  },
}

contextBridge.exposeInMainWorld('players', bridge)
