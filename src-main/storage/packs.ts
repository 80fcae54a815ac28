import { createHash } from 'node:crypto'
import { copyFile, readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { packSchema, type Pack } from '@shared/bestiary/pack'
import { decode } from '@shared/files/decode'
import { readJson } from '@shared/files/json'
import { isStamped } from '@shared/format'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { faultIn } from '@shared/schema'
import { fileNameFor, indented, makeFolder, namesIn, replaceFile, unlessMissing, unwritable } from './disk'

/** The bestiary: one JSON file for each pack, shared by all campaigns. */
export class Packs {
  constructor(
    private readonly root: string,
    private readonly trash: string,
  ) {}

  /** A stamp changes whenever its file does, so that the window reads only what is new. */
  async list(): Promise<{ file: string; stamp: string }[]> {
    const files = await namesIn(this.root, '.json')
    return Promise.all(
      files.map(async (file) => {
        const { size, mtimeMs } = await stat(join(this.root, file))
        return { file, stamp: `${size}/${mtimeMs}` }
      }),
    )
  }

  async read(file: string): Promise<Pack> {
    const value = readJson(decode(await readFile(join(this.root, file))).text, file)
    if (!isStamped(value, 'pack', file)) throw new Refusal(say('pack.not-a-pack', { file }))
    const result = packSchema.safeParse(value)
    if (!result.success) throw new Refusal(say('pack.damaged', { file, field: faultIn(result.error) }))
    return result.data
  }

  /** A pack of the same name is replaced, and kept in the trash. */
  async save(pack: Pack): Promise<void> {
    const base = fileNameFor(pack.name, createHash('sha256').update(pack.name).digest('hex').slice(0, 8))
    const path = join(this.root, `${base}.json`)
    try {
      await makeFolder(this.root)
      if (await unlessMissing(stat(path))) {
        await makeFolder(this.trash)
        await copyFile(path, join(this.trash, `${base}-${Date.now()}.json`))
      }
      await replaceFile(path, indented(pack))
    } catch (error) {
      throw unwritable(path, error)
    }
  }
}
