import { readdir, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { LIMITS } from '@shared/limits'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { MEGABYTE, readPicked, unreadable } from '../storage/disk'

/** What sits beside the actors in a real folder, and is not worth a complaint. */
const BYSTANDERS =
  /^\.(?!\.?$)|^~\$|^(thumbs\.db|desktop\.ini|__macosx|node_modules)$|\.(png|jpe?g|webp|avif|gif|svg|web[ma]|mp[34]|ogg|wav)$/i

/** A file, on disk or in an archive. */
export interface Source {
  /** Its name within what was picked, with `/` after each folder. Only a label: never a place to write to. */
  file: string
  size: number
  read(): Promise<Uint8Array>
}

/** Counts what one import reads and unpacks, against the limit for all of it. */
export class Allowance {
  private spent = 0

  constructor(private readonly megabytes: number = LIMITS.importMegabytes) {}

  spend(bytes: number, file: string): void {
    if (this.spent + bytes > this.megabytes * MEGABYTE) {
      throw new Refusal(say('limit.import', { file, limit: Math.floor(this.megabytes) }))
    }
    this.spent += bytes
  }
}

export function isBystander(file: string): boolean {
  return file.split('/').some((name) => BYSTANDERS.test(name))
}

/** With its closing slash, or empty at the top. */
export function folderOf(file: string): string {
  return file.slice(0, file.lastIndexOf('/') + 1)
}

export function nameOf(file: string): string {
  return file.slice(folderOf(file).length)
}

/** The file at a path, or the files under it. */
export async function sourcesAt(path: string, prefix: string): Promise<Source[]> {
  try {
    const stats = await stat(path)
    return stats.isDirectory() ? await filesIn(path, prefix) : [onDisk(path, basename(path), stats.size)]
  } catch (error) {
    throw unreadable(basename(path), error)
  }
}

function onDisk(path: string, file: string, size: number): Source {
  return { file, size, read: () => readPicked(path, file) }
}

async function filesIn(folder: string, prefix: string): Promise<Source[]> {
  const entries = await readdir(folder, { withFileTypes: true })
  const found: Source[][] = []
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (isBystander(entry.name)) continue
    const [path, file] = [join(folder, entry.name), prefix + entry.name]
    // A link to a folder is not followed, since it could lead in a circle.
    if (entry.isDirectory()) found.push(await filesIn(path, `${file}/`))
    else {
      // One that cannot be looked at is still listed, so that reading it reports why.
      const stats = await stat(path).catch(() => undefined)
      if (stats?.isFile() ?? true) found.push([onDisk(path, file, stats?.size ?? 0)])
    }
  }
  return found.flat()
}
