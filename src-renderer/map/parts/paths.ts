import { centreOf, pointAt, radians } from '@shared/rules/space/map/geometry'
import type { Outline } from '@shared/rules/space/map/outline'
import type { Figure, Point } from '@shared/rules/space/map/schema'

/** SVG path data for a polyline. */
export function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`
}

/** `cell` is the side of a cell, in metres. */
export function pathAround({ origin, metres, cone }: Outline, cell: number): string {
  const radius = metres / cell
  const arcTo = (angle: number): string => {
    const { x, y } = pointAt(origin, angle, radius)
    return `A${radius} ${radius} 0 0 1 ${x} ${y}`
  }
  if (!cone) return `${pathThrough([pointAt(origin, 0, radius)])}${arcTo(Math.PI)}${arcTo(0)}Z`
  return `${pathThrough([origin, pointAt(origin, cone.bearing - cone.spread, radius)])}${arcTo(cone.bearing + cone.spread)}Z`
}

/** A chevron that points the way that a figure faces. */
export function pathOfFront(figure: Figure): string {
  const at = (degrees: number): Point =>
    pointAt(centreOf(figure), radians((figure.facing ?? 0) + degrees), figure.size * 0.3)
  return pathThrough([at(-80), at(0), at(80)])
}
