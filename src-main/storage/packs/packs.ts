import { createHash, randomUUID } from 'node:crypto'
import { readFile, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { Pack } from '@shared/bestiary/pack'
import { isSameName } from '@shared/text'
import { say } from '@shared/locales/message'
import { fileNameSchema } from '@shared/preferences'
import { Refusal } from '@shared/refusal'
import { fileNameFor, makeFolder, namesIn, reading, replaceFile, unlessMissing, writing } from '../disk'
import { outlineOf, PACK_ENDING, packText, parsePack } from './pack-file'

const hashOf = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex')

/** The folder of packs, which all campaigns share. A pack is its file: two files may hold packs of one name. */
export class Packs {
  /** An unchanged file gives the same object again, so that the versions in the undo history share their creatures. */
  private readonly parsed = new Map<string, { hash: string; pack: WeakRef<Pack> }>()

  constructor(private readonly root: string) {}

  /** A stamp changes whenever its file does, so that the window reads only what is new. */
  async list(): Promise<{ file: string; stamp: string }[]> {
    return Promise.all(
      (await this.files()).map(async (file) => {
        // A file whose `stat` fails is still listed, so that reading it reports the error.
        const stats = await stat(join(this.root, file)).catch(() => undefined)
        return { file, stamp: stats ? `${stats.size}/${stats.mtimeMs}` : '' }
      }),
    )
  }

  bytes(file: string): Promise<Buffer> {
    return reading(file, readFile(join(this.root, file)))
  }

  async read(file: string): Promise<Pack> {
    const pack = await this.find(file)
    if (!pack) throw new Refusal(say('file.missing', { file }))
    return pack
  }

  /** Undefined if there is no such file. The pack is shared, and must not be changed in place. */
  async find(file: string): Promise<Pack | undefined> {
    const bytes = await reading(file, unlessMissing(readFile(join(this.root, file))))
    if (!bytes) return undefined
    const [hash, known] = [hashOf(bytes), this.parsed.get(file)]
    const pack = (known?.hash === hash && known.pack.deref()) || parsePack(bytes, file)
    this.parsed.set(file, { hash, pack: new WeakRef(pack) })
    return pack
  }

  /** The first readable pack of this name. */
  async fileNamed(name: string): Promise<string | undefined> {
    for (const file of await this.files()) {
      const outline = await outlineOf(join(this.root, file))
      if (!outline || !isSameName(outline.name, name)) continue
      if (await this.find(file).catch(() => undefined)) return file
    }
    return undefined
  }

  /** The name under which the disk lists a file. It may have changed the name's Unicode form. */
  async listedAs(file: string): Promise<string | undefined> {
    const files = await this.files()
    return files.includes(file) ? file : files.find((each) => isSameName(each, file))
  }

  /** A file for a new pack: the `preferred` one, if it is free on any disk that the folder may be synced to. */
  async unusedFile(name: string, preferred = ''): Promise<string> {
    const isTaken = (await this.files()).some((file) =>
      isSameName(file.toLowerCase(), preferred.toLowerCase()),
    )
    if (!isTaken && fileNameSchema.safeParse(preferred).success) return preferred
    return `${fileNameFor(name, randomUUID().slice(0, 8))}${PACK_ENDING}`
  }

  async write(file: string, pack: Pack): Promise<void> {
    // Refuses a file that is newer or damaged, so that it is never written over.
    await this.find(file)
    const [path, text] = [join(this.root, file), packText(pack)]
    await writing(path, makeFolder(this.root))
    await writing(path, replaceFile(path, text))
    this.parsed.set(file, { hash: hashOf(text), pack: new WeakRef(pack) })
  }

  remove(file: string): Promise<void> {
    const path = join(this.root, file)
    return writing(path, rm(path))
  }

  /** The shortest first, which puts a file before any "conflicted copy" of it. */
  private async files(): Promise<string[]> {
    return (await namesIn(this.root, PACK_ENDING)).sort((a, b) => a.length - b.length)
  }
}

export function packsOf(home: string): Packs {
  return new Packs(join(home, 'packs'))
}
