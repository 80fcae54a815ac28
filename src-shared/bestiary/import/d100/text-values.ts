import { groupBy } from '../../../lists'
import { say } from '../../../locales/message'
import { Refusal } from '../../../refusal'
import { isColumn, type Cell, type Column, type Table, type Token } from './text-profile'

// Pairs a table's headings with its values, whichever come first.

export interface Reading extends Column {
  value: string
}

/** A superscript or bracketed bonus. */
export interface Bonus {
  text: string
  /** The headings on either side of the bonus, the likelier first. Empty if its position is unknown. */
  beside: Column[]
}

export interface Values {
  readings: Reading[]
  bonuses: Bonus[]
}

const isBracketed = ({ value }: Cell): boolean => value.startsWith('(')
const isDigit = ({ value }: Cell): boolean => /^\d$/.test(value)
const plain = (cells: Cell[] = []): Cell[] => cells.filter((cell) => !isBracketed(cell))

/**
 * Splits tokens into runs of headings and runs of values. `values[i]` comes before `headings[i]`, and one more
 * run comes last.
 */
function runsOf(tokens: Token[]): { headings: Column[][]; values: Cell[][] } {
  const headings: Column[][] = []
  const values: Cell[][] = [[]]
  for (const token of tokens) {
    if (!isColumn(token)) values.at(-1)?.push(token)
    else if (headings.length > 0 && values.at(-1)?.length === 0) headings.at(-1)?.push(token)
    else {
      headings.push([token])
      values.push([])
    }
  }
  return { headings, values }
}

export function valuesOf({ tokens }: Table): Values {
  // If the table has WP, then W means Wounds and not Willpower.
  const hasWp = tokens.some((token) => isColumn(token) && /^wp$/i.test(token.word))
  const { headings, values } = runsOf(
    tokens.map((token) =>
      hasWp && isColumn(token) && token.word === 'W' ? { word: 'W', key: 'wounds' } : token,
    ),
  )
  const keys = headings.flat().flatMap(({ key }) => key ?? [])
  if (new Set(keys).size < keys.length) throw new Refusal(say('import.text-merged'))

  const fits = (offset: number): boolean =>
    headings.every((run, index) => plain(values[index + offset]).length >= run.length)
  const offset = fits(1) || !fits(0) ? 1 : 0
  const runs = headings.map((run, index) => pair(run, values[index + offset] ?? []))
  const outside = (offset ? values[0] : values.at(-1)) ?? []
  return {
    readings: runs.flatMap(({ readings }) => readings),
    bonuses: [...runs.flatMap(({ bonuses }) => bonuses), ...outside.filter(isBracketed).map(loose)],
  }
}

const loose = ({ value }: Cell): Bonus => ({ text: value, beside: [] })

function pair(columns: Column[], cells: Cell[]): Values {
  const rows = groupBy(cells, ({ row }) => row)
  const whole = rows.filter((row) => mended(plain(row), columns.length))
  if (columns.length > 1 && whole.length > 1) throw new Refusal(say('import.text-merged'))

  // If one row is complete, a number above it is a bonus, and one below it is a page number.
  const [row = cells] = whole
  const others = whole.length === 0 ? [] : cells.filter((cell) => cell.row !== row[0]?.row)
  const strays = others.filter(
    (cell) => isBracketed(cell) || (/\d/.test(cell.value) && cell.row < (row[0]?.row ?? 0)),
  )
  let found = mended(plain(row), columns.length)
  if (!found && rows.length > columns.length) {
    // With one token per line, a value has two digits, so a single digit is a bonus.
    found = mended(
      plain(row).filter((cell) => !isDigit(cell)),
      columns.length,
    )
    for (const cell of row.filter(isDigit)) strays.push(cell)
  }
  if (!found) {
    const [headings, count] = [columns.map(({ word }) => word).join(' '), plain(cells).length]
    throw new Refusal(say('import.text-count', { headings, count }))
  }

  const isAligned = whole.length > 0 && plain(row).length === columns.length
  const bonuses = strays.map(loose)
  let passed = 0
  for (const cell of row) {
    if (!isBracketed(cell)) passed++
    else if (!isAligned) bonuses.push(loose(cell))
    else bonuses.push({ text: cell.value, beside: columns.slice(Math.max(0, passed - 1), passed + 1) })
  }
  return { readings: columns.map((column, index) => ({ ...column, value: found[index] ?? '' })), bonuses }
}

/** Returns exactly `count` values, joining digits that a PDF has split if needed. Undefined if that is impossible. */
function mended(cells: Cell[], count: number): string[] | undefined {
  if (cells.length === count) return cells.map(({ value }) => value)
  // A long dash can come out of a PDF as two.
  if (cells.length === count + 1 && cells.slice(-2).every(({ value }) => value === '-'))
    return mended(cells.slice(0, -1), count)
  const values: string[] = []
  for (const cell of cells) {
    const last = values.at(-1) ?? ''
    if (isDigit(cell) && /^\d$/.test(last)) values[values.length - 1] = last + cell.value
    else values.push(cell.value)
  }
  // A leftover single digit could belong to either neighbour, so the split is ambiguous.
  return values.length === count && !values.some((value) => /^\d$/.test(value)) ? values : undefined
}
