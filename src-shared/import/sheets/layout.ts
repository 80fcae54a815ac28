import { keysOf } from '../../lists'
import { say, type Message } from '../../locales/message'
import { CHARACTERISTICS } from '../../rules/d100/creature'
import { ATTRIBUTES, DERIVED } from '../../rules/wng/creature'
import { z } from '../../schema'
import type { SheetColumn } from './columns'
import { D100_HEADERS, WNG_HEADERS } from './headers'

export const COLUMNS = { d100: keysOf(D100_HEADERS), wng: keysOf(WNG_HEADERS) }

/** How a table was read, for the GM to check and correct. Tables with the same headers share one. */
export const layoutSchema = z
  .object({
    headers: z.array(z.string()),
    /** The first value under each header. */
    sample: z.array(z.string()),
    system: z.enum(['d100', 'wng']),
    columns: z.array(z.enum([...COLUMNS.d100, ...COLUMNS.wng]).nullable()),
  })
  .refine(({ system, columns }) => columns.every((each) => !each || isOneOf(COLUMNS[system], each)))

export type Layout = z.infer<typeof layoutSchema>

function isOneOf<Key extends SheetColumn>(keys: readonly Key[], column: SheetColumn): column is Key {
  return keys.some((key) => key === column)
}

export function columnName(column: SheetColumn): Message {
  if (isOneOf(CHARACTERISTICS, column)) return say(`characteristic.${column}`)
  if (isOneOf(ATTRIBUTES, column)) return say(`wng.attribute.${column}`)
  if (isOneOf(DERIVED, column)) return say(`wng.derived.${column}`)
  return say(`import.column.${column}`)
}
