import { best, countTo, total } from '@shared/lists'

/** A tile's least size, and the largest type worth having. */
const TILE_EMS = { width: 14.5, height: 3.05 }
/** The height at which a tile has room for a second line of conditions. */
const ROOMY_EMS = 3.65
const LARGEST_SHARE = 1 / 12

export interface Board {
  rows: number
  /** For each list. */
  columns: number[]
  fontSize: number
  stateLines: number
}

/** The rows and columns that give lists of these lengths, side by side, the largest type. */
export function boardFor(lengths: number[], { width, height }: { width: number; height: number }): Board {
  const boards = countTo(Math.max(1, ...lengths)).map((rows) => {
    const columns = lengths.map((length) => Math.ceil(length / rows))
    const fontSize = Math.min(
      width / total(columns) / TILE_EMS.width,
      height / rows / TILE_EMS.height,
      height * LARGEST_SHARE,
    )
    // Shared out evenly, so that no column is left with one straggler.
    const evened = Math.max(1, ...lengths.map((length) => Math.ceil(length / Math.ceil(length / rows))))
    return { rows: evened, columns, fontSize, stateLines: height / evened / fontSize >= ROOMY_EMS ? 2 : 1 }
  })
  // Of two as good, the one with fewer columns reads more like an order.
  return (
    best(boards.reverse(), ({ fontSize }) => fontSize) ?? { rows: 1, columns: [], fontSize: 0, stateLines: 1 }
  )
}
