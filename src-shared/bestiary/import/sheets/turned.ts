import { isProfile, mapColumns } from './columns'

/** No stat block has more lines. */
const MOST_ROWS = 200
/** How far from the left its labels may stand. */
const MARGIN = 30

/** A sheet with a creature in each column, with its columns made rows. Undefined for any other. */
export function turned(sheet: string[][]): string[][] | undefined {
  const filled = sheet.filter((cells) => cells.some((cell) => cell.trim()))
  // A row of one cell above the names is a title.
  const rows = filled.slice(
    Math.max(
      0,
      filled.findIndex((cells) => cells.filter((cell) => cell.trim()).length > 1),
    ),
  )
  if (rows.length > MOST_ROWS) return undefined
  const columnAt = (index: number): string[] => rows.map((cells) => cells[index] ?? '')
  // Stat blocks under one another repeat their labels.
  const isLabels = (index: number): boolean => {
    const columns = mapColumns(columnAt(index))?.columns ?? []
    return (
      ['name', 'wounds'].every((key) => columns.filter((each) => each === key).length <= 1) &&
      columns.includes('name')
    )
  }
  const width = Math.max(0, ...rows.map(({ length }) => length))
  const labels = Array.from({ length: Math.min(width, MARGIN) }).findIndex((_, index) => isLabels(index))
  if (labels < 0) return undefined
  const columns = Array.from({ length: width }, (_, index) => columnAt(index))
  // The labels go first, wherever they stood.
  columns.unshift(...columns.splice(labels, 1))
  return columns.some(isProfile) ? columns : undefined
}
