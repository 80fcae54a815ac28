import { produce } from 'immer'
import { applyWrites, inverse, type Change } from './change'
import { ONLY, splitKey, type Key, type RecordOf, type Records } from './records'
import type { Entry } from './undo'

/** The part of a campaign's history that is read here. */
export interface Past {
  /** Every entry that has not been undone, oldest first. */
  standing(): Promise<Entry[]>
  changesOf(scope: string): Promise<Change[]>
  change(id: string): Promise<Change>
}

/** A fight's own changes up to its end, and its records as they stood then. */
export interface FightAsItEnded {
  id: string
  changes: Change[]
  records: Records
}

/** Wounds heal and characters are deleted, so a fight is told from history. One that goes on is told so far. */
export async function rewindTo(id: string, now: Records, past: Past): Promise<FightAsItEnded> {
  const [all, entries] = await Promise.all([past.changesOf(id), past.standing()])
  const ending = all.findLastIndex(({ writes }) =>
    writes.some(({ key, before, after }) => key === `encounter/${id}` && isOver(after) && !isOver(before)),
  )
  if (ending < 0) return { id, changes: all, records: now }

  const changes = all.slice(0, ending + 1)
  const wanted = keysOfFight(id, now, changes)
  const later = entries.slice(1 + entries.findIndex((entry) => entry.id === all[ending]?.id))
  // The first later change to write a record holds what it was before.
  const firsts = later.flatMap(({ id, keys }) => {
    const first = keys.filter((key) => wanted.delete(key))
    return first.length > 0 ? [{ id, first }] : []
  })
  const writes = await Promise.all(
    firsts.map(async ({ id, first }) =>
      (await past.change(id)).writes.filter(({ key }) => first.includes(key)),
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
  return new Set([`world/${ONLY}`, ...keys])
}
