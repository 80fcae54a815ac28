import { randomUUID } from 'node:crypto'
import { basename, join } from 'node:path'
import { makeFolder, move } from './disk'

export const DAMAGED = 'damaged'

/** Keeps a campaign's file byte for byte, where nothing reads it or writes over it. */
export async function setAside(path: string, file: string): Promise<void> {
  await makeFolder(join(path, DAMAGED))
  await move(join(path, file), join(path, DAMAGED, `${randomUUID().slice(0, 8)}-${basename(file)}`))
}
