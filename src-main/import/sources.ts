import { readdir, realpath, stat } from 'node:fs/promises'
import { basename, join, sep } from 'node:path'
import { readPicked, unreadable } from '../storage/disk'

/** Hidden files, system clutter and media. Real folders have them beside the actors, so they are skipped silently. */
const IGNORED =
  /^\.(?!\.?$)|^~\$|^(thumbs\.db|desktop\.ini|__macosx|node_modules)$|\.(png|jpe?g|webp|avif|gif|svg|web[ma]|mp[34]|ogg|wav)$/i

/** A file, on disk or in an archive. */
export interface SourceFile {
  /**
   * The path within what was picked, in NFC, with `/` as separator. For display and grouping only: never write
   * to it.
   */
  file: string
  size: number
  read(): Promise<Uint8Array>
}

export function isIgnored(file: string): boolean {
  return file.split('/').some((name) => IGNORED.test(name))
}

/** The folder with its trailing slash, or '' for a file at the top level. */
export function folderOf(file: string): string {
  return file.slice(0, file.lastIndexOf('/') + 1)
}

export function baseNameOf(file: string): string {
  return file.slice(folderOf(file).length)
}

/** The files at these paths and under them. Links are followed, and each folder is read once. */
export async function sourcesAt(paths: string[]): Promise<SourceFile[]> {
  const visited = new Set<string>()
  const found: SourceFile[][] = []
  for (const path of paths) {
    // Keeps picked folders apart, since all LevelDB folders use the same file names.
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

function onDisk(path: string, label: string, size: number): SourceFile {
  const file = label.normalize()
  return { file, size, read: () => readPicked(path, file) }
}

/** `visited` holds the real paths of the folders read so far. */
async function filesIn(folder: string, prefix: string, visited: Set<string>): Promise<SourceFile[]> {
  const real = await realpath(folder)
  if (visited.has(real)) return []
  visited.add(real)

  const found: SourceFile[][] = []
  // Not `withFileTypes`: on Windows it takes every reparse point, such as a OneDrive folder, for a link.
  for (const name of (await readdir(folder)).filter((each) => !isIgnored(each)).sort()) {
    const [path, file] = [join(folder, name), prefix + name]
    // A file that `stat` fails on is still listed, so that reading it reports the cause.
    const stats = await stat(path).catch(() => undefined)
    if (!stats || stats.isFile()) found.push([onDisk(path, file, stats?.size ?? 0)])
    else if (stats.isDirectory() && !isAncestor(await realpath(path), real)) {
      found.push(await filesIn(path, `${file}/`, visited))
    }
  }
  return found.flat()
}

/** A link to an ancestor folder is a loop, and would also import everything beside the picked folder. */
function isAncestor(target: string, folder: string): boolean {
  return folder.startsWith(join(target, sep))
}
