import { readFile, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { applyWrites, type Change } from '@shared/campaign/change'
import { KINDS, noRecords, RECORD_SCHEMAS, type Records } from '@shared/campaign/records'
import { tryJson } from '@shared/files/json'
import { isStamped, stamp } from '@shared/format'
import { tableOf } from '@shared/lists'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { idSchema, z } from '@shared/schema'
import { indented, namesIn, replaceFile } from './disk'
import { checksum, JOURNAL_ENDING, readJournal } from './journal'

export const CHECKPOINT = 'campaign.json'
export const JOURNALS = 'journal'

/** A campaign as of one change, and how many bytes of each journal that takes in. */
export interface Checkpoint {
  head: string | null
  covered: Record<string, number>
  records: Records
}

const checkpointSchema = z.object({
  sum: z.string(),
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

interface Changes {
  changes: Change[]
  covered: Checkpoint['covered']
}

/** Every change after a checkpoint, in order. */
export async function readChanges(
  path: string,
  start: Pick<Checkpoint, 'head' | 'covered'>,
): Promise<Changes> {
  try {
    return await readOnFrom(path, start)
  } catch (error) {
    if (start.head === null || !(error instanceof Refusal)) throw error
  }
  // A failed write may have left repeats of what the checkpoint holds, or new line ends have shifted its offsets.
  const { changes, covered } = await readOnFrom(path, emptyCheckpoint())
  const reached = changes.findIndex(({ id }) => id === start.head)
  if (reached < 0) throw new Refusal(say('campaign.tangled', { folder: basename(path) }))
  return { changes: changes.slice(reached + 1), covered }
}

async function readOnFrom(path: string, start: Pick<Checkpoint, 'head' | 'covered'>): Promise<Changes> {
  const folder = join(path, JOURNALS)
  const covered = { ...start.covered }
  const found: Change[][] = []
  for (const file of await namesIn(folder, JOURNAL_ENDING)) {
    const from = covered[file] ?? 0
    if ((await stat(join(folder, file))).size <= from) continue
    const { changes, length } = await readJournal(folder, file, from)
    found.push(changes)
    covered[file] = length
  }
  const changes = chain(found.flat(), start.head)
  if (!changes) throw new Refusal(say('campaign.tangled', { folder: basename(path) }))
  return { changes, covered }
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

/** The state is taken at once, so it may change while the file is written. */
export async function saveCheckpoint(path: string, state: Checkpoint): Promise<void> {
  const content = indented({ ...stamp('campaign'), sum: sumOf(state), ...state })
  // A sync may have brought a newer Muster's file since the campaign was opened.
  await stampedCheckpoint(path)
  await replaceFile(join(path, CHECKPOINT), content)
}

/** It is only a cache: one that is missing, damaged or edited is done without. */
async function readCheckpoint(path: string): Promise<Checkpoint | undefined> {
  const value = await stampedCheckpoint(path)
  if (!checkpointSchema.safeParse(value).success) return undefined
  // As it was written rather than as parsed, so that it still equals what the journal holds.
  const { sum, head, covered, records } = value as Checkpoint & { sum: string }
  return sum === sumOf({ head, covered, records }) ? { head, covered, records } : undefined
}

async function stampedCheckpoint(path: string): Promise<unknown> {
  const value = await readFile(join(path, CHECKPOINT), 'utf8').then(tryJson, () => undefined)
  return isStamped(value, 'campaign', CHECKPOINT) ? value : undefined
}

function sumOf({ head, covered, records }: Checkpoint): string {
  return checksum(JSON.stringify([head, covered, records]))
}
