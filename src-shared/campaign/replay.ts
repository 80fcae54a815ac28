import { applyWrites, diff, malformed, type Change, type Write } from './change'
import { KINDS, noRecords, recordAt, referencesOf, type Key, type Records } from './records'

/** What a line of changes adds up to. No rule is played. */
export function replay(line: readonly Change[]): Records {
  const records = noRecords()
  for (const { writes } of line) applyWrites(records, writes)
  return records
}

/** The writes that take out whatever cannot stand: invalid records, and those that need one that is gone. */
export function repairsOf(records: Records): Write[] {
  const keys = KINDS.flatMap((kind) => Object.keys(records[kind]).map((id): Key => `${kind}/${id}`))
  const stands = (key: Key): boolean => {
    const after = recordAt(records, key)
    return (
      after !== null && !malformed([{ key, before: null, after }]) && referencesOf(key, after).every(stands)
    )
  }
  const sound = noRecords()
  applyWrites(
    sound,
    keys.filter(stands).map((key) => ({ key, before: null, after: recordAt(records, key) })),
  )
  for (const encounter of Object.values(sound.encounter)) {
    const { id, acting } = encounter
    const isGone = acting !== null && !Object.hasOwn(sound.combatant, acting)
    if (isGone) sound.encounter[id] = { ...encounter, acting: null }
  }
  return diff(records, sound)
}
