import { readdir, realpath, stat } from 'node:fs/promises'
import { basename, join, sep } from 'node:path'
import { readPicked, unreadable } from '../storage/disk'

/** Hidden files, system clutter and media. They lie beside actors in real folders, and are not worth an error. */
const IGNORED =
  /^\.(?!\.?$)|^~\$|^(thumbs\.db|desktop\.ini|__macosx|node_modules)$|\.(png|jpe?g|webp|avif|gif|svg|web[ma]|mp[34]|ogg|wav)$/i

/** A file, on disk or in an archive. */
export interface Source {
  /** Its name within what was picked, in NFC, with `/` after each folder. Only a label: never a place to write to. */
  file: string
  size: number
  read(): Promise<Uint8Array>
}

export function isIgnored(file: string): boolean {
  return file.split('/').some((name) => IGNORED.test(name))
}

/** With its closing slash, or empty at the top. */
export function folderOf(file: string): string {
  return file.slice(0, file.lastIndexOf('/') + 1)
}

export function nameOf(file: string): string {
  return file.slice(folderOf(file).length)
}

/** The files at these paths and under them. Links are followed, and each folder is read once. */
export async function sourcesAt(paths: string[]): Promise<Source[]> {
  const visited = new Set<string>()
  const found: Source[][] = []
  for (const path of paths) {
    // Two LevelDB folders have files of the same names.
    const prefix = paths.length > 1 ? `${basename(path)}/` : ''
    try {
      const stats = await stat(path)
      found.push(
        stats.isDirectory()
          ? await filesIn(path, prefix, visited)
          : [onDisk(path, basename(path), stats.size)],
      )
    } catch (error) {
      throw unreadable(basename(path), error)
    }
  }
  return found.flat()
}

function onDisk(path: string, label: string, size: number): Source {
  const file = label.normalize()
  return { file, size, read: () => readPicked(path, file) }
}

/** `visited` holds the real paths of the folders read so far. */
async function filesIn(folder: string, prefix: string, visited: Set<string>): Promise<Source[]> {
  const real = await realpath(folder)
  if (visited.has(real)) return []
  visited.add(real)

  const found: Source[][] = []
  // Not `withFileTypes`: on Windows it takes every reparse point, such as a OneDrive folder, for a link.
  for (const name of (await readdir(folder)).filter((each) => !isIgnored(each)).sort()) {
    const [path, file] = [join(folder, name), prefix + name]
    // One that cannot be looked at is still listed, so that reading it reports why.
    const stats = await stat(path).catch(() => undefined)
    if (!stats || stats.isFile()) found.push([onDisk(path, file, stats?.size ?? 0)])
    else if (stats.isDirectory() && !isAbove(await realpath(path), real)) {
      found.push(await filesIn(path, `${file}/`, visited))
    }
  }
  return found.flat()
}

/** A link to a folder above is a loop, and would bring in everything beside what was picked. */
function isAbove(target: string, folder: string): boolean {
  return folder.startsWith(join(target, sep))
}
