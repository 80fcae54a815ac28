import type { Message } from '../../locales/message'

/** Flags something for the GM to check. */
export type Note = (reason: Message) => void

/** For a reading whose doubts are of no interest, or are flagged elsewhere. */
export const NO_NOTE: Note = () => undefined

/** One thing in a file that should be a creature. `read` throws a Refusal if it is not. */
export interface Candidate {
  /** Its name or, if it has none, its place. */
  entry: string
  /** Its line in a text, or its row in a sheet. */
  line?: number
  read(note: Note): unknown
}

/** A spreadsheet's cells as text, with empty rows kept so that each has its number. */
export interface Sheet {
  name: string
  rows: string[][]
}
