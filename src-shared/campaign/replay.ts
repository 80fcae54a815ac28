import { applyWrites, diff, type Change, type Write } from './change'
import { keysIn, noRecords, recordAt, referencesOf, type Key, type Records } from './records'

/** The records after applying these changes' writes in order. No game rule runs. */
export function replay(changes: readonly Change[]): Records {
  const records = noRecords()
  for (const { writes } of changes) applyWrites(records, writes)
  return records
}

/** The writes that delete every record that refers to a missing one, as happens after a change is lost. */
export function repairsOf(records: Records): Write[] {
  const isResolvable = (key: Key): boolean => {
    const record = recordAt(records, key)
    return record !== null && referencesOf(key, record).every(isResolvable)
  }
  const kept = noRecords()
  applyWrites(
    kept,
    keysIn(records)
      .filter(isResolvable)
      .map((key) => ({ key, before: null, after: recordAt(records, key) })),
  )
  for (const encounter of Object.values(kept.encounter)) {
    const { id, acting } = encounter
    const isGone = acting !== null && !Object.hasOwn(kept.combatant, acting)
    if (isGone) kept.encounter[id] = { ...encounter, acting: null }
  }
  return diff(records, kept)
}
