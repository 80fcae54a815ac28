import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { requireUnderstood } from '@shared/campaign/change'
import { checkpointSchema } from '@shared/campaign/checkpoint'
import { withFights } from '@shared/campaign/finished-fights'
import { keysIn, noRecords, type Records } from '@shared/campaign/records'
import { objectIn, tryJson } from '@shared/files/json'
import { currentFormat, formatOf, NewerData, stamp } from '@shared/formats/stamp'
import { migrateTables } from '@shared/formats/migrate'
import { say } from '@shared/locales/message'
import { CampaignState, expandFight } from '../campaigns/campaign-state'
import { moveToDamaged } from '../recovery/damaged'
import { indented, replaceFile, unlessMissing } from '../disk'
import { checksum } from './journal'

export const CHECKPOINT = 'campaign.json'

/** A campaign's state as of the change `head`. `covered` is how many bytes of each journal that includes. */
export interface Checkpoint {
  head: string
  covered: Record<string, number>
  state: CampaignState
}

export function checkpointText({ head, covered, state }: Checkpoint): string {
  const { records, finished } = state.copy().compress()
  const content = { head, covered, records, finished }
  return indented({ ...stamp('campaign'), sum: sumOf(content), ...content })
}

/** Undefined if the file is damaged or edited. Throws `NewerData` if it is intact but not understood. */
export function parseCheckpoint(bytes: Buffer): (Checkpoint & { format: number }) | undefined {
  const intact = ifIntact(bytes)
  if (!intact) return undefined
  const { format, content } = intact
  const { data } = checkpointSchema.safeParse(content)
  if (!data) throw new NewerData(say('campaign.not-understood', { file: CHECKPOINT, record: 'head' }))

  const { head, covered, finished = {} } = data
  const isCurrent = format === currentFormat()
  const stored = data.records as Records
  const tables = isCurrent ? stored : withFights(stored, Object.values(finished).map(expandFight))
  const records = { ...noRecords(), ...migrateTables(tables, format) } as Records
  requireUnderstood(records, keysIn(records), CHECKPOINT)
  return { head, covered, state: new CampaignState(records, isCurrent ? finished : {}), format }
}

/** Undefined on any error, since the journals can rebuild the checkpoint. */
export function checkpointBytes(path: string): Promise<Buffer | undefined> {
  return readFile(join(path, CHECKPOINT)).catch(() => undefined)
}

/** Serialises before the first await, so the state may change during the write. Keeps a damaged old file. */
export async function saveCheckpoint(path: string, checkpoint: Checkpoint): Promise<void> {
  const text = checkpointText(checkpoint)
  // Since the campaign was opened, a sync may have brought a newer Muster's file, or a damaged or unreadable one.
  const present = await unlessMissing(readFile(join(path, CHECKPOINT))).catch(() => Buffer.alloc(0))
  if (present && !ifIntact(present)) await moveToDamaged(path, CHECKPOINT)
  await replaceFile(join(path, CHECKPOINT), text)
}

function ifIntact(bytes: Buffer): { format: number; content: object } | undefined {
  const value = tryJson(bytes.toString())
  const format = formatOf(value, 'campaign', CHECKPOINT)
  const { sum, head, covered, records, finished } = objectIn(value)
  // Format 1 has no `finished`.
  const content = { head, covered, records, ...(finished !== undefined && { finished }) }
  return format && sum === sumOf(content) ? { format, content } : undefined
}

function sumOf(content: object): string {
  return checksum(JSON.stringify(Object.values(content)))
}
