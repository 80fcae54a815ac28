import { readdir, stat } from 'node:fs/promises'
import { basename, dirname, join, parse, resolve } from 'node:path'
import { Import, refusalOf } from '@shared/bestiary/import/import'
import type { Pack } from '@shared/bestiary/pack'
import { LIMITS } from '@shared/limits'
import { total } from '@shared/lists'
import { say } from '@shared/locales/message'
import { reasonFor, Refusal } from '@shared/refusal'
import { MEGABYTE, readPicked, unreadable } from './storage/disk'

/** What sits beside the actors in a real folder, and is not worth a complaint. */
const BYSTANDERS = /^\.|^(thumbs\.db|desktop\.ini|__macosx|node_modules)$|\.(png|jpe?g|webp|gif|svg)$/i

interface Found {
  path: string
  /** Its name within what was picked. */
  file: string
  size: number
}

/** Reads files and folders into a pack, changing nothing. A pack with no creatures is the caller's to refuse. */
export async function readBestiary(paths: string[]): Promise<Pack> {
  const picked = [...new Set(paths.map((path) => resolve(path)))]
  const found = (await Promise.all(picked.map(filesAt))).flat()
  const name = nameFor(picked, found)
  if (total(found.map(({ size }) => size)) > LIMITS.importMegabytes * MEGABYTE) {
    throw new Refusal(say('limit.import', { file: name, limit: LIMITS.importMegabytes }))
  }

  const work = new Import(name)
  for (const { path, file } of found) {
    const bytes = await readPicked(path, file).catch((error: unknown) => work.reject(file, reasonFor(error)))
    if (bytes) work.add(file, bytes)
  }
  // A pack that is passed around keeps its name, whatever its file is called.
  return { ...work.pack, name: (found.length === 1 && work.packName) || name }
}

export function requireCreatures(pack: Pack): Pack {
  if (pack.creatures.length === 0) throw refusalOf(pack)
  return pack
}

function nameFor([first = '', ...others]: string[], found: Found[]): string {
  if (others.length > 0) return basename(dirname(first)) || 'bestiary'
  return (found[0]?.path === first ? parse(first).name : basename(first)).trim() || 'bestiary'
}

async function filesAt(path: string): Promise<Found[]> {
  try {
    const stats = await stat(path)
    return stats.isDirectory() ? await filesIn(path, '') : [{ path, file: basename(path), size: stats.size }]
  } catch (error) {
    throw unreadable(basename(path), error)
  }
}

async function filesIn(folder: string, prefix: string): Promise<Found[]> {
  const entries = await readdir(folder, { withFileTypes: true })
  const found: Found[][] = []
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (BYSTANDERS.test(entry.name)) continue
    const [path, file] = [join(folder, entry.name), prefix + entry.name]
    // A link to a folder is not followed, since it could lead in a circle.
    if (entry.isDirectory()) found.push(await filesIn(path, `${file}/`))
    else {
      // One that cannot be looked at is still listed, so that reading it reports why.
      const stats = await stat(path).catch(() => undefined)
      if (stats?.isFile() ?? true) found.push([{ path, file, size: stats?.size ?? 0 }])
    }
  }
  return found.flat()
}
