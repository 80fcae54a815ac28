import { best, countTo, total } from '@shared/lists'

/** A tile's minimum size. */
const TILE_EMS = { width: 14.5, height: 3.05 }
/** The height at which a tile has room for a second line of conditions. */
const ROOMY_EMS = 3.65
const LARGEST_SHARE = 1 / 12

export interface BoardLayout {
  rows: number
  /** The number of columns of each list. */
  columns: number[]
  fontSize: number
  stateLines: number
}

/** Lays out lists of these lengths side by side, in the rows and columns that allow the largest font. */
export function boardFor(
  lengths: number[],
  { width, height }: { width: number; height: number },
): BoardLayout {
  const boards = countTo(Math.max(1, ...lengths)).map((rows) => {
    const columns = lengths.map((length) => Math.ceil(length / rows))
    const fontSize = Math.min(
      width / total(columns) / TILE_EMS.width,
      height / rows / TILE_EMS.height,
      height * LARGEST_SHARE,
    )
    // Even out the rows, so that no column is left with a single tile.
    const evened = Math.max(1, ...lengths.map((length) => Math.ceil(length / Math.ceil(length / rows))))
    return { rows: evened, columns, fontSize, stateLines: height / evened / fontSize >= ROOMY_EMS ? 2 : 1 }
  })
  // On a tie, prefer fewer columns, which read more like a turn order.
  return (
    best(boards.reverse(), ({ fontSize }) => fontSize) ?? { rows: 1, columns: [], fontSize: 0, stateLines: 1 }
  )
}
