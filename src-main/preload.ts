import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge } from '@shared/ipc'

const bridge: Bridge = { call: (channel, request) => ipcRenderer.invoke('muster', channel, request) }

contextBridge.exposeInMainWorld('muster', bridge)
