import { applyWrites, diff, type Change, type Write } from './change'
import { keysIn, noRecords, recordAt, referencesOf, type Key, type Records } from './records'

/** What a line of changes adds up to. No rule is played. */
export function replay(line: readonly Change[]): Records {
  const records = noRecords()
  for (const { writes } of line) applyWrites(records, writes)
  return records
}

/** The writes that take out the records that need one which a lost change held. */
export function repairsOf(records: Records): Write[] {
  const stands = (key: Key): boolean => {
    const record = recordAt(records, key)
    return record !== null && referencesOf(key, record).every(stands)
  }
  const sound = noRecords()
  applyWrites(
    sound,
    keysIn(records)
      .filter(stands)
      .map((key) => ({ key, before: null, after: recordAt(records, key) })),
  )
  for (const encounter of Object.values(sound.encounter)) {
    const { id, acting } = encounter
    const isGone = acting !== null && !Object.hasOwn(sound.combatant, acting)
    if (isGone) sound.encounter[id] = { ...encounter, acting: null }
  }
  return diff(records, sound)
}
