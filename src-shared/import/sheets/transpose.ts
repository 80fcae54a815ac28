import { isProfile, mapColumns } from './columns'

/** A sheet with more rows than this is not one creature per column. */
const MAX_ROWS = 200
/** How many columns from the left are searched for the labels. */
const MAX_LABEL_COLUMN = 30

/** Transposes a sheet that has a creature in each column. Undefined for any other sheet. */
export function transpose(sheet: string[][]): string[][] | undefined {
  const filled = sheet.filter((cells) => cells.some((cell) => cell.trim()))
  // A row of one cell above the names is a title.
  const rows = filled.slice(
    Math.max(
      0,
      filled.findIndex((cells) => cells.filter((cell) => cell.trim()).length > 1),
    ),
  )
  if (rows.length > MAX_ROWS) return undefined
  const columnAt = (index: number): string[] => rows.map((cells) => cells[index] ?? '')
  // A repeated Name or Wounds means stat blocks under one another, not a column of labels.
  const isLabels = (index: number): boolean => {
    const columns = mapColumns(columnAt(index))?.columns ?? []
    return (
      ['name', 'wounds'].every((key) => columns.filter((each) => each === key).length <= 1) &&
      columns.includes('name')
    )
  }
  const width = Math.max(0, ...rows.map(({ length }) => length))
  const labels = Array.from({ length: Math.min(width, MAX_LABEL_COLUMN) }).findIndex((_, index) =>
    isLabels(index),
  )
  if (labels < 0) return undefined
  const columns = Array.from({ length: width }, (_, index) => columnAt(index))
  // Move the column of labels to the front, so that it becomes the header row.
  columns.unshift(...columns.splice(labels, 1))
  return columns.some(isProfile) ? columns : undefined
}
