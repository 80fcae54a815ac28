import { basename } from 'node:path'
import { requireUnderstood, type Change } from '@shared/campaign/change'
import { currentFormat } from '@shared/formats/stamp'
import { checkpointBytes, parseCheckpoint, type Checkpoint } from '../journal/checkpoint'
import { orderByParent, readJournalTails } from '../journal/journal-tails'

export interface LoadedCampaign extends Checkpoint {
  /** The changes that the checkpoint on disk lacks. */
  recent: Change[]
}

/** The last parsed checkpoint of each folder. Listing, opening and the first save each need it. */
const parsed = new Map<string, { bytes: Buffer; checkpoint: Checkpoint }>()

/**
 * Loads the checkpoint and applies the journal lines written after it, without reading older history or writing
 * anything. Undefined if anything is wrong: the caller then needs `scanHistory`.
 */
export async function loadFromCheckpoint(path: string): Promise<LoadedCampaign | undefined> {
  const checkpoint = await readCheckpoint(path)
  if (!checkpoint) return undefined
  const { changes, covered, isConsistent } = await readJournalTails(path, checkpoint.covered)
  const recent = isConsistent ? orderByParent(changes, checkpoint.head) : undefined
  if (!recent) return undefined

  const state = checkpoint.state.copy()
  for (const change of recent) state.apply(change)
  const written = new Set(recent.flatMap(({ writes }) => writes.map(({ key }) => key)))
  requireUnderstood(state.records, [...written], basename(path))
  return { head: recent.at(-1)?.id ?? checkpoint.head, covered, state, recent }
}

/** Also undefined for an older format, since the campaign must be backed up before it is migrated. */
async function readCheckpoint(path: string): Promise<Checkpoint | undefined> {
  const [bytes, known] = [await checkpointBytes(path), parsed.get(path)]
  if (bytes && known?.bytes.equals(bytes)) return known.checkpoint
  const checkpoint = bytes && parseCheckpoint(bytes)
  if (!bytes || checkpoint?.format !== currentFormat()) return undefined
  parsed.set(path, { bytes, checkpoint })
  return checkpoint
}
