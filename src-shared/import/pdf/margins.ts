import { groupBy } from '../../lists'
import { hasLabel } from './labels'
import { centreOf, isBold, isLong, leadsTo, leftOf, rightOf, rowsOf, textOf } from './runs'
import type { PdfPage, RunGroup } from './runs'

// Removes what stands in a page's margins: running heads, page numbers and tabs.

export interface PhrasedPage extends Omit<PdfPage, 'runs'> {
  phrases: RunGroup[]
}

/** The share of the page, from each edge, that may be margin. */
const MARGIN = 0.12
/** In ems, between a margin's baseline and the text's. */
const CLEARANCE = 1.8
/** A running head may have a second line, such as a buyer's name. */
const MOST_ROWS = 2
const PAGE_NUMBER = /^[-–—[( ]*(?:page |стр\.? )?\d{1,4}(?: ?(?:of|из|\/) ?\d{1,4})?[-–—\]) ]*$/i
const CHAPTER = /^(?:chapter|глава) |^[IVX]{1,5}: |^\d{1,4} ?[|•·]|[|•·] ?\d{1,4}$/i

interface EdgeRow {
  page: PhrasedPage
  phrases: RunGroup[]
  text: string
  y: number
  isTop: boolean
}

/** The outermost rows at the top or the bottom, if a gap parts them from the text. */
function edgeRows(page: PhrasedPage, isTop: boolean, bodySize: number): EdgeRow[] {
  const all = rowsOf(page.phrases)
  const rows = isTop ? all : all.toReversed()
  const count = rows.slice(0, MOST_ROWS).findLastIndex(([{ y }], index) => {
    const gap = Math.abs(y - (rows[index + 1]?.[0].y ?? Infinity))
    return (isTop ? y : page.height - y) < MARGIN * page.height && gap > CLEARANCE * bodySize
  })
  return rows
    .slice(0, count + 1)
    .map((phrases) => ({ page, phrases, text: textOf(phrases), y: phrases[0].y, isTop }))
}

/** A row that is on no other page, or whose page is the only one, has only its looks to go by. */
function looksLikeMargin({ page, phrases, text, y, isTop }: EdgeRow, bodySize: number): boolean {
  const [first] = phrases
  if (!first || CHAPTER.test(text)) return true
  const isOutermost = (isTop ? y : page.height - y) < 0.08 * page.height
  if (PAGE_NUMBER.test(text)) return isOutermost || !isTop
  if (!isOutermost || first.size > 1.1 * bodySize || hasLabel(text)) return false
  if (phrases.filter((each) => PAGE_NUMBER.test(each.text)).length === 1) return !isTop || !isBold(first)
  return phrases.length === 1 && !isBold(first) && Math.abs(centreOf(first) - page.width / 2) < bodySize
}

function runningRows(pages: PhrasedPage[], bodySize: number): EdgeRow[] {
  const rows = pages.flatMap((page) => [true, false].flatMap((isTop) => edgeRows(page, isTop, bodySize)))
  // Headings such as "Guard 1" and "Guard 2" differ as running heads with page numbers do, but are bold or large.
  const keyOf = ({ text, y, phrases }: EdgeRow): string => {
    const isPlain = phrases.some((each) => !isBold(each) && each.size <= 1.1 * bodySize)
    return `${Math.round(y / 3)} ${(isPlain ? text.replace(/^\d+|\d+$/g, '') : text).replaceAll(' ', '')}`
  }
  const isWorded = ({ text }: EdgeRow): boolean => /^\d{0,4}\P{N}*\p{L}{3}/u.test(text) && !hasLabel(text)
  // A stat block's own line may well end two pages, but it does not stand beyond the text of all the others.
  const edge = new Set(rows.flatMap(({ phrases }) => phrases))
  const body = pages.flatMap(({ phrases }) => phrases.filter((each) => !edge.has(each) && isLong(each)))
  const top = body.reduce((least, { y }) => Math.min(least, y), Infinity)
  const bottom = body.reduce((most, { y }) => Math.max(most, y), 0)
  const isRunning = (group: EdgeRow[]): boolean =>
    group.length > 3 || (group.length > 1 && group.every(({ y }) => y < top || y > bottom))
  return groupBy(rows, keyOf).flatMap((group) =>
    group.filter((row) => (isRunning(group) && isWorded(row)) || looksLikeMargin(row, bodySize)),
  )
}

/** Words at the side of the page, clear of the text and not part of any of its lines. */
function tabsOf({ phrases, width }: PhrasedPage): RunGroup[] {
  const long = phrases.filter(isLong)
  const margin = (long.length > 0 ? MARGIN : MARGIN / 2) * width
  const [from, to] = [Math.min(leftOf(long), margin), Math.max(rightOf(long), width - margin)]
  const inOrder = phrases.toSorted((a, b) => a.order - b.order)
  return inOrder.filter((phrase, index) => {
    const [before, after] = [inOrder[index - 1], inOrder[index + 1]]
    const isInLine = (before && leadsTo(before, phrase)) || (after && leadsTo(phrase, after))
    return !isInLine && (phrase.right < from || phrase.left > to)
  })
}

export function withoutMargins(pages: PhrasedPage[], bodySize: number): PhrasedPage[] {
  const without = (some: PhrasedPage[], dropped: Set<RunGroup>): PhrasedPage[] =>
    some.map((page) => ({ ...page, phrases: page.phrases.filter((each) => !dropped.has(each)) }))
  const inner = without(pages, new Set(runningRows(pages, bodySize).flatMap(({ phrases }) => phrases)))
  return without(inner, new Set(inner.flatMap(tabsOf)))
}
