import type { Change, Write } from '@shared/campaign/change'
import { repairsOf } from '@shared/campaign/replay'
import type { Branch } from '@shared/channels/campaigns'
import { objectIn, textIn } from '@shared/files/json'
import { ownAt } from '@shared/lists'
import { say, type Message } from '@shared/locales/message'
import { CHECKPOINT } from '../journal/checkpoint'
import { JOURNALS } from '../journal/journal'
import { damagedJournals, gapsIn, recordsAt, type HistoryScan } from './scan'

const MOST_NAMED = 5

/** Messages on what is damaged or missing, and what can be recovered. Empty for a sound campaign. */
export function damageReport(scan: HistoryScan, head = scan.newest.id): Message[] {
  const line = scan.lineage.changesUpTo(head)
  const dropped = repairsOf(recordsAt(scan, head)).filter(({ after }) => after === null)
  const faults = [
    ...(scan.files.checkpoint && !scan.checkpoint ? [say('check.checkpoint', { file: CHECKPOINT })] : []),
    ...damagedJournals(scan).map(([file, { damaged }]) =>
      say('check.lines', { file: `${JOURNALS}/${file}`, n: damaged.length, first: damaged[0]?.line ?? 0 }),
    ),
    ...gapLines(gapsIn(scan), line),
    ...(dropped.length > 0 ? [say('check.dropped', { n: dropped.length, names: namesOf(dropped) })] : []),
  ]
  if (faults.length === 0) return []
  const read = line.filter(({ standIn }) => !standIn)
  return [...faults, say('check.recoverable', { n: read.length }), conclusion(scan)]
}

/** Whether changes are missing with no damaged line, which suggests an unfinished sync. */
export function awaitsSync(scan: HistoryScan): boolean {
  return gapsIn(scan).length > 0 && damagedJournals(scan).length === 0
}

/** Each branch, newest first, with a count of its changes since the fork. */
export function branchesOf({ lineage }: HistoryScan): Branch[] {
  const { tips } = lineage
  return tips.map((tip) => {
    const other = tips.find((each) => each !== tip)
    const shared = new Set(other ? lineage.changesUpTo(other.id) : [])
    const own = lineage.changesUpTo(tip.id).filter((change) => !shared.has(change) && !change.standIn)
    return { head: tip.id, at: tip.at, changes: own.length, last: (own.at(-1) ?? tip).label }
  })
}

/** The head of the only branch that holds this change. Undefined if the change comes before the fork. */
export function headOfBranchWith({ lineage }: HistoryScan, changeId: string | undefined): string | undefined {
  const tips = lineage.tips.filter((tip) => lineage.changesUpTo(tip.id).some(({ id }) => id === changeId))
  return tips.length === 1 ? tips[0]?.id : undefined
}

function gapLines(gaps: Change[], line: Change[]): Message[] {
  const named = gaps.slice(0, MOST_NAMED).map(({ parent }) => {
    const before = line.find(({ id }) => id === parent)
    return before
      ? say('check.gap', { what: before.label })
      : say(parent ? 'check.gap-aside' : 'check.gap-first')
  })
  return gaps.length > MOST_NAMED
    ? [...named, say('check.more-gaps', { n: gaps.length - MOST_NAMED })]
    : named
}

function namesOf(writes: Write[]): string[] {
  return writes.slice(0, MOST_NAMED).map(({ key, before }) => {
    const { name, is } = objectIn(before)
    return textIn(name) || textIn(objectIn(is).name) || key
  })
}

function conclusion(scan: HistoryScan): Message {
  const { checkpoint, lineage } = scan
  const damaged = damagedJournals(scan)
  if (damaged.length === 0 && lineage.standIns.length === 0) return say('check.history-whole')
  const taken = new Set(checkpoint ? lineage.changesUpTo(checkpoint.head) : [])
  const isCovered =
    lineage.standIns.every((standIn) => taken.has(standIn)) &&
    damaged.every(([file, journal]) =>
      journal.damaged.every(({ byte }) => byte < (ownAt(checkpoint?.covered ?? {}, file) ?? 0)),
    )
  return say(isCovered ? 'check.state-whole' : 'check.state-doubtful')
}
