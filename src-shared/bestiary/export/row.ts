import type { Text } from '../../locales/message'
import type { SheetColumn } from '../../import/sheets/columns'

/** A creature's cells, in the order of their columns. */
export type CsvRow<Own extends SheetColumn = SheetColumn> = Partial<Record<Own, string | number>>

/** Translates a message into the sheet's language. */
export type Translator = (text: Text) => string

export function joinPresent(parts: (string | false | null)[], separator = ', '): string {
  return parts.filter(Boolean).join(separator)
}
