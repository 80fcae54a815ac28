import type { Text } from '@shared/locales/message'
import type { Row } from '@shared/rules/d100/tables/rows'
import { sayRowLabel } from '@shared/rules/tables/wording'
import { sayRange, type PrintedTable } from '../../printed'

/** A table whose rows each cover a range of results. */
export function rolledTable<Effect>(
  title: Text,
  rows: (Omit<Row, 'effects'> & { effects: Effect[] })[],
  sayEffect: (effect: Effect) => Text,
): PrintedTable {
  return {
    title,
    rows: rows.map((row, index) => ({
      roll: index === rows.length - 1 ? `${row.min}+` : sayRange(row),
      name: sayRowLabel(row),
      effects: row.effects.map(sayEffect),
    })),
  }
}
