import Papa from 'papaparse'
import { groupBy, keysOf } from '../../lists'
import type { Language } from '../../locales/languages'
import { translate } from '../../locales/translate'
import type { Creature } from '../../rules/games'
import { columnName } from '../../import/sheets/layout'
import { d100Row } from './d100'
import type { CsvRow, Translator } from './row'
import { wngRow } from './wng'

/** The delimiter that spreadsheet programs expect in each locale. */
const DELIMITERS: Record<Language, string> = { en: ',', ru: ';' }

/**
 * Writes one table per game, in the notation that the import reads. Cells that would run as formulas are escaped.
 * Vehicles are left out, since their rows would read as creatures.
 */
export function csvOf(creatures: Creature[], language: Language): string {
  const inLanguage: Translator = (text) => translate(language, text)
  const rowOf = (each: Creature): CsvRow =>
    each.system === 'd100' ? d100Row(each, inLanguage) : wngRow(each, inLanguage)
  const lines = groupBy(
    creatures.filter(({ vehicle }) => !vehicle),
    ({ system }) => system,
  ).flatMap((table) => {
    const columns = keysOf(rowOf(table[0]))
    const rows = table.map(rowOf).map((row) => columns.map((column) => row[column] ?? ''))
    return [columns.map((column) => inLanguage(columnName(column))), ...rows]
  })
  return Papa.unparse(lines, { delimiter: DELIMITERS[language], escapeFormulae: /^[-=+@\t\r]/ })
}
