import { basename, join } from 'node:path'
import { app, dialog, type BrowserWindow, type OpenDialogOptions } from 'electron'
import type { Language } from '@shared/locales/catalogues'
import { say, type Message, type Text } from '@shared/locales/message'
import { translate } from '@shared/locales/translate'
import { slug } from '@shared/text'
import { ARCHIVE_ENDING } from './storage/archive'
import { replaceFile, writing } from './storage/disk'

const PICKS = {
  file: { properties: ['openFile'] },
  files: { properties: ['openFile', 'multiSelections'] },
  folder: { properties: ['openDirectory'] },
  campaign: { properties: ['openDirectory'] },
  place: { properties: ['openDirectory', 'createDirectory'] },
  export: { properties: ['openFile'], filters: [{ name: 'Muster', extensions: [ARCHIVE_ENDING] }] },
} satisfies Record<string, OpenDialogOptions>

/** The only source of paths outside Muster's own folders: the GM picks each one. */
export class Dialogs {
  constructor(
    private readonly window: BrowserWindow,
    private readonly language: () => Language,
  ) {}

  async pick(kind: keyof typeof PICKS): Promise<string[]> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      title: this.words(say(`dialog.pick-${kind}`)),
      ...PICKS[kind],
    })
    return filePaths
  }

  /** Resolves to the name of the file written, or null if the GM thought better of it. */
  async save(
    name: string,
    ending: 'pdf' | 'json' | 'csv' | 'md' | 'muster-pack' | typeof ARCHIVE_ENDING,
    make: () => Promise<string | Uint8Array>,
  ): Promise<string | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      title: this.words(say('dialog.save')),
      defaultPath: join(app.getPath('documents'), `${slug(name).slice(0, 80) || 'muster'}.${ending}`),
      filters: [{ name: ending.toUpperCase(), extensions: [ending] }],
      properties: ['showOverwriteConfirmation'],
    })
    if (canceled || !filePath) return null
    await writing(basename(filePath), replaceFile(filePath, await make()))
    return basename(filePath)
  }

  async agreesToLose(why: Message): Promise<boolean> {
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'warning',
      message: this.words(say('dialog.unsaved')),
      detail: this.words(why),
      buttons: [this.words(say('dialog.stay')), this.words(say('dialog.quit-anyway'))],
      cancelId: 0,
    })
    return response === 1
  }

  private words(text: Text): string {
    return translate(this.language(), text)
  }
}
