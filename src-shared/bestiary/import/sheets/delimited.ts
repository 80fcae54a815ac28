import Papa from 'papaparse'
import { say } from '../../../locales/message'
import { Refusal } from '../../../refusal'
import type { Sheet } from '../candidate'
import { isHeader, isProfile, mapColumns } from './columns'
import { turned } from './turned'

const DELIMITERS = ['\t', ';', ',', '|']
/** How far into a text its header is looked for. */
const OPENING = 20_000

/** The cells of a CSV or TSV text. Undefined unless it has a bestiary's header, and rows rather than stat blocks. */
export function sheetOf(saved: string, file: string): Sheet | undefined {
  const text = saved.replace(/\r\n?/g, '\n')
  const stated = /^"?sep=(.)"?[,;\t]*\n/i.exec(text)
  // The line stays, empty, so that each row keeps its number.
  const body = stated ? text.slice(stated[0].length - 1) : text
  const delimiter = [...(stated?.slice(1) ?? []), ...DELIMITERS].find((each) =>
    parse(body.slice(0, OPENING), each).data.some(isSheetHeader),
  )
  if (!delimiter) return turnedSheetOf(body)

  const { data: rows, errors } = parse(body, delimiter)
  if (rows.slice(rows.findIndex(isSheetHeader) + 1).some(isLabelledLine)) return undefined
  // After a stray quotation mark there is no telling where a cell ends.
  const [fault] = errors
  if (fault) throw new Refusal(say('import.sheet-quote', { file, row: (fault.row ?? 0) + 1 }))
  return { name: '', rows }
}

function turnedSheetOf(text: string): Sheet | undefined {
  // Split by the wrong sign, a line is one cell, and no label.
  const readings = DELIMITERS.filter((each) => text.includes(each)).map((each) => parse(text, each))
  const found = readings.find(({ data, errors }) => errors.length === 0 && turned(data))
  return found && { name: '', rows: found.data }
}

function parse(text: string, delimiter: string): Papa.ParseResult<string[]> {
  // People type a space after a comma, but a quoted cell must begin with its quotation mark.
  const tight = text.replace(/(.) {1,40}"(?!")/g, (all, before) =>
    before === delimiter ? `${delimiter}"` : all,
  )
  return Papa.parse<string[]>(tight, { delimiter, newline: '\n' })
}

/** A stat block's profile has the characteristics, but not these beside them. */
function isSheetHeader(row: string[]): boolean {
  const columns = mapColumns(row)?.columns ?? []
  return columns.some((column, index) => (column === 'name' || column === 'wounds') && row[index]?.trim())
}

/** "Skills: Dodge" under a profile makes it a stat block. */
function isLabelledLine(row: string[]): boolean {
  if (isProfile(row)) return false
  const label = /^([^:]{1,30}):/.exec(row.find((cell) => cell.trim()) ?? '')?.[1]
  return label !== undefined && /^(?!.*(note|source|примеч|источ))/i.test(label) && isHeader(label)
}
