import { randomBytes } from 'node:crypto'
import { basename, join } from 'node:path'
import { applyWrites, CAMPAIGN_SCOPE, type Change } from '@shared/campaign/change'
import { ONLY, type Records } from '@shared/campaign/records'
import { repairsOf } from '@shared/campaign/replay'
import { settingsOf } from '@shared/campaign/scene'
import { say, type Text } from '@shared/locales/message'
import { CampaignState } from './campaign-state'
import type { Checkpoint } from './checkpoint'
import { setAside } from './damaged'
import { makeFolder, replaceFile, writing } from './disk'
import { JOURNAL_BYTES, journalOf, JOURNALS, newJournalName } from './journal'
import { recordsAt, type Survey } from './survey'

// A history is put right only by adding to it, so that another computer that shares the folder follows suit.

export function newChangeId(): string {
  return randomBytes(8).readBigUInt64BE().toString(36).padStart(13, '0')
}

export function changeAfter(parent: string, label: Text, more: Partial<Change>): Change {
  const at = Date.now()
  return { id: newChangeId(), parent, scope: CAMPAIGN_SCOPE, at, label, steps: [], writes: [], ...more }
}

export function renaming(parent: string, records: Records, name: string): Change {
  const before = settingsOf(records)
  const writes = [{ key: `settings/${ONLY}` as const, before, after: { ...before, name } }]
  return changeAfter(parent, say('campaign.renamed', { name }), { writes })
}

/** The change that makes the campaign go on from `head`, and leaves every other side behind. */
export function settling({ lineage }: Survey, head: string, label: Text): Change {
  return changeAfter(head, label, { settles: lineage.tips.map(({ id }) => id).filter((id) => id !== head) })
}

/** Resolves to the length of each journal that was added. */
export async function addChanges(path: string, changes: readonly Change[]): Promise<Checkpoint['covered']> {
  const journals = journalsFor(changes)
  for (const [file, bytes] of journals) {
    await writing(basename(path), makeFolder(join(path, JOURNALS)))
    await writing(basename(path), replaceFile(join(path, JOURNALS, file), bytes))
  }
  return Object.fromEntries(journals.map(([file, { length }]) => [file, length]))
}

/**
 * Makes a folder hold one whole history that ends at `head`, or at `settled` if that is given. The good lines of
 * a damaged journal are safe in a new one before it is set aside. Of a whole campaign, nothing is changed.
 */
export async function mend(path: string, found: Survey, head: string, settled?: Change): Promise<Checkpoint> {
  const records = recordsAt(found, head)
  const added = settled ? [settled] : []
  const writes = repairsOf(records)
  if (writes.length > 0) added.push(changeAfter(settled?.id ?? head, say('campaign.repaired'), { writes }))
  applyWrites(records, writes)

  const covered = await addChanges(path, [...found.lineage.standIns, ...added])
  for (const [file, { changes, length, damaged }] of found.journals) {
    if (damaged.length === 0) covered[file] = length
    else {
      Object.assign(covered, await addChanges(path, changes))
      await writing(basename(path), setAside(path, join(JOURNALS, file)))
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
