import { best, groupBy, total } from '../../lists'

/** A stretch of text in one font. Lengths are in points, from the page's top left corner. */
export interface Run {
  text: string
  left: number
  right: number
  /** Of the baseline. */
  y: number
  size: number
  font: string
  /** Its place in the page's stream, which mostly follows the flow of the text. */
  order: number
}

export interface PdfPage {
  /** From 1, whatever is printed on it. */
  number: number
  width: number
  height: number
  runs: Run[]
}

/** Runs of one baseline with no more than a space between them: a line of one column, or a table's cell. */
export interface RunGroup extends Run {
  runs: Run[]
  lastOrder: number
}

/** A gap wider than this many ems is more than a space. */
const WIDEST_SPACE = 0.9
/** A narrower gap is kerning. */
const NARROWEST_SPACE = 0.12
/** In ems: about 25 letters, which few cells of a table have. */
const LONG = 12

export const isBold = ({ font }: Run): boolean => /bold|black|heavy|demi|[-,]bd|cmbx/i.test(font)
export const isItalic = ({ font }: Run): boolean => /ital|obli|-it$/i.test(font)
export const isLong = ({ left, right, size }: Run): boolean => right - left >= LONG * size
export const centreOf = ({ left, right }: Run): number => (left + right) / 2
export const leftOf = (runs: Run[]): number => runs.reduce((x, { left }) => Math.min(x, left), Infinity)
export const rightOf = (runs: Run[]): number => runs.reduce((x, { right }) => Math.max(x, right), -Infinity)

/** The size of most of the text. */
export function usualFontSize(runs: Run[]): number {
  const bySize = groupBy(runs, ({ size }) => Math.round(size * 2))
  return best(bySize, (group) => total(group.map(({ text }) => text.length)))?.[0].size ?? 0
}

/** Groups by baseline, from the top down and from left to right. */
export function rowsOf<Item extends Run>(items: Item[]): [Item, ...Item[]][] {
  const rows: [Item, ...Item[]][] = []
  for (const item of items.toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1)
    if (row && item.y - row[0].y <= 0.25 * Math.min(item.size, row[0].size)) row.push(item)
    else rows.push([item])
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left))
}

export function textOf(row: Run[]): string {
  const spaced = row.map((run, index) => {
    const before = row[index - 1]
    return before && run.left - before.right > NARROWEST_SPACE * run.size ? ` ${run.text}` : run.text
  })
  return spaced.join('')
}

export function runGroupsIn(row: Run[]): RunGroup[] {
  const groups: [Run, ...Run[]][] = []
  for (const [index, run] of row.entries()) {
    const before = row[index - 1]
    const isNear = before && run.left - before.right < WIDEST_SPACE * Math.min(run.size, before.size)
    if (isNear) groups.at(-1)?.push(run)
    else groups.push([run])
  }
  return groups.map((runs) => ({
    ...runs[0],
    text: textOf(runs),
    right: rightOf(runs),
    runs,
    lastOrder: (runs.at(-1) ?? runs[0]).order,
  }))
}

/** Splits a run, by default at its spaces. A PDF gives no position inside a run, so each letter is taken to be as wide. */
export function splitRun(run: Run, piece = /\S+/g): Run[] {
  const step = (run.right - run.left) / run.text.length
  return [...run.text.matchAll(piece)].map(({ 0: text, index }) => ({
    ...run,
    text,
    left: run.left + index * step,
    right: run.left + (index + text.length) * step,
  }))
}

/** A drop shadow, an outline or a faked bold prints the same text again, a little aside. */
export function withoutOverprints(runs: Run[]): Run[] {
  const isRepeat = (run: Run, other?: Run): boolean =>
    other !== undefined && run.left - other.left < 0.15 * run.size
  const repeats = new Set(
    groupBy(runs, ({ text }) => text)
      .flatMap(rowsOf)
      .flatMap((row) => row.filter((run, index) => isRepeat(run, row[index - 1]))),
  )
  return runs.filter((run) => !repeats.has(run))
}

/** Whether `next` was written straight after `phrase`, on the same baseline. */
export function leadsTo(phrase: RunGroup, next: RunGroup): boolean {
  return next.order === phrase.lastOrder + 1 && Math.abs(next.y - phrase.y) < 0.5 * next.size
}
