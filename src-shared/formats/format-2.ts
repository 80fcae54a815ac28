import { objectIn } from '../files/json'
import type { Migration } from './migrations'

export const TO_FORMAT_2: Migration = {
  records: {
    // The whole note becomes one part, which the next edit splits up.
    note: (note, id) => ({ [`notePart/${id}`]: { ...note, subject: id, order: 'a0' } }),
  },
  change(change) {
    if (change.reverts === undefined) return change
    const { change: id, ...rest } = objectIn(change.reverts)
    return { ...change, reverts: { ...rest, changes: [{ id, scope: change.scope }] } }
  },
}
