import type { Message } from '../../locales/message'
import { columnsOf } from './columns'
import { withFiguresWritten } from './figures'
import { withBoldMarked } from './fonts'
import { withoutMargins } from './margins'
import { isBold, isItalic, leftOf, runGroupsIn, rightOf, rowsOf, textOf, usualFontSize } from './runs'
import { withoutOverprints, type PdfPage, type Run } from './runs'

export interface Column {
  page: number
  left: number
  right: number
}

/** A line of one column or, once wrapped lines are joined, a paragraph. Its font is that of its first run. */
export interface Line extends Run {
  runs: Run[]
  column: Column
  /** All of it is. */
  bold: boolean
  italic: boolean
  /** What the GM should check, if the line is part of a stat block. */
  doubt?: Message
}

/** Text that is less than this share of its line's size is a superscript, if it is raised. A browser's is 5/6. */
const RAISED = 0.86

/** Mends what a PDF's text has that its picture has not: split ligatures and spaced digits. A middle dot parts a list. */
function mended(text: string): string {
  return text
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize('NFKC'))
    .replaceAll(' · ', '; ')
    .replace(/(?<=(?<!-)f[il]|\bTh) (?=[a-z])/g, '')
    .replace(/(?<=\d[dк]1) (?=0(?!\d))|(?<=: \d) (?=\d$)/g, '')
}

/** Small capitals are capitals in a smaller size, straight after a full one. They stand for lower case. */
function withLowerCase(row: Run[]): Run[] {
  const small = row.find((run, index) => {
    const before = row[index - 1]
    const isSmaller = before && run.size < 0.9 * before.size && run.size > 0.6 * before.size
    return isSmaller && /\p{Lu} ?$/u.test(before.text) && /^\p{Lu}\P{Ll}*$/u.test(run.text)
  })
  return row.map((run) => (run.size === small?.size ? { ...run, text: run.text.toLowerCase() } : run))
}

/** A raised number gets brackets, or it would become a digit of its neighbour. */
function bracketed(run: Run): Run {
  return /^\d+$/.test(run.text) ? { ...run, text: `(${run.text})` } : run
}

/** The rows of a column, with each superscript in the row that it is raised from. */
function rowsWithSuperscripts(runs: Run[]): Run[][] {
  const rows: Run[][] = []
  for (const row of rowsOf(runs)) {
    const size = usualFontSize(row)
    const isRaised = (run: Run): boolean => run.size < RAISED * size && row[0].y - run.y < 0.7 * size
    const raised = rows.at(-1)?.every(isRaised) ? (rows.pop() ?? []) : []
    rows.push([...row, ...raised.map(bracketed)].sort((a, b) => a.left - b.left))
  }
  return rows
}

function lineOf(row: Run[], column: Column): Line[] {
  const worded = row.filter(({ text }) => /[\p{L}\d]/u.test(text))
  const [first = row[0]] = worded
  if (!first) return []
  // A drop capital does not make its line a heading.
  const usual = usualFontSize(row)
  const size = row.reduce((most, run) => (run.size < 1.7 * usual ? Math.max(most, run.size) : most), usual)
  const text = mended(textOf(withLowerCase(row)))
  const [bold, italic] = [worded.every(isBold), worded.every(isItalic)]
  return [{ ...first, text, left: leftOf(row), right: rightOf(row), size, runs: row, column, bold, italic }]
}

/** The lines of all the pages, in reading order. */
export function linesOn(pages: PdfPage[], bodySize: number): Line[] {
  const phrased = withBoldMarked(pages).map(({ runs, ...page }) => {
    const kept = withoutOverprints(runs).map((run, order) => ({ ...run, order }))
    return { ...page, phrases: withFiguresWritten(rowsOf(kept).flatMap(runGroupsIn)) }
  })
  return withoutMargins(phrased, bodySize).flatMap(({ number, phrases }) =>
    columnsOf(phrases).flatMap((some) => {
      const column = { page: number, left: leftOf(some), right: rightOf(some) }
      return rowsWithSuperscripts(some.flatMap(({ runs }) => runs)).flatMap((row) => lineOf(row, column))
    }),
  )
}
