import { createHash, randomUUID } from 'node:crypto'
import { readFile, rm, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import pLimit from 'p-limit'
import { packFrom, type Pack } from '@shared/bestiary/pack'
import { tryJson } from '@shared/files/json'
import { readJsonFile } from '@shared/files/read-json'
import { isStamped } from '@shared/format'
import {
  fileNameFor,
  indented,
  makeFolder,
  namesIn,
  reading,
  replaceFile,
  unlessMissing,
  unwritable,
} from '../disk'

/** The bestiary: one JSON file for each pack, shared by all campaigns. */
export class Packs {
  /** Saves run one at a time, or one could replace another without putting it in the trash. */
  private readonly queue = pLimit(1)

  constructor(
    private readonly root: string,
    private readonly trash: string,
  ) {}

  /** A stamp changes whenever its file does, so that the window reads only what is new. */
  async list(): Promise<{ file: string; stamp: string }[]> {
    const files = await namesIn(this.root, '.json')
    return Promise.all(
      files.map(async (file) => {
        // One that cannot be looked at is still listed, so that reading it reports why.
        const stats = await stat(join(this.root, file)).catch(() => undefined)
        return { file, stamp: stats ? `${stats.size}/${stats.mtimeMs}` : '' }
      }),
    )
  }

  async read(file: string): Promise<Pack> {
    const bytes = await reading(file, readFile(join(this.root, file)))
    return packFrom(readJsonFile(bytes, file), file)
  }

  /** A pack of the same name is replaced, and kept in the trash. */
  async save(pack: Pack): Promise<string> {
    const hash = createHash('sha256').update(pack.name).digest('hex').slice(0, 8)
    const file = `${fileNameFor(pack.name, hash)}.json`
    await this.queue(() => this.write(file, pack))
    return file
  }

  discard(file: string): Promise<void> {
    return this.queue(async () => {
      const path = join(this.root, file)
      try {
        await this.keepInTrash(file, await readFile(path))
        await rm(path)
      } catch (error) {
        throw unwritable(path, error)
      }
    })
  }

  private async keepInTrash(file: string, bytes: Uint8Array): Promise<void> {
    await makeFolder(this.trash)
    const name = `${basename(file, '.json')}-${Date.now()}-${randomUUID().slice(0, 8)}.json`
    await replaceFile(join(this.trash, name), bytes)
  }

  private async write(file: string, pack: Pack): Promise<void> {
    try {
      await makeFolder(this.root)
      const old = await unlessMissing(readFile(join(this.root, file)))
      if (old) {
        // Refuses a newer format.
        isStamped(tryJson(new TextDecoder().decode(old)), 'pack', file)
        await this.keepInTrash(file, old)
      }
      await replaceFile(join(this.root, file), indented(pack))
    } catch (error) {
      throw unwritable(join(this.root, file), error)
    }
  }
}

export function packsOf(home: string): Packs {
  return new Packs(join(home, 'packs'), join(home, 'trash'))
}
