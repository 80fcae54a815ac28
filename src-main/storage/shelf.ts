import { readFile, realpath, stat } from 'node:fs/promises'
import { basename, dirname, isAbsolute, join } from 'node:path'
import { objectIn, tryJson } from '@shared/files/json'
import { say } from '@shared/locales/message'
import { fileNameSchema } from '@shared/preferences'
import { Refusal } from '@shared/refusal'
import {
  fileNameFor,
  indented,
  makeFolder,
  move,
  namesIn,
  reading,
  replaceFile,
  unreadable,
  writing,
} from './disk'
import { checksum } from './journal'

const LINK = '.link'
const ALIAS = '.alias'

/**
 * An entry is a name in NFC, however the disk spells it, so that one folder has one entry on every system. A name
 * gets an alias if a window may not send it (it has a colon, say), or if one of `siblings` is its NFC form.
 */
function entryFor(name: string, siblings: string[]): string {
  const composed = name.normalize()
  const isTaken = composed !== name && siblings.includes(composed)
  return fileNameSchema.safeParse(name).success && !isTaken
    ? composed
    : `${fileNameFor(name, checksum(name).slice(0, 8))}${ALIAS}`
}

/**
 * Where campaigns are. Each has an entry in one folder: the campaign itself, or a file that says where the GM
 * keeps it. The entry's name is all that a window knows it by.
 */
export class Shelf {
  /** Links that the disk would not take. They last for this run, so that a campaign can leave a full disk. */
  readonly unwritten = new Map<string, string>()

  constructor(readonly root: string) {}

  async entries(): Promise<string[]> {
    const entries = [...this.unwritten.keys()]
    const names = await namesIn(this.root).catch((error: unknown) => {
      if (entries.length === 0) throw unreadable(this.root, error)
      return []
    })
    for (const name of names) {
      const stats = await stat(join(this.root, name)).catch(() => undefined)
      if (stats?.isDirectory() || name.endsWith(LINK)) entries.push(entryFor(name, names))
    }
    return [...new Set(entries)]
  }

  async pathOf(entry: string): Promise<string> {
    if (!entry.endsWith(LINK)) return join(this.root, await this.nameOf(entry))
    const unwritten = this.unwritten.get(entry)
    if (unwritten) return unwritten
    const text = await reading(entry, readFile(join(this.root, await this.nameOf(entry)), 'utf8'))
    const { path } = objectIn(tryJson(text))
    if (typeof path === 'string' && isAbsolute(path)) return path
    throw new Refusal(say('campaign.bad-link', { file: entry }))
  }

  isElsewhere(entry: string): boolean {
    return entry.endsWith(LINK)
  }

  /** The entry for a campaign's folder. However the GM came to it, one folder has one entry, and so one writer. */
  async add(picked: string): Promise<string> {
    if (dirname(picked) === this.root && !basename(picked).startsWith('.')) {
      return entryFor(basename(picked), await namesIn(this.root))
    }
    const path = await realpath(picked)
    for (const entry of await this.entries().catch(() => [])) {
      const known = await this.pathOf(entry)
        .then((each) => realpath(each))
        .catch(() => undefined)
      if (known === path) return entry
    }
    const entry = `${fileNameFor(basename(path), checksum(path).slice(0, 8))}${LINK}`
    this.unwritten.set(entry, path)
    await this.writeLinks()
    return entry
  }

  async writeLinks(): Promise<void> {
    for (const [entry, path] of this.unwritten) {
      await makeFolder(this.root)
        .then(() => replaceFile(join(this.root, entry), indented({ path })))
        .then(() => this.unwritten.delete(entry))
        .catch((error: unknown) => console.warn('Where the campaign is kept is not on disk.', error))
    }
  }

  /** Resolves to its entry there. A campaign that is kept elsewhere stays where it is: only its link moves. */
  async handOver(entry: string, to: Shelf): Promise<string> {
    const unwritten = this.unwritten.get(entry)
    if (unwritten) to.unwritten.set(entry, unwritten)
    if (this.unwritten.delete(entry)) return entry
    const from = await this.nameOf(entry)
    // A sync or a copy by hand may have brought a second folder of that name. Links of one name are alike.
    const taken = new Set(
      (this.isElsewhere(entry) ? [] : await namesIn(to.root)).map((each) => each.normalize()),
    )
    let name = from
    for (let n = 2; taken.has(name.normalize()); n++) name = `${from}-${n}`
    await writing(to.root, makeFolder(to.root))
    await writing(entry, move(join(this.root, from), join(to.root, name)))
    return entryFor(name, [])
  }

  private async nameOf(entry: string): Promise<string> {
    const names = await namesIn(this.root).catch((): string[] => [])
    return names.find((name) => entryFor(name, names) === entry) ?? entry
  }
}
