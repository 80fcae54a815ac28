import type { Text } from '../../locales/message'
import type { Column } from '../import/sheets/columns'

/** A creature's cells, in the order of their columns. */
export type Row<Own extends Column = Column> = Partial<Record<Own, string | number>>

/** Translates a message into the sheet's language. */
export type Words = (text: Text) => string

export function listOf(parts: (string | false | null)[], joint = ', '): string {
  return parts.filter(Boolean).join(joint)
}
