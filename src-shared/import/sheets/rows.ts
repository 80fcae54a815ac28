import { lineIn, textIn } from '../../files/json'
import { say } from '../../locales/message'
import { Refusal } from '../../refusal'
import type { Creature } from '../../rules/games'
import type { Note } from '../candidate'
import { d100FromFields } from '../fields/d100/from-fields'
import { labelByHeader } from '../fields/d100/armour'
import { wngFromFields } from '../fields/wng/from-fields'
import { isOneItem, LISTS, type SheetColumn, type SheetMapping } from './columns'
import { isWeaponPart, mergeWeaponColumns } from './weapon-columns'

const LOCATIONS: SheetColumn[] = ['head', 'body', 'arms', 'legs']
const PARAGRAPHS: SheetColumn[] = ['notes', 'abilities', 'bonuses', 'weapons']
/** Columns in which a dash means an empty cell. In a characteristic or in Shock, a dash is a value. */
const DASH_IS_EMPTY: SheetColumn[] = [
  ...LISTS,
  ...LOCATIONS,
  'name',
  'faction',
  'size',
  'threat',
  'state',
  'magnitude',
  'toughnessBonus',
]
/** A date, which a spreadsheet makes of 3/6/9, or a formula's error. */
const DATE_OR_ERROR = /^(\d{4}-\d\d-\d\d|\d\d\.\d\d\.\d{4}|\d\d?\/\d\d?\/\d{4}|#[\p{Lu}/0]{3,10}[!?]?)$/u

/** Narrower than `isBlank`: a cell that says "None" is filled. */
export function isEmptyCell(cell: string): boolean {
  return /^[\p{Pd}−:]*$/u.test(lineIn(cell))
}

/** A column's header or, if it has none, its spreadsheet letter. */
export function titleOf(headers: string[], index: number): string {
  const letters = (n: number): string =>
    (n >= 26 ? letters(Math.floor(n / 26) - 1) : '') + String.fromCharCode(65 + (n % 26))
  return lineIn(headers[index]) || letters(index)
}

/** Reads one creature. `rows` are its own row, then any rows under it that list more weapons. */
export function readRows(rows: string[][], headers: string[], mapping: SheetMapping, note: Note): Creature {
  const cells = rows.flatMap((row) => {
    const values = row.map((cell, index) => valueOf(cell, mapping.columns[index], titleOf(headers, index)))
    return [...mergeWeaponColumns(values, mapping).entries()]
  })
  const fields: Partial<Record<SheetColumn, string>> = {}
  const add = (column: SheetColumn, text: string): void => {
    const separator = PARAGRAPHS.includes(column) ? '\n' : ', '
    fields[column] = fields[column] ? fields[column] + separator + text : text
  }
  for (const [index, cell] of cells) {
    if (cell === '') continue
    const [column, title] = [mapping.columns[index], titleOf(headers, index)]
    const titled = `${title}: ${cell}`
    if (column === 'state' && cell.toLowerCase() === 'old') note(say('import.sheet-retired'))
    if (isWeaponPart(column)) note(say('import.kept-as-text', { what: titled }))

    if (!column || column === 'aside' || column === 'state' || isWeaponPart(column)) add('notes', titled)
    else if (LOCATIONS.includes(column)) add('armour', `${column} ${cell}`)
    else if (column === 'armour' && mapping.system === 'd100') add(column, labelByHeader(title, cell))
    else if (isOneItem(title, column, mapping.system)) add(column, itemIn(title, cell, column === 'skills'))
    else add(column, cell)
  }
  return mapping.system === 'd100' ? d100FromFields(fields, note) : wngFromFields(fields, note)
}

/** Turns the cell of a single skill's or trait's column, a number or a tick, into a list item. */
function itemIn(title: string, cell: string, isSkill: boolean): string {
  if (/^(no|false|нет)$/i.test(cell) || (cell === '0' && !isSkill)) return '-'
  if (/^([xх+✓✔]|y|yes|true|trained|да)$/i.test(cell)) return title
  return isSkill ? `${title} ${cell}` : `${title} (${cell})`
}

function valueOf(saved: string, column: SheetColumn | null | undefined, title: string): string {
  // A leading apostrophe is how a spreadsheet escapes text that looks like a formula.
  const cell = textIn(saved).replace(/^'(?=[-=+@])/, '')
  if (isEmptyCell(cell) && (!column || DASH_IS_EMPTY.includes(column))) return ''
  if (!column || column === 'notes' || column === 'aside') return cell
  if (DATE_OR_ERROR.test(cell)) throw new Refusal(say('import.sheet-spoilt', { column: title, value: cell }))
  // A spreadsheet may show a whole number with decimal places, or as 3.1E+01.
  const isNumber = /^\d{1,9}([.,]0{1,2}|([.,]\d{1,15})?E\+\d\d)$/.test(cell)
  return isNumber ? String(Number(cell.replace(',', '.'))) : cell
}
