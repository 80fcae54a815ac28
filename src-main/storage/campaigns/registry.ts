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
  movePath,
  namesIn,
  reading,
  replaceFile,
  unreadable,
  writing,
} from '../disk'
import { checksum } from '../journal/journal'

const LINK = '.link'
const ALIAS = '.alias'

/**
 * A campaign's entry is its folder name in NFC, so that it is the same on every system. An alias is used instead if IPC
 * would refuse the name (it has a colon, say), or if one of `siblings` already has the NFC spelling.
 */
function entryFor(name: string, siblings: string[]): string {
  const composed = name.normalize()
  const isTaken = composed !== name && siblings.includes(composed)
  return fileNameSchema.safeParse(name).success && !isTaken
    ? composed
    : `${fileNameFor(name, checksum(name).slice(0, 8))}${ALIAS}`
}

/**
 * The list of campaigns: a folder that holds, for each one, either the campaign's folder or a `.link` file with its
 * path. The window knows a campaign only by the name of that entry.
 */
export class Registry {
  /** Links that could not be written. They are kept in memory, so that Save elsewhere works on a full disk. */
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

  /** The entry for a campaign's folder. Any path to one folder gives the same entry, so it has only one writer. */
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

  /** Moves an entry to another list, and resolves to its name there. For a linked campaign only the link moves. */
  async moveEntry(entry: string, to: Registry): Promise<string> {
    const unwritten = this.unwritten.get(entry)
    if (unwritten) to.unwritten.set(entry, unwritten)
    if (this.unwritten.delete(entry)) return entry
    const from = await this.nameOf(entry)
    // A sync or a manual copy may have made a second folder of that name. Links of the same name are identical.
    const taken = new Set(
      (this.isElsewhere(entry) ? [] : await namesIn(to.root)).map((each) => each.normalize()),
    )
    let name = from
    for (let n = 2; taken.has(name.normalize()); n++) name = `${from}-${n}`
    await writing(to.root, makeFolder(to.root))
    await writing(entry, movePath(join(this.root, from), join(to.root, name)))
    return entryFor(name, [])
  }

  private async nameOf(entry: string): Promise<string> {
    const names = await namesIn(this.root).catch((): string[] => [])
    return names.find((name) => entryFor(name, names) === entry) ?? entry
  }
}
