import { randomBytes } from 'node:crypto'
import { basename, join } from 'node:path'
import { applyWrites, CAMPAIGN_SCOPE, type Change } from '@shared/campaign/change'
import { SINGLETON_ID, type Records } from '@shared/campaign/records'
import { repairsOf } from '@shared/campaign/replay'
import { settingsOf } from '@shared/campaign/scene'
import { say, type Text } from '@shared/locales/message'
import { CampaignState } from '../campaigns/campaign-state'
import type { Checkpoint } from '../journal/checkpoint'
import { moveToDamaged } from './damaged'
import { makeFolder, replaceFile, writing } from '../disk'
import { JOURNAL_BYTES, journalOf, JOURNALS, newJournalName } from '../journal/journal'
import { recordsAt, type HistoryScan } from './scan'

// Repairs only ever add changes, so that other computers that share the folder get the same result.

export function newChangeId(): string {
  return randomBytes(8).readBigUInt64BE().toString(36).padStart(13, '0')
}

export function changeAfter(parent: string, label: Text, more: Partial<Change>): Change {
  const at = Date.now()
  return { id: newChangeId(), parent, scope: CAMPAIGN_SCOPE, at, label, steps: [], writes: [], ...more }
}

export function renameChange(parent: string, records: Records, name: string): Change {
  const before = settingsOf(records)
  const writes = [{ key: `settings/${SINGLETON_ID}` as const, before, after: { ...before, name } }]
  return changeAfter(parent, say('campaign.renamed', { name }), { writes })
}

/** A change that continues the campaign from `head`, and marks every other branch as abandoned. */
export function branchChoiceChange({ lineage }: HistoryScan, head: string, label: Text): Change {
  return changeAfter(head, label, { settles: lineage.tips.map(({ id }) => id).filter((id) => id !== head) })
}

/** Writes the changes to new journals, and resolves to the length of each. */
export async function addChanges(path: string, changes: readonly Change[]): Promise<Checkpoint['covered']> {
  const journals = journalsFor(changes)
  for (const [file, bytes] of journals) {
    await writing(basename(path), makeFolder(join(path, JOURNALS)))
    await writing(basename(path), replaceFile(join(path, JOURNALS, file), bytes))
  }
  return Object.fromEntries(journals.map(([file, { length }]) => [file, length]))
}

/**
 * Makes the folder hold one unbroken history that ends at `head`, followed by `branchChoice` if given. The good lines
 * of a damaged journal are copied to a new one before it moves to `damaged/`. A sound campaign is not changed.
 */
export async function repairHistory(
  path: string,
  scan: HistoryScan,
  head: string,
  branchChoice?: Change,
): Promise<Checkpoint> {
  const records = recordsAt(scan, head)
  const added = branchChoice ? [branchChoice] : []
  const writes = repairsOf(records)
  if (writes.length > 0)
    added.push(changeAfter(branchChoice?.id ?? head, say('campaign.repaired'), { writes }))
  applyWrites(records, writes)

  const covered = await addChanges(path, [...scan.lineage.standIns, ...added])
  for (const [file, { changes, length, damaged }] of scan.journals) {
    if (damaged.length === 0) covered[file] = length
    else {
      Object.assign(covered, await addChanges(path, changes))
      await writing(basename(path), moveToDamaged(path, join(JOURNALS, file)))
    }
  }
  return { head: added.at(-1)?.id ?? head, covered, state: new CampaignState(records).compress() }
}

export function journalsFor(changes: readonly Change[]): [string, Buffer][] {
  const parts: Change[][] = []
  let size = Infinity
  for (const change of changes) {
    if (size >= JOURNAL_BYTES) {
      parts.push([])
      size = 0
    }
    parts.at(-1)?.push(change)
    size += Buffer.byteLength(JSON.stringify(change))
  }
  return parts.map((part) => [newJournalName(), journalOf(part)])
}
