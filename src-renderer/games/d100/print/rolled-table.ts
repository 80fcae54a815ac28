import { say, type Text } from '@shared/locales/message'
import type { Row } from '@shared/rules/d100/tables/rows'
import { sayWording } from '@shared/rules/tables/wording'
import { sayRange, type PrintedTable } from '../../printed'

/** A table whose rows each cover a range of results. */
export function rolledTable<Effect>(
  title: Text,
  rows: (Omit<Row, 'effects'> & { effects: Effect[] })[],
  sayEffect: (effect: Effect) => Text,
): PrintedTable {
  return {
    title,
    rows: rows.map((row, index) => {
      const label = sayWording(row.label)
      return {
        roll: index === rows.length - 1 ? `${row.min}+` : sayRange(row),
        name: row.unconfirmed ? say('tables.unconfirmed', { label }) : label,
        effects: row.effects.map(sayEffect),
      }
    }),
  }
}
