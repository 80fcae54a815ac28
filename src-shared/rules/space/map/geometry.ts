import { clamp, countTo } from '../../../lists'
import type { Figure, Point } from './schema'

export type Segment = readonly [Point, Point]

export interface Box {
  left: number
  top: number
  right: number
  bottom: number
}

export function lengthOf([a, b]: Segment): number {
  return Math.hypot(b.x - a.x, b.y - a.y)
}

/** To the nearest metre, halves up. The allowance keeps a half that floating point has put just under. */
export function wholeMetres(metres: number): number {
  return Math.round(metres + 1e-9)
}

export function segmentsOf(points: readonly Point[]): Segment[] {
  return points.slice(1).map((to, index) => [points[index] ?? to, to])
}

export function boxAround(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)]
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) }
}

/** A ring, which ends at its first corner. */
export function cornersOf({ left, top, right, bottom }: Box): Point[] {
  const first = { x: left, y: top }
  return [first, { x: right, y: top }, { x: right, y: bottom }, { x: left, y: bottom }, first]
}

export function centreOf({ x, y, size }: Figure): Point {
  return { x: x + size / 2, y: y + size / 2 }
}

/** The centres of its cells. */
export function cellsOf({ x, y, size }: Figure): Point[] {
  return countTo(size).flatMap((row) =>
    countTo(size).map((column) => ({ x: x + column - 0.5, y: y + row - 0.5 })),
  )
}

/** Whether the centre of any of the figure's cells is in the box. */
export function standsIn({ x, y, size }: Figure, { left, top, right, bottom }: Box): boolean {
  return x + size - 0.5 >= left && x + 0.5 <= right && y + size - 0.5 >= top && y + 0.5 <= bottom
}

/** The centre of the figure's cell that is nearest to a point. */
export function cellNearest({ x, y, size }: Figure, to: Point): Point {
  return {
    x: clamp(Math.floor(to.x), x, x + size - 1) + 0.5,
    y: clamp(Math.floor(to.y), y, y + size - 1) + 0.5,
  }
}

/** Joins the centres of two figures' nearest cells. Where several are as near, it takes the middle ones. */
export function lineBetween(a: Figure, b: Figure): Segment {
  const middle = (axis: 'x' | 'y'): number =>
    (Math.max(a[axis], b[axis]) + Math.min(a[axis] + a.size, b[axis] + b.size)) / 2
  const between = { x: middle('x'), y: middle('y') }
  return [cellNearest(a, between), cellNearest(b, between)]
}

/** The king's moves from one figure to the other: 1 for neighbours, and 0 if they share a cell. */
export function stepsBetween(a: Figure, b: Figure): number {
  const [from, to] = lineBetween(a, b)
  return Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y))
}

function sideOf(a: Point, b: Point, { x, y }: Point): number {
  return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)
}

/**
 * How far along `line` it meets `wall`, from 0 to 1. Touching the wall's end counts, so that nothing slips through a
 * joint. A line that only starts or ends on the wall does not meet it.
 */
export function crossing([from, to]: Segment, [c, d]: Segment): number | undefined {
  const [start, end] = [sideOf(c, d, from), sideOf(c, d, to)]
  if (start * end >= 0) return undefined
  // Rounding must not depend on the line's direction.
  const [a, b] = (from.x - to.x || from.y - to.y) < 0 ? [from, to] : [to, from]
  return sideOf(a, b, c) * sideOf(a, b, d) <= 0 ? start / (start - end) : undefined
}

export function isClear(line: Segment, walls: readonly Segment[]): boolean {
  return walls.every((wall) => crossing(line, wall) === undefined)
}

export function distanceToSegment(point: Point, [a, b]: Segment): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y]
  const along = clamp(((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1)
  return lengthOf([point, { x: a.x + along * dx, y: a.y + along * dy }])
}

/** In radians, clockwise on screen. */
export function bearingOf([a, b]: Segment): number {
  return Math.atan2(b.y - a.y, b.x - a.x)
}

export function pointAt({ x, y }: Point, bearing: number, cells: number): Point {
  return { x: x + cells * Math.cos(bearing), y: y + cells * Math.sin(bearing) }
}

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180
}
