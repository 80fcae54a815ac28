import { readFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import pLimit from 'p-limit'
import { objectIn, tryJson } from '@shared/files/json'
import { preferencesSchema, type Preferences } from '@shared/preferences'
import { indented, makeFolder, replaceFile, unlessMissing } from './disk'

/** The language, and where the GM left off. Losing them loses no work, so a failure only warns. */
export class PreferencesFile {
  private readonly queue = pLimit(1)

  private constructor(
    private readonly path: string,
    public current: Preferences,
  ) {}

  static async load(path: string): Promise<PreferencesFile> {
    const text = await unlessMissing(readFile(path, 'utf8')).catch(warn)
    return new PreferencesFile(path, preferencesSchema.parse(objectIn(tryJson(text ?? ''))))
  }

  write(preferences: Preferences): Promise<void> {
    this.current = preferences
    return this.queue(async () => {
      await makeFolder(dirname(this.path))
      await replaceFile(this.path, indented(this.current))
    }).catch(warn)
  }

  settled(): Promise<void> {
    return this.queue(() => undefined)
  }
}

function warn(error: unknown): undefined {
  console.warn('The preferences file could not be used.', error)
}
