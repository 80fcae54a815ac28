import type { Change, Write } from '@shared/campaign/change'
import { repairsOf } from '@shared/campaign/replay'
import type { Side } from '@shared/channels/campaigns'
import { objectIn, textIn } from '@shared/files/json'
import { ownAt } from '@shared/lists'
import { say, type Message } from '@shared/locales/message'
import { CHECKPOINT } from './checkpoint'
import { JOURNALS } from './journal'
import { damagedJournals, gapsIn, recordsAt, type Survey } from './survey'

const MOST_NAMED = 5

/** What is damaged or missing, and what can be recovered. Empty where nothing is. */
export function damageReport(found: Survey, head = found.newest.id): Message[] {
  const line = found.lineage.lineTo(head)
  const dropped = repairsOf(recordsAt(found, head)).filter(({ after }) => after === null)
  const faults = [
    ...(found.files.checkpoint && !found.checkpoint ? [say('check.checkpoint', { file: CHECKPOINT })] : []),
    ...damagedJournals(found).map(([file, { damaged }]) =>
      say('check.lines', { file: `${JOURNALS}/${file}`, n: damaged.length, first: damaged[0]?.line ?? 0 }),
    ),
    ...gapLines(gapsIn(found), line),
    ...(dropped.length > 0 ? [say('check.dropped', { n: dropped.length, names: namesOf(dropped) })] : []),
  ]
  if (faults.length === 0) return []
  const read = line.filter(({ standIn }) => !standIn)
  return [...faults, say('check.recoverable', { n: read.length }), verdictOn(found)]
}

/** Changes are missing though no line is damaged, so they may yet come. */
export function awaitsSync(found: Survey): boolean {
  return gapsIn(found).length > 0 && damagedJournals(found).length === 0
}

/** Each way that the campaign could go on, newest first, with the changes that the others lack. */
export function sidesOf({ lineage }: Survey): Side[] {
  const { tips } = lineage
  return tips.map((tip) => {
    const other = tips.find((each) => each !== tip)
    const shared = new Set(other ? lineage.lineTo(other.id) : [])
    const own = lineage.lineTo(tip.id).filter((change) => !shared.has(change) && !change.standIn)
    return { head: tip.id, at: tip.at, changes: own.length, last: (own.at(-1) ?? tip).label }
  })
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

function verdictOn(found: Survey): Message {
  const { checkpoint, lineage } = found
  const damaged = damagedJournals(found)
  if (damaged.length === 0 && lineage.standIns.length === 0) return say('check.history-whole')
  const taken = new Set(checkpoint ? lineage.lineTo(checkpoint.head) : [])
  const isCovered =
    lineage.standIns.every((standIn) => taken.has(standIn)) &&
    damaged.every(([file, journal]) =>
      journal.damaged.every(({ byte }) => byte < (ownAt(checkpoint?.covered ?? {}, file) ?? 0)),
    )
  return say(isCovered ? 'check.state-whole' : 'check.state-doubtful')
}
