const { contextBridge, ipcRenderer } = require('electron')

contextBridge.exposeInMainWorld('append', (text) => ipcRenderer.invoke('append', text))
