import { basename } from 'node:path'
import { requireUnderstood, type Change } from '@shared/campaign/change'
import { currentFormat } from '@shared/format'
import { checkpointBytes, parseCheckpoint, type Checkpoint } from './checkpoint'
import { chain, readJournalTails } from './journal-tails'

export interface Loaded extends Checkpoint {
  /** The changes that the checkpoint on disk lacks. */
  recent: Change[]
}

/** The checkpoint that was last parsed in each folder. The list, the opening and the first save each ask for it. */
const parsed = new Map<string, { bytes: Buffer; checkpoint: Checkpoint }>()

/**
 * The checkpoint, brought up to date from the ends of the journals, so that it reads none of the older
 * history. Undefined where anything is amiss: only a survey can say what. It changes nothing on disk.
 */
export async function loadQuickly(path: string): Promise<Loaded | undefined> {
  const checkpoint = await readCheckpoint(path)
  if (!checkpoint) return undefined
  const { changes, covered, isSound } = await readJournalTails(path, checkpoint.covered)
  const recent = isSound ? chain(changes, checkpoint.head) : undefined
  if (!recent) return undefined

  const state = checkpoint.state.copy()
  for (const change of recent) state.apply(change)
  const written = new Set(recent.flatMap(({ writes }) => writes.map(({ key }) => key)))
  requireUnderstood(state.records, [...written], basename(path))
  return { head: recent.at(-1)?.id ?? checkpoint.head, covered, state, recent }
}

/** Undefined too where it is in an older format, since a backup must come before a migration. */
async function readCheckpoint(path: string): Promise<Checkpoint | undefined> {
  const [bytes, known] = [await checkpointBytes(path), parsed.get(path)]
  if (bytes && known?.bytes.equals(bytes)) return known.checkpoint
  const checkpoint = bytes && parseCheckpoint(bytes)
  if (!bytes || checkpoint?.format !== currentFormat()) return undefined
  parsed.set(path, { bytes, checkpoint })
  return checkpoint
}
