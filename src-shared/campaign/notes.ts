import { ownAt } from '../lists'
import type { Records } from './records'

/** Notes change in a scope that no screen shows, so typing one never stands in the way of an undo. */
export const NOTES_SCOPE = 'notes'

/** `subject` is the id of an encounter or a character, or `ONLY` for the campaign. */
export function noteOn(records: Records, subject: string): string {
  return ownAt(records.note, subject)?.text ?? ''
}

export function writeNote(records: Records, subject: string, text: string): void {
  if (text !== noteOn(records, subject)) records.note[subject] = { id: subject, text }
}
