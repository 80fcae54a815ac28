import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge } from '@shared/ipc'

const bridge: Bridge = {
  // The page cannot send paths of its own making: only those of files that the GM dropped on it.
  call: (channel, request) =>
    ipcRenderer.invoke('muster', channel, channel === 'import:dropped' ? null : request),
  append: (folder, change) => bridge.call('campaigns:append', { folder, change: JSON.parse(change) }),
  onCommand: (listener) => void ipcRenderer.on('command', (_event, id) => listener(id)),
  importDropped: (files) =>
    ipcRenderer.invoke(
      'muster',
      'import:dropped',
      files.map((file) => webUtils.getPathForFile(file as File)),
    ),
}

contextBridge.exposeInMainWorld('muster', bridge)
