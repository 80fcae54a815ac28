import { readFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { objectIn, tryJson } from '@shared/files/json'
import { preferencesSchema, type Preferences } from '@shared/preferences'
import { indented, makeFolder, replaceFile, unlessMissing } from './disk'

/** The language, and where the GM left off. Losing them loses no work, so a failure only warns. */
export class PreferencesFile {
  private work: Promise<void> = Promise.resolve()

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
    this.work = this.work
      .then(() => makeFolder(dirname(this.path)))
      .then(() => replaceFile(this.path, indented(this.current)))
      .catch(warn)
    return this.work
  }

  settled(): Promise<void> {
    return this.work
  }
}

function warn(error: unknown): undefined {
  console.warn('The preferences file could not be used.', error)
}
