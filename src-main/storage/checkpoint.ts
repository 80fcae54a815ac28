import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { migrated } from '@shared/campaign/migrations'
import { KINDS, RECORD_SCHEMAS, type Records } from '@shared/campaign/records'
import { objectIn, tryJson } from '@shared/files/json'
import { formatOf, stamp } from '@shared/format'
import { tableOf } from '@shared/lists'
import { idSchema, z } from '@shared/schema'
import { setAside } from './damaged'
import { indented, replaceFile, unlessMissing } from './disk'
import { checksum } from './journal'

export const CHECKPOINT = 'campaign.json'

/** A campaign as of one change, and how many bytes of each journal that takes in. */
export interface Checkpoint {
  head: string
  covered: Record<string, number>
  records: Records
}

type Stored = Record<keyof Checkpoint, unknown> & { format: number }

/** The sums of the files that this run has found sound. The list, the opening and the first save each read one. */
const sound = new Set<string>()

const checkpointSchema = z.object({
  head: idSchema,
  covered: z.record(z.string(), z.int().min(0)),
  records: z.object(tableOf(KINDS, (kind) => z.record(idSchema, RECORD_SCHEMAS[kind]))),
})

export function checkpointText({ head, covered, records }: Checkpoint): string {
  return indented({ ...stamp('campaign'), sum: sumOf(head, covered, records), head, covered, records })
}

/** Undefined where it is damaged or has been edited. */
export function parseCheckpoint(bytes: Buffer): (Checkpoint & { format: number }) | undefined {
  const fingerprint = checksum(bytes)
  if (sound.has(fingerprint)) return whole(JSON.parse(bytes.toString()))
  const stored = checked(bytes)
  if (!stored) return undefined
  // As it was written rather than as parsed, so that it still equals what the journal holds.
  const checkpoint = whole(stored)
  if (!checkpointSchema.safeParse(checkpoint).success) return undefined
  sound.add(fingerprint)
  return checkpoint
}

function whole(stored: Stored): Checkpoint & { format: number } {
  const { format, head, covered } = stored
  // A kind of record that is newer than the file is absent from it.
  const records = tableOf(KINDS, (kind) => {
    const all = Object.entries(objectIn(objectIn(stored.records)[kind]))
    return Object.fromEntries(all.map(([id, record]) => [id, migrated(kind, record, format)]))
  })
  return { ...({ head, covered, records } as Checkpoint), format }
}

/** It is only a cache: one that cannot be read is done without. */
export function checkpointBytes(path: string): Promise<Buffer | undefined> {
  return readFile(join(path, CHECKPOINT)).catch(() => undefined)
}

/** The state is taken at once, so it may change while the file is written. A file that `read` rejects is kept. */
export async function saveCheckpoint(
  path: string,
  state: Checkpoint,
  read: (bytes: Buffer) => unknown = checked,
): Promise<void> {
  const text = checkpointText(state)
  // Since the campaign was opened, a sync may have brought a newer Muster's file, or a damaged or unreadable one.
  const present = await unlessMissing(readFile(join(path, CHECKPOINT))).catch(() => Buffer.alloc(0))
  if (present && !read(present)) await setAside(path, CHECKPOINT)
  await replaceFile(join(path, CHECKPOINT), text)
}

function checked(bytes: Buffer): Stored | undefined {
  const value = tryJson(bytes.toString())
  const format = formatOf(value, 'campaign', CHECKPOINT)
  const { sum, head, covered, records } = objectIn(value)
  return format && sum === sumOf(head, covered, records) ? { format, head, covered, records } : undefined
}

function sumOf(...parts: unknown[]): string {
  return checksum(JSON.stringify(parts))
}
