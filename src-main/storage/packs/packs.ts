import { createHash, randomUUID } from 'node:crypto'
import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Pack } from '@shared/bestiary/pack'
import { isSameName } from '@shared/text'
import { say } from '@shared/locales/message'
import { fileNameSchema } from '@shared/preferences'
import { Refusal } from '@shared/refusal'
import { fileNameFor, makeFolder, reading, replaceFile, unlessMissing, writing } from '../disk'
import { readPackOutline, packText, parsePack } from './pack-file'
import { PACK_ENDING, PackFolder, packFolderIn } from './pack-folder'

const hashOf = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex')

/** The folder of packs, which all campaigns share. A pack is its file: two files may hold packs of one name. */
export class Packs extends PackFolder {
  /** An unchanged file gives the same object again, so that the versions in the undo history share their creatures. */
  private readonly parsed = new Map<string, { hash: string; pack: WeakRef<Pack> }>()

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
      const outline = await readPackOutline(join(this.root, file))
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
}

export function packsOf(home: string): Packs {
  return new Packs(packFolderIn(home))
}
