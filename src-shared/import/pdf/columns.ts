import { best, groupBy, total } from '../../lists'
import { isLong, leadsTo, leftOf, rowsOf, type RunGroup } from './runs'

// Cuts a page into columns, in reading order. Whatever crosses a gutter, such as a title or a wide table, parts
// the columns above it from those below.

/** In ems. */
const NARROWEST_GUTTER = 0.7
/** These two bound the work on a page of scattered text, such as a map. */
const MOST_GUTTERS_TRIED = 12
const MOST_CUTS = 5

/** Consecutive rows: two columns, or one if `right` is empty. */
interface Band {
  left: RunGroup[]
  right: RunGroup[]
}

/** The edges at which the most text starts. */
function likelyGutters(phrases: RunGroup[]): number[] {
  const widthOf = (group: RunGroup[]): number => total(group.map(({ left, right }) => right - left))
  return groupBy(phrases, ({ left }) => Math.round(left / 2))
    .sort((a, b) => widthOf(b) - widthOf(a))
    .slice(0, MOST_GUTTERS_TRIED)
    .map(leftOf)
}

/**
 * The phrases at which the writing steps across `x` with no return to the top. A table's does, whether it is written
 * by rows or by columns, and that of two columns of text does not.
 */
function stepsAcross(inOrder: RunGroup[], x: number): Set<RunGroup> {
  const steps = inOrder.flatMap((next, index) => {
    const phrase = inOrder[index - 1]
    if (!phrase || phrase.left >= x || next.left < x) return []
    const isNear = next.left - phrase.right < 10 * next.size || inOrder[index - 2]?.y === next.y
    const isNextCell =
      isNear && Math.abs(phrase.y - next.y) < 2.5 * next.size && !isLong(phrase) && !isLong(next)
    return isNextCell || leadsTo(phrase, next) ? [phrase, next] : []
  })
  return new Set(steps)
}

function bandOf(rows: RunGroup[][], x: number, steps: Set<RunGroup>): Band {
  const all = rows.flat()
  const [left, right] = [all.filter((each) => each.left < x), all.filter((each) => each.left >= x)]
  const hasLines = (side: RunGroup[]): boolean => side.filter(isLong).length >= 2
  const hasWords = (side: RunGroup[]): boolean => side.some(({ text }) => /\p{L}{3}/u.test(text))
  const areColumns = all.some((each) => steps.has(each))
    ? hasLines(left) && hasLines(right.filter((each) => each.left < x + 2 * each.size))
    : (hasLines(left) || hasLines(right) || isWrittenInTurn(left, right)) && hasWords(left) && hasWords(right)
  return areColumns ? { left, right } : { left: all, right: [] }
}

/** Two short stat blocks may have no long line, but each has several rows of cells and is written whole. */
function isWrittenInTurn(left: RunGroup[], right: RunGroup[]): boolean {
  const hasTable = (side: RunGroup[]): boolean => rowsOf(side).filter((row) => row.length > 1).length >= 2
  const last = left.reduce((most, { lastOrder }) => Math.max(most, lastOrder), 0)
  return right.every(({ order }) => order > last) && hasTable(left) && hasTable(right)
}

/** In ems, between two baselines. */
const STOREY_GAP = 2

/**
 * Splits rows at a clear gap across both columns, if both were written down to it before either went on. That is
 * where a short title stands, or a second pair of boxes starts.
 */
function storeysOf(rows: RunGroup[][], x: number): RunGroup[][][] {
  // The middle one, since a floating box is written out of turn.
  const orderOf = (some: RunGroup[][], isLeft: boolean): number => {
    const lines = some.flat().filter((each) => isLong(each) && each.left < x === isLeft)
    return lines.sort((a, b) => a.order - b.order)[Math.floor(lines.length / 2)]?.order ?? NaN
  }
  const at = rows.findIndex(([first], index) => {
    const gap = (first?.y ?? 0) - (rows[index - 1]?.[0]?.y ?? Infinity)
    if (!first || gap < STOREY_GAP * first.size) return false
    const [above, below] = [rows.slice(0, index), rows.slice(index)]
    const [left, right] = [
      orderOf(above, true),
      above.flat().filter((each) => isLong(each) && each.left >= x),
    ]
    return right.every(({ order }) => order > left) && orderOf(above, false) < orderOf(below, true)
  })
  return at < 0 ? [rows] : [rows.slice(0, at), ...storeysOf(rows.slice(at), x)]
}

function bandsAt(rows: RunGroup[][], inOrder: RunGroup[], edge: number): Band[] {
  // An opening quotation mark or a bold letter may hang a little out of its column.
  const x = edge - 2
  const covers = ({ left, right, size }: RunGroup): boolean =>
    left < x && right > edge - NARROWEST_GUTTER * Math.min(size, 10)
  const steps = stepsAcross(inOrder, x)
  const isWrittenAcross = (row: RunGroup[]): boolean => row.some((each) => steps.has(each))
  const clear = rows.filter((row) => !row.some(covers))
  const shared = clear.filter((row) => row.some(({ left }) => left < x) && row.some(({ left }) => left >= x))
  // Some programs write the whole page row by row, and then the order of writing tells nothing.
  const across = shared.filter(isWrittenAcross)
  const isRowByRow = across.length > shared.length / 2 && across.filter((row) => row.some(isLong)).length > 2
  const crosses = (row: RunGroup[]): boolean => row.some(covers) || (!isRowByRow && isWrittenAcross(row))

  const bands: Band[] = []
  const open: RunGroup[][] = []
  function add({ left, right }: Band): void {
    const last = bands.at(-1)
    if (last?.right.length !== 0 || right.length > 0) bands.push({ left, right })
    else for (const phrase of left) last.left.push(phrase)
  }
  function close(): void {
    for (const storey of storeysOf(open.splice(0), x)) add(bandOf(storey, x, steps))
  }
  for (const row of rows) {
    if (!crosses(row)) open.push(row)
    else {
      close()
      add({ left: [...row], right: [] })
    }
  }
  close()
  return bands
}

export function columnsOf(phrases: RunGroup[], cuts = 0): RunGroup[][] {
  if (phrases.length === 0) return []
  const [rows, inOrder] = [rowsOf(phrases), phrases.toSorted((a, b) => a.order - b.order)]
  const parted = (bands: Band[]): number =>
    total(bands.map(({ left, right }) => (right.length > 0 ? left.length + right.length : 0)))
  const edges = cuts < MOST_CUTS ? likelyGutters(phrases) : []
  const bands = best(
    edges.map((edge) => bandsAt(rows, inOrder, edge)),
    parted,
  )
  if (!bands || parted(bands) === 0) return [phrases]
  return bands.flatMap(({ left, right }) => [...columnsOf(left, cuts + 1), ...columnsOf(right, cuts + 1)])
}
