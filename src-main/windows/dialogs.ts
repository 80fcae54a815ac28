import { basename, dirname, join } from 'node:path'
import { dialog, type BrowserWindow, type OpenDialogOptions } from 'electron'
import type { Language } from '@shared/locales/languages'
import { say, type Message, type Text } from '@shared/locales/message'
import { translate } from '@shared/locales/translate'
import { slug } from '@shared/text'
import { documentsFolder } from '../desktop/documents-folder'
import { ARCHIVE_ENDING } from '../storage/backups/archive-ending'
import { replaceFile, writing } from '../storage/disk'

const PICKS = {
  file: { properties: ['openFile'] },
  files: { properties: ['openFile', 'multiSelections'] },
  folder: { properties: ['openDirectory'] },
  campaign: { properties: ['openDirectory'] },
  place: { properties: ['openDirectory', 'createDirectory'] },
  map: {
    properties: ['openFile'],
    filters: [
      {
        name: 'PNG, JPEG, WebP, Universal VTT',
        extensions: ['png', 'jpg', 'jpeg', 'webp', 'dd2vtt', 'df2vtt', 'uvtt'],
      },
    ],
  },
  export: { properties: ['openFile'], filters: [{ name: 'Muster', extensions: [ARCHIVE_ENDING] }] },
} satisfies Record<string, OpenDialogOptions>

type DialogKind = keyof typeof PICKS | 'save'

/** The only source of paths outside Muster's own folders: the GM picks each one. */
export class Dialogs {
  /** Where each kind of dialog last ended. Given no folder, Electron starts every dialog in Downloads. */
  private readonly lastFolders = new Map<DialogKind, string>()

  constructor(
    private readonly window: BrowserWindow,
    private readonly language: () => Language,
  ) {}

  async pick(kind: keyof typeof PICKS): Promise<string[]> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      title: this.translate(say(`dialog.pick-${kind}`)),
      defaultPath: this.startFolder(kind),
      ...PICKS[kind],
    })
    if (filePaths[0]) this.lastFolders.set(kind, dirname(filePaths[0]))
    return filePaths
  }

  /** Resolves to the name of the file written, or null if the GM cancelled. */
  async save(
    name: string,
    ending: 'pdf' | 'json' | 'csv' | 'md' | 'muster-pack' | typeof ARCHIVE_ENDING,
    make: () => Promise<string | Uint8Array>,
  ): Promise<string | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      title: this.translate(say('dialog.save')),
      defaultPath: join(this.startFolder('save'), `${slug(name).slice(0, 80) || 'muster'}.${ending}`),
      filters: [{ name: ending.toUpperCase(), extensions: [ending] }],
      properties: ['showOverwriteConfirmation'],
    })
    if (canceled || !filePath) return null
    this.lastFolders.set('save', dirname(filePath))
    await writing(basename(filePath), replaceFile(filePath, await make()))
    return basename(filePath)
  }

  async warn(message: Message): Promise<void> {
    await dialog.showMessageBox(this.window, { type: 'warning', message: this.translate(message) })
  }

  async confirmQuitUnsaved(why: Message): Promise<boolean> {
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'warning',
      message: this.translate(say('dialog.unsaved')),
      detail: this.translate(why),
      buttons: [this.translate(say('dialog.stay')), this.translate(say('dialog.quit-anyway'))],
      cancelId: 0,
    })
    return response === 1
  }

  private startFolder(kind: DialogKind): string {
    return this.lastFolders.get(kind) ?? documentsFolder().path
  }

  private translate(text: Text): string {
    return translate(this.language(), text)
  }
}
