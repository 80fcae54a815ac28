import { randomUUID } from 'node:crypto'
import { basename, join } from 'node:path'
import { makeFolder, movePath } from '../disk'

export const DAMAGED = 'damaged'

/** Moves a file, unchanged, into `damaged/`, where nothing reads or overwrites it. */
export async function moveToDamaged(path: string, file: string): Promise<void> {
  await makeFolder(join(path, DAMAGED))
  await movePath(join(path, file), join(path, DAMAGED, `${randomUUID().slice(0, 8)}-${basename(file)}`))
}
