import { join } from 'node:path'
import { app, dialog } from 'electron'
import { beforeEach, expect, test, vi } from 'vitest'
import { Dialogs } from './dialogs'
import { documentsFolder } from '../desktop/documents-folder'
import { scratch } from '../testing/folders'

vi.mock('electron', () => ({
  app: { getPath: vi.fn() },
  dialog: { showOpenDialog: vi.fn(), showSaveDialog: vi.fn() },
}))

beforeEach(() => {
  app.getPath.mockImplementation((name) => name)
  dialog.showOpenDialog.mockReset().mockResolvedValue({ filePaths: [] })
  dialog.showSaveDialog.mockReset().mockResolvedValue({ canceled: true })
})

const startsOf = (show) => show.mock.calls.map(([, { defaultPath }]) => defaultPath)

test('each kind of dialog starts in Documents, and then where it last ended', async () => {
  const [dialogs, folder] = [new Dialogs(null, () => 'en'), scratch()]
  dialog.showOpenDialog.mockResolvedValueOnce({ filePaths: [join(folder, 'foes.csv')] })
  for (const kind of ['files', 'files', 'files', 'place']) await dialogs.pick(kind)
  expect(startsOf(dialog.showOpenDialog)).toEqual(['documents', folder, folder, 'documents'])

  dialog.showSaveDialog.mockResolvedValueOnce({ filePath: join(folder, 'a.md') })
  for (const name of ['a', 'b']) await dialogs.save(name, 'md', async () => '')
  expect(startsOf(dialog.showSaveDialog)).toEqual([join('documents', 'a.md'), join(folder, 'b.md')])
})

test('where the system has no Documents folder, the home folder serves', async () => {
  app.getPath.mockImplementation((name) => {
    if (name === 'documents') throw new Error("Failed to get 'documents' path")
    return name
  })
  expect(documentsFolder()).toEqual({ path: 'home', isMissing: true })
  const dialogs = new Dialogs(null, () => 'en')
  await dialogs.pick('files')
  await dialogs.save('a', 'md', async () => '')
  expect([dialog.showOpenDialog, dialog.showSaveDialog].flatMap(startsOf)).toEqual([
    'home',
    join('home', 'a.md'),
  ])
})
