import { clamp } from '../../../lists'
import { centreOf, type Box } from './geometry'
import type { Figure, Point } from './schema'

/** In cells. With more than `MOST` on a TV, a figure cannot be read from across the room. */
const [LEAST, MOST] = [
  { x: 20, y: 12 },
  { x: 24, y: 16 },
]
/** A frame's edges lie on multiples of this, so that it stays still through most moves. */
const STEP = 2

/** The part of `bounds` that holds the figures. If they are too far apart for that, the part around `acting`. */
export function frameOn(figures: readonly Figure[], acting: Figure | undefined, bounds: Box): Box {
  if (figures.length === 0) return bounds

  function span(axis: keyof Point, first: number, last: number): [number, number] {
    if (last - first <= MOST[axis]) return [first, last]
    const low = STEP * Math.floor((Math.min(...figures.map((each) => each[axis])) - 1) / STEP)
    const high = STEP * Math.ceil((Math.max(...figures.map((each) => each[axis] + each.size)) + 1) / STEP)
    const length = Math.min(clamp(high - low, LEAST[axis], acting ? MOST[axis] : Infinity), last - first)
    const wanted =
      acting && length < high - low
        ? clamp(STEP * Math.round((centreOf(acting)[axis] - length / 2) / STEP), low, high - length)
        : (low + high - length) / 2
    const start = clamp(wanted, first, last - length)
    return [start, start + length]
  }

  const [left, right] = span('x', bounds.left, bounds.right)
  const [top, bottom] = span('y', bounds.top, bounds.bottom)
  return { left, top, right, bottom }
}
