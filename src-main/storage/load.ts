import { readFile, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { applyWrites, type Change } from '@shared/campaign/change'
import { KINDS, noRecords, RECORD_SCHEMAS, type Records } from '@shared/campaign/records'
import { tryJson } from '@shared/files/json'
import { isStamped } from '@shared/format'
import { tableOf } from '@shared/lists'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { idSchema, z } from '@shared/schema'
import { namesIn, unlessMissing } from './disk'
import { JOURNAL_ENDING, readJournal } from './journal'

export const CHECKPOINT = 'campaign.json'
export const JOURNALS = 'journal'

/** A campaign as of one change, and how many bytes of each journal that takes in. */
export interface Checkpoint {
  head: string | null
  covered: Record<string, number>
  records: Records
}

const checkpointSchema = z.object({
  head: idSchema,
  covered: z.record(z.string(), z.int().min(0)),
  records: z.object(tableOf(KINDS, (kind) => z.record(idSchema, RECORD_SCHEMAS[kind]))),
})

export function emptyCheckpoint(): Checkpoint {
  return { head: null, covered: {}, records: noRecords() }
}

/** The checkpoint, brought up to date from the journals. It changes nothing on disk, and replays no rule. */
export async function loadCampaign(path: string): Promise<Checkpoint> {
  const checkpoint = (await readCheckpoint(path)) ?? emptyCheckpoint()
  const { changes, covered } = await readChanges(path, checkpoint)
  const head = changes.at(-1)?.id ?? checkpoint.head
  if (head === null) throw new Refusal(say('campaign.not-a-campaign', { folder: basename(path) }))
  for (const { writes } of changes) applyWrites(checkpoint.records, writes)
  return { head, covered, records: checkpoint.records }
}

/** Every change after a checkpoint, in order. */
export async function readChanges(
  path: string,
  { head, covered: before }: Pick<Checkpoint, 'head' | 'covered'>,
): Promise<{ changes: Change[]; covered: Checkpoint['covered'] }> {
  const folder = join(path, JOURNALS)
  const covered = { ...before }
  const found: Change[][] = []
  for (const file of await namesIn(folder, JOURNAL_ENDING)) {
    const from = before[file] ?? 0
    if ((await stat(join(folder, file))).size <= from) continue
    const { changes, length } = await readJournal(folder, file, from)
    found.push(changes)
    covered[file] = length
  }

  const changes = chain(found.flat(), head)
  if (changes) return { changes, covered }
  if (head === null) throw new Refusal(say('campaign.tangled', { folder: basename(path) }))

  // What a failed write left behind may repeat changes that the checkpoint holds already.
  const whole = await readChanges(path, emptyCheckpoint())
  const reached = whole.changes.findIndex(({ id }) => id === head)
  if (reached < 0) throw new Refusal(say('campaign.tangled', { folder: basename(path) }))
  return { changes: whole.changes.slice(reached + 1), covered: whole.covered }
}

/** Order comes from parents alone. Undefined if the changes do not make one line from `head`. */
function chain(changes: Change[], head: string | null): Change[] | undefined {
  const byParent = new Map(changes.map((change) => [change.parent, change]))
  const distinct = new Set(changes.map(({ id }) => id)).size
  const line: Change[] = []
  for (let next = byParent.get(head); next && line.length <= distinct; next = byParent.get(next.id))
    line.push(next)
  return line.length === distinct ? line : undefined
}

/** It is only a cache: one that is missing or damaged is done without. */
async function readCheckpoint(path: string): Promise<Checkpoint | undefined> {
  const value = tryJson((await unlessMissing(readFile(join(path, CHECKPOINT), 'utf8'))) ?? '')
  const sound = isStamped(value, 'campaign', CHECKPOINT) && checkpointSchema.safeParse(value).success
  // As it was written rather than as parsed, so that it still equals what the journal holds.
  return sound ? (value as Checkpoint) : undefined
}
