import { mkdir, open, readdir, readFile, rename, rm, stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import pRetry from 'p-retry'
import { LIMITS } from '@shared/limits'
import { say } from '@shared/locales/message'
import { causeOf, Refusal } from '@shared/refusal'
import { slug } from '@shared/text'

export const MEGABYTE = 1024 * 1024

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : ''
}

/** What network shares and virtual folders answer when asked to sync a folder. */
const SYNC_UNSUPPORTED = ['EINVAL', 'ENOTSUP', 'ENOSYS']

/** Flushes a folder, so that a new or renamed file survives a power cut. Windows has no such call. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return
  const handle = await open(folder, 'r')
  try {
    await handle.sync()
  } catch (error) {
    if (!SYNC_UNSUPPORTED.includes(codeOf(error))) throw error
  } finally {
    await handle.close()
  }
}

/**
 * Makes a folder and its parents, one by one. Controlled Folder Access on Windows refuses with ENOENT, which
 * Node's recursive `mkdir` takes for a missing parent, and retries for ever.
 */
export async function makeFolder(folder: string): Promise<void> {
  if (await isFolder(folder)) return
  const parent = dirname(folder)
  if (parent !== folder) await makeFolder(parent)
  try {
    await mkdir(folder)
  } catch (error) {
    // Another task may have made it meanwhile.
    if (!(await isFolder(folder))) throw error
  }
  await syncFolder(parent)
}

async function isFolder(path: string): Promise<boolean> {
  return (await unlessMissing(stat(path)))?.isDirectory() ?? false
}

/** Atomic: after a crash, the file is either the old one or the new one. */
export async function replaceFile(path: string, content: string | Uint8Array): Promise<void> {
  const temporary = `${path}.tmp`
  try {
    await writeSynced(temporary, content)
    await movePath(temporary, path)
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

/** Moves a file or a folder within one disk, durably. */
export async function movePath(from: string, to: string): Promise<void> {
  await renameWithRetries(from, to)
  for (const folder of new Set([dirname(to), dirname(from)])) await syncFolder(folder)
}

/** On Windows a virus scanner can hold a file for a moment. */
function renameWithRetries(from: string, to: string): Promise<void> {
  return pRetry(() => rename(from, to), {
    retries: 8,
    minTimeout: 100,
    factor: 1,
    shouldRetry: ({ error }) => ['EPERM', 'EBUSY'].includes(codeOf(error)),
  })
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

/** A name as the folder spells it. macOS may store `й` decomposed, and a sync carries that to other systems. */
export async function nameOnDisk(folder: string, name: string): Promise<string> {
  const names = await namesIn(folder).catch((): string[] => [])
  if (names.includes(name)) return name
  return names.find((each) => each.normalize() === name.normalize()) ?? name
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
  const cause = codeOf(error) || causeOf(error)
  const mayBeProtected = process.platform === 'win32' && ['ENOENT', 'EPERM'].includes(cause)
  return new Refusal(say(mayBeProtected ? 'file.protected' : 'file.unwritable', { file, cause }))
}

/** Turns a failure of `work` into a refusal that says this file could not be read. */
export function reading<Value>(file: string, work: Promise<Value>): Promise<Value> {
  return work.catch((error: unknown) => {
    throw unreadable(file, error)
  })
}

/** Turns a failure of `work` into a refusal that says this file could not be written. */
export function writing<Value>(file: string, work: Promise<Value>): Promise<Value> {
  return work.catch((error: unknown) => {
    throw unwritable(file, error)
  })
}

/** A campaign may be called `CON` or `a/b`; the suffix makes every file name legal and unique. */
export function fileNameFor(name: string, suffix: string): string {
  return `${[...slug(name)].slice(0, 40).join('') || 'untitled'}-${suffix}`
}
