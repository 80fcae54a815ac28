import { produce } from 'immer'
import { applyWrites, inverse, type Change } from './change'
import { SINGLETON_ID, splitKey, type Key, type RecordOf, type Records } from './records'
import type { HistoryEntry } from './undo'

/** The history queries that `fightAsItEnded` needs. */
export interface HistoryReader {
  /** Every entry that has not been undone, oldest first. */
  activeEntries(): Promise<HistoryEntry[]>
  changesOf(scope: string): Promise<Change[]>
  change(id: string): Promise<Change>
}

/** A fight's own changes up to its end, and its records as they stood then. */
export interface FightAsItEnded {
  id: string
  changes: Change[]
  records: Records
}

/**
 * Rebuilds a fight's records from history, since wounds heal and characters are deleted after it. A fight that is still
 * running gets the current records.
 */
export async function fightAsItEnded(
  id: string,
  now: Records,
  history: HistoryReader,
): Promise<FightAsItEnded> {
  const [all, entries] = await Promise.all([history.changesOf(id), history.activeEntries()])
  const ending = all.findLastIndex(({ writes }) =>
    writes.some(({ key, before, after }) => key === `encounter/${id}` && isOver(after) && !isOver(before)),
  )
  if (ending < 0) return { id, changes: all, records: now }

  const changes = all.slice(0, ending + 1)
  const wanted = keysOfFight(id, now, changes)
  const later = entries.slice(1 + entries.findIndex((entry) => entry.id === all[ending]?.id))
  // For each record, the `before` of the first later write is its value at the end of the fight.
  const firsts = later.flatMap(({ id, keys }) => {
    const first = keys.filter((key) => wanted.delete(key))
    return first.length > 0 ? [{ id, first }] : []
  })
  const writes = await Promise.all(
    firsts.map(async ({ id, first }) =>
      (await history.change(id)).writes.filter(({ key }) => first.includes(key)),
    ),
  )
  return { id, changes, records: produce(now, (draft) => applyWrites(draft, inverse(writes.flat()))) }
}

function isOver(encounter: unknown): boolean {
  return (encounter as RecordOf<'encounter'> | null)?.status === 'finished'
}

function keysOfFight(id: string, now: Records, changes: Change[]): Set<Key> {
  const written = changes
    .flatMap(({ writes }) => writes)
    .filter(({ key }) => splitKey(key)[0] === 'combatant')
    .flatMap(({ after }) => (after as RecordOf<'combatant'> | null) ?? [])
  const present = Object.values(now.combatant).filter(({ encounter }) => encounter === id)
  const keys = [...written, ...present].flatMap(({ id, is }): Key[] => [
    `combatant/${id}`,
    ...('character' in is
      ? ([`character/${is.character}`, `statBlock/${is.character}`] as const)
      : ([`statBlock/${is.statBlock}`] as const)),
  ])
  return new Set([`world/${SINGLETON_ID}`, ...keys])
}
