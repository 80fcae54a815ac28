import { best } from '../../lists'
import { say, type Message } from '../../locales/message'
import { kindOfHeader, type TableKind } from './labels'
import type { Line } from './lines'
import { centreOf, runGroupsIn, splitRun, rowsOf, textOf, usualFontSize, type Run } from './runs'

// Matches a table's values to its headings by position, and writes each after its heading for the text readers.

/** A d100 table's value, bonus or dash. */
const VALUE = /^[-–—−\d()[\]x×+%*†]+$/
const BRACKETED = /^[([][x×+]?\d{1,2}[)\]]$/
/** A heading in a row so tight that it has lost its spaces: `WSBS S T Ag IntPer`. */
const CRAMPED = /\p{Lu}\p{Ll}+|W[SP]|BS|\S/gu
/** The order of the values in a cell, as in `Armour: head, body, arms, legs`. */
const KEY = /: (\p{Ll}+), (\p{Ll}+), (\p{Ll}+), (\p{Ll}+)/u
/** A number of less than this share of the others' size is a bonus. */
const SMALL = 0.8
/** Bonuses above and below the values, or a cell that wraps. */
const MOST_ROWS = 8

function headerOf({ runs, text }: Line): { kind: TableKind; headings: Run[] } | undefined {
  if (text.length > 150 || /[\d:,;]|(?: \p{Ll}{3,}){2}/u.test(text.replace(KEY, ''))) return undefined
  const cells = runGroupsIn(runs).map((cell) => ({ ...cell, text: cell.text.replace(KEY, ' ($1/$2/$3/$4)') }))
  // Kerning may split a heading, as in `I nt`.
  const unspaced = cells.map((cell) => ({ ...cell, text: cell.text.replace(/(?<=^\S\S?) (?=\S\S?$)/, '') }))
  const piecesIn = (piece: RegExp): Run[] => cells.flatMap((cell) => splitRun(cell, piece))
  for (const headings of [unspaced, runs, piecesIn(/\S+/g), piecesIn(CRAMPED)]) {
    const kind = kindOfHeader(headings.map((each) => each.text))
    if (kind) return { kind, headings }
  }
  return undefined
}

const distance = (a: Run, b: Run): number => Math.abs(centreOf(a) - centreOf(b))

/** The items under each heading. A long value that starts where its heading does may reach towards the next. */
function under(headings: Run[], items: Run[]): Run[][] {
  const owners = items.map((item) =>
    best(headings, (each) => -Math.min(distance(each, item), 2 * Math.abs(each.left - item.left))),
  )
  return headings.map((heading) => items.filter((_, index) => owners[index] === heading))
}

/** One value for each heading needs no positions, which in a table typed with spaces would mislead. */
function cellsOf(headings: Run[], items: Run[]): Run[][] {
  return items.length === headings.length ? items.map((item) => [item]) : under(headings, items)
}

interface PairedTable {
  texts: string[]
  /** How many of the lines under the headings it took. */
  used: number
  doubt?: Message
}

/** Which of the values a bonus is nearest to, and whether another is about as near. */
function ownerOf(bonus: Run, values: Run[]): { at: number; isSure: boolean } {
  const gaps = values.map(({ left, right }) => Math.max(left - bonus.right, bonus.left - right))
  const [least = 0, second = Infinity] = gaps.toSorted((a, b) => a - b)
  const isSure = second - least > 0.25 * bonus.size
  // Between two values that are evenly spaced, a bracket follows its own.
  return { at: gaps.findIndex((gap) => gap <= (isSure ? least : second)), isSure }
}

function profileTable(headings: Run[], below: Line[]): PairedTable | undefined {
  const end = below.findIndex(({ text }) => !text.split(' ').every((word) => VALUE.test(word)))
  const rows = below.slice(0, end < 0 ? undefined : end)
  const words = rows.flatMap(({ runs }) => runs.flatMap((run) => splitRun(run)))
  const size = usualFontSize(words.filter(({ text }) => !BRACKETED.test(text)))
  const plain = words.filter((word) => !BRACKETED.test(word.text) && word.size >= SMALL * size)
  const [fullest, ...others] = rowsOf(plain).sort((a, b) => b.length - a.length)
  // Two full rows are two creatures, which the text reader refuses.
  if (!fullest || others.some((row) => row.length > headings.length / 2)) return undefined
  // A value with a bonus in its cell may be off the others' baseline.
  const isUneven = others.length > 0 && under(headings, plain).every((cell) => cell.length === 1)
  const values = isUneven ? plain.toSorted((a, b) => a.left - b.left) : fullest

  const cells = cellsOf(headings, values)
  // A gap in `3 8` is spacing, but `38 41` under one heading is a fault that the text reader must see.
  const texts = cells.map((cell) => textOf(cell).replace(/^(\d|[-–—]) (\d|[-–—])$/, '$1$2'))
  const places = headings.map((heading, index) => cells[index]?.[0] ?? heading)
  let doubt: Message | undefined
  for (const bonus of words.filter((word) => !values.includes(word) && /\d/.test(word.text))) {
    const { at, isSure } = ownerOf(bonus, places)
    texts[at] += ` (${bonus.text.replace(/[()[\]]/g, '')})`
    if (!isSure)
      doubt = say('import.pdf.bonus-between', { value: bonus.text, field: headings[at]?.text ?? '' })
  }
  const text = headings.map((heading, index) => `${heading.text} ${texts[index]}`).join(' ')
  return { texts: [text], used: rows.length, doubt }
}

function fieldTable(headings: Run[], below: Line[]): PairedTable | undefined {
  const [first, ...next] = below
  if (!first || !/^[-–—*\d]/.test(first.text)) return undefined
  const phrases = runGroupsIn(first.runs)
  // A row of words that are no cells is the text reader's to count.
  if (phrases.length < 2 || phrases.length > headings.length) return undefined
  if (phrases.length < headings.length && first.text.split(' ').length >= headings.length) return undefined
  const texts = cellsOf(headings, phrases).map((cell) => textOf(cell).replaceAll(' · ', '/'))
  if (texts.includes('')) return undefined
  // A remark in brackets may wrap within its cell.
  let used = 1
  for (const { runs, text } of next) {
    if (!text.startsWith('(') && !texts.some((each) => /\([^)]*$/.test(each))) break
    for (const [index, cell] of under(headings, runGroupsIn(runs)).entries())
      texts[index] += ` ${textOf(cell)}`
    used++
  }
  return { texts: headings.map(({ text }, index) => `${text}: ${texts[index]}`.trim()), used }
}

export function withTablesPaired(lines: Line[]): Line[] {
  let resume = 0
  return lines.flatMap((line, index) => {
    if (index < resume) return []
    const header = headerOf(line)
    if (!header) return line
    const below = lines.slice(index + 1, index + 1 + MOST_ROWS).filter(({ column }) => column === line.column)
    const table = (header.kind === 'profile' ? profileTable : fieldTable)(header.headings, below)
    if (!table) return line
    resume = index + 1 + table.used
    const y = below[table.used - 1]?.y ?? line.y
    return table.texts.map((text) => ({ ...line, text, y, bold: false, doubt: table.doubt }))
  })
}
