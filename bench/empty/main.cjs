// The baseline app: a blank page and a text box. With APPEND_TO set, one IPC call appends to that file and syncs it.
const { join } = require('node:path')
const { app, BrowserWindow, ipcMain, Menu, session } = require('electron')

const file = process.env.APPEND_TO

// Electron's default menu and its spellchecker would only slow the baseline down.
Menu.setApplicationMenu(null)
app.whenReady().then(async () => {
  session.defaultSession.setSpellCheckerEnabled(false)
  session.defaultSession.setSpellCheckerLanguages([])
  if (file) {
    const handle = await require('node:fs/promises').open(file, 'a')
    ipcMain.handle('append', async (_event, text) => {
      await handle.appendFile(text)
      await handle.datasync()
    })
  }
  const webPreferences = { spellcheck: false, preload: file && join(__dirname, 'preload.cjs') }
  const window = new BrowserWindow({ width: 1366, height: 720, useContentSize: true, webPreferences })
  await window.loadFile(join(__dirname, 'index.html'))
})
