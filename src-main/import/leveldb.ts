import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Note } from '@shared/import/candidate'
import { checkDepth } from '@shared/files/json'
import { say } from '@shared/locales/message'
import { causeOf, Refusal } from '@shared/refusal'
import { codeOf } from '../storage/disk'
import type { SizeLimit } from './size-limit'
import { baseNameOf, type SourceFile } from './sources'

/** Only a LevelDB folder has files of these names. */
const MARKER = /^(CURRENT|MANIFEST-\d+|\d{6,}\.ldb)$/
const DATA = /^(MANIFEST-\d+|\d{6,}\.(ldb|sst|log))$/
const HOUSEKEEPING = /^(CURRENT|LOCK|LOG(\.old)?|\d{6,}\.dbtmp)$/

export function isLevelDbMarker({ file }: SourceFile): boolean {
  return MARKER.test(baseNameOf(file))
}

export function isLevelDbFile({ file }: SourceFile): boolean {
  return DATA.test(baseNameOf(file)) || HOUSEKEEPING.test(baseNameOf(file))
}

/** The actor, item and adventure records, by key. Opening a LevelDB rewrites its files, so a temporary copy is opened. */
export async function recordsIn(
  parts: SourceFile[],
  file: string,
  sizeLimit: SizeLimit,
  note: Note,
): Promise<Map<string, unknown>> {
  const manifest = await manifestOf(parts, file, note)
  const copy = await mkdtemp(join(tmpdir(), 'muster-level-'))
  try {
    for (const part of parts) {
      // Only names that match `DATA` are written, so an archive's entry cannot choose a path.
      const name = baseNameOf(part.file)
      if (DATA.test(name)) await writeFile(join(copy, name), await part.read())
    }
    await writeFile(join(copy, 'CURRENT'), `${manifest}\n`)
    return await readCopy(copy, file, sizeLimit, note)
  } finally {
    await rm(copy, { recursive: true, force: true, maxRetries: 5 })
  }
}

/** The manifest that CURRENT names, or else the newest. Git may have changed CURRENT's line ending. */
async function manifestOf(parts: SourceFile[], file: string, note: Note): Promise<string> {
  const current = await parts.find((part) => baseNameOf(part.file) === 'CURRENT')?.read()
  const named = new TextDecoder().decode(current).trim()
  const manifests = parts.map((part) => baseNameOf(part.file)).filter((name) => name.startsWith('MANIFEST-'))
  if (manifests.includes(named)) return named
  const newest = manifests.sort((a, b) => a.localeCompare(b, 'en', { numeric: true })).at(-1)
  if (!newest) throw new Refusal(say('import.level-part', { file }))
  note(say('import.level-stale', { manifest: newest }))
  return newest
}

async function readCopy(
  copy: string,
  file: string,
  sizeLimit: SizeLimit,
  note: Note,
): Promise<Map<string, unknown>> {
  // Loaded late, so that a missing native binary breaks only LevelDB imports.
  const { ClassicLevel } = await import('classic-level').catch((error: unknown) => {
    throw new Refusal(say('import.level-unavailable', { file, cause: codeOf(error) || causeOf(error) }))
  })
  const level = new ClassicLevel(copy, { createIfMissing: false })
  const records = new Map<string, unknown>()
  let empty = true
  try {
    await level.open()
    for await (const [key, value] of level.iterator()) {
      empty = false
      if (!/^!(actors|adventures|items)[!.]/.test(key)) continue
      sizeLimit.add(Buffer.byteLength(value), file)
      checkDepth(value, file)
      records.set(key, JSON.parse(value))
    }
  } catch (error) {
    if (error instanceof Refusal) throw error
    const cause = causeOf((error instanceof Error && error.cause) || error)
    throw new Refusal(
      say(/missing files/.test(cause) ? 'import.level-no-tables' : 'import.level-damaged', { file }),
    )
  } finally {
    await level.close()
  }
  // LevelDB skips damaged records of its write-ahead log, and reports that only in the file LOG.
  const skipped = /ignoring error/i.test(await readFile(join(copy, 'LOG'), 'utf8'))
  if (empty) throw new Refusal(say(skipped ? 'import.level-damaged' : 'import.level-empty', { file }))
  if (skipped) note(say('import.level-log'))
  return records
}
