import { mkdir, open, readdir, readFile, rename, rm, stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { LIMITS } from '@shared/limits'
import { say } from '@shared/locales/message'
import { causeOf, Refusal } from '@shared/refusal'
import { slug } from '@shared/text'

export const MEGABYTE = 1024 * 1024

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : ''
}

/** Makes a new or renamed entry survive a power cut. Windows can neither do nor need it. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return
  const handle = await open(folder, 'r')
  await handle.sync().finally(() => handle.close())
}

export async function makeFolder(folder: string): Promise<void> {
  const first = await mkdir(folder, { recursive: true })
  for (let made = folder; first && made.length >= first.length; made = dirname(made)) {
    await syncFolder(dirname(made))
  }
}

/** Afterwards the file is the old one or the new one, never a part of either. */
export async function replaceFile(path: string, content: string | Uint8Array): Promise<void> {
  const temporary = `${path}.tmp`
  try {
    await writeSynced(temporary, content)
    await move(temporary, path)
  } catch (error) {
    // On a full disk, half a file would only take up what room there is.
    await rm(temporary, { force: true }).catch(() => undefined)
    throw error
  }
}

export async function writeSynced(path: string, content: string | Uint8Array): Promise<void> {
  const handle = await open(path, 'w')
  try {
    await handle.writeFile(content)
    await handle.sync()
  } finally {
    await handle.close()
  }
}

/** A file or a folder, within one disk. */
export async function move(from: string, to: string): Promise<void> {
  await renamePatiently(from, to)
  for (const folder of new Set([dirname(to), dirname(from)])) await syncFolder(folder)
}

/** On Windows a virus scanner can hold a file for a moment. */
async function renamePatiently(from: string, to: string, tries = 8): Promise<void> {
  try {
    await rename(from, to)
  } catch (error) {
    if (tries === 0 || !['EPERM', 'EBUSY'].includes(codeOf(error))) throw error
    await pause(100)
    await renamePatiently(from, to, tries - 1)
  }
}

export function indented(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`
}

/** Null where there is no such file or folder. */
export async function unlessMissing<Value>(read: Promise<Value>): Promise<Value | null> {
  try {
    return await read
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return null
    throw error
  }
}

export async function namesIn(folder: string, ending = ''): Promise<string[]> {
  const names = (await unlessMissing(readdir(folder))) ?? []
  return names.filter((name) => !name.startsWith('.') && name.endsWith(ending)).sort()
}

/** For a file that the GM picked. `file` is its name in messages. */
export async function readPicked(
  path: string,
  file: string,
  limit: number = LIMITS.fileMegabytes,
): Promise<Uint8Array> {
  try {
    const { size } = await stat(path)
    if (size <= limit * MEGABYTE) return await readFile(path)
  } catch (error) {
    throw unreadable(file, error)
  }
  throw new Refusal(say('limit.file', { file, limit }))
}

export async function readStart(path: string, length: number): Promise<Buffer> {
  const handle = await open(path)
  const { buffer, bytesRead } = await handle.read(Buffer.alloc(length)).finally(() => handle.close())
  return buffer.subarray(0, bytesRead)
}

export function unreadable(file: string, error: unknown): Refusal {
  if (error instanceof Refusal) return error
  if (codeOf(error) === 'ENOENT') return new Refusal(say('file.missing', { file }))
  return new Refusal(say('file.unreadable', { file, cause: codeOf(error) || causeOf(error) }))
}

export function unwritable(file: string, error: unknown): Refusal {
  if (error instanceof Refusal) return error
  return new Refusal(say('file.unwritable', { file, cause: codeOf(error) || causeOf(error) }))
}

/** A failure of the work is told as one to read this file. */
export function reading<Value>(file: string, work: Promise<Value>): Promise<Value> {
  return work.catch((error: unknown) => {
    throw unreadable(file, error)
  })
}

/** A failure of the work is told as one to write this file. */
export function writing<Value>(file: string, work: Promise<Value>): Promise<Value> {
  return work.catch((error: unknown) => {
    throw unwritable(file, error)
  })
}

/** A campaign may be called `CON` or `a/b`; the suffix keeps every name legal and apart. */
export function fileNameFor(name: string, suffix: string): string {
  return `${[...slug(name)].slice(0, 40).join('') || 'untitled'}-${suffix}`
}
