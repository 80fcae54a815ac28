import { open, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { withWrites, type Change } from '@shared/campaign/change'
import type { Records } from '@shared/campaign/records'
import { currentFormat } from '@shared/format'
import { ownAt } from '@shared/lists'
import { checkpointBytes, parseCheckpoint, type Checkpoint } from './checkpoint'
import { reading } from './disk'
import { journalsIn } from './files'
import { journalFormat, JOURNALS, readJournal, type Journal } from './journal'

/** More than a journal's first line. */
const STAMP_BYTES = 256

export interface Loaded extends Checkpoint {
  /** The changes that the checkpoint on disk lacks. */
  recent: Change[]
}

interface Parsed {
  bytes: Buffer
  checkpoint: Checkpoint
}

/** By path: the checkpoints that were parsed for a glance, kept for the opening that usually follows it. */
const glanced = new Map<string, Parsed>()

/**
 * The checkpoint, brought up to date from the ends of the journals, so that it reads none of the older
 * history. Undefined where anything is amiss: only a survey can say what. It changes nothing on disk.
 */
export async function loadQuickly(path: string): Promise<Loaded | undefined> {
  const known = glanced.get(path)
  glanced.clear()
  const parsed = await parse(path, known)
  return parsed && catchUp(path, parsed.checkpoint)
}

/** The records as `loadQuickly` gives them, but only to be read. */
export async function glance(path: string): Promise<Records | undefined> {
  const parsed = await parse(path)
  if (!parsed) return undefined
  glanced.set(path, parsed)
  return (await catchUp(path, parsed.checkpoint))?.records
}

async function parse(path: string, known?: Parsed): Promise<Parsed | undefined> {
  const bytes = await checkpointBytes(path)
  if (!bytes) return undefined
  if (known?.bytes.equals(bytes)) return known
  const checkpoint = parseCheckpoint(bytes)
  return checkpoint?.format === currentFormat('campaign') ? { bytes, checkpoint } : undefined
}

async function catchUp(path: string, checkpoint: Checkpoint): Promise<Loaded | undefined> {
  const files = await journalsIn(path)
  const ends = await Promise.all(
    files.map((file) =>
      reading(`${JOURNALS}/${file}`, readOnFrom(path, file, ownAt(checkpoint.covered, file) ?? 0)),
    ),
  )
  const covered: Checkpoint['covered'] = {}
  for (const [index, file] of files.entries()) {
    const end = ends[index]
    if (!end || end.damaged.length > 0) return undefined
    covered[file] = end.length
  }
  const recent = chain(
    ends.flatMap((end) => end?.changes ?? []),
    checkpoint.head,
  )
  if (!recent || Object.keys(checkpoint.covered).some((file) => !Object.hasOwn(covered, file)))
    return undefined

  const records = withWrites(
    checkpoint.records,
    recent.flatMap(({ writes }) => writes),
  )
  return { head: recent.at(-1)?.id ?? checkpoint.head, covered, records, recent }
}

/** Undefined where the journal has shrunk, or its stamp cannot be read. */
async function readOnFrom(
  path: string,
  file: string,
  from: number,
): Promise<Omit<Journal, 'format'> | undefined> {
  const { size } = await stat(join(path, JOURNALS, file))
  if (size <= from) return size === from ? { changes: [], damaged: [], length: from } : undefined

  const handle = await open(join(path, JOURNALS, file))
  async function read(position: number, length: number): Promise<Buffer> {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(length), 0, length, position)
    return buffer.subarray(0, bytesRead)
  }
  try {
    if (from === 0) return await readJournal(await read(0, size), file)
    const format = journalFormat(await read(0, STAMP_BYTES), file)
    if (!format) return undefined
    const rest = await readJournal(await read(from, size - from), file, format)
    return { ...rest, length: from + rest.length }
  } finally {
    await handle.close()
  }
}

/** Order comes from parents alone. Undefined if the changes do not make one line from `head`. */
function chain(changes: Change[], head: string): Change[] | undefined {
  if (changes.some(({ standIn }) => standIn)) return undefined
  const byParent = new Map(changes.map((change) => [change.parent, change]))
  const distinct = new Set(changes.map(({ id }) => id)).size
  const line: Change[] = []
  for (let next = byParent.get(head); next && line.length <= distinct; next = byParent.get(next.id))
    line.push(next)
  return line.length === distinct ? line : undefined
}
