import { countTo, total } from '../../../lists'
import {
  centreOf,
  distanceToSegment,
  isClear,
  lengthOf,
  segmentsOf,
  wholeMetres,
  type Segment,
} from './geometry'
import { facingAlong } from './facing'
import type { Footing } from './measure'
import type { Figure, Point, Zone } from './schema'
import { zonesUnder } from './terrain'

/** A figure's way across the map, measured. */
export interface Route {
  /** A vehicle ends facing the way that it last went. */
  end: Figure
  metres: number
  /** The metres, with those of difficult ground counted twice. */
  cost: number
  /** It passes through a wall or a shut door. */
  isBlocked: boolean
  /** Every zone that it sets foot in. */
  zones: Zone[]
}

/** The places that a figure passes in a straight line, the last included. */
export function placesAlong([from, to]: Segment, size: number): Figure[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  const steps = Math.max(Math.abs(dx), Math.abs(dy))
  return countTo(steps).map((step) => ({
    x: from.x + Math.round((dx * step) / steps),
    y: from.y + Math.round((dy * step) / steps),
    size,
  }))
}

/** A leg that ends on a wall counts, or the next leg could leave by the wall's other side. */
function meetsWall([from, to]: Segment, size: number, walls: Segment[]): boolean {
  const end = centreOf({ ...to, size })
  return (
    !isClear([centreOf({ ...from, size }), end], walls) ||
    walls.some((wall) => distanceToSegment(end, wall) < 1e-9)
  )
}

/** `path` holds the figure's place at each waypoint, and then at the end. */
export function routeOf({ figure, map, terrain }: Footing, path: readonly Point[]): Route {
  const { size } = figure
  const legs = segmentsOf([figure, ...path]).filter((leg) => lengthOf(leg) > 0)
  const steps = legs.flatMap((leg) =>
    placesAlong(leg, size).map((place, _, { length }) => ({
      cells: lengthOf(leg) / length,
      zones: zonesUnder(place, terrain),
    })),
  )
  const metresOf = (cells: number[]): number => wholeMetres(total(cells) * map.metres)
  const last = legs.at(-1)
  const { x, y } = last?.[1] ?? figure
  return {
    end: { ...figure, x, y, ...(last && figure.facing !== undefined && { facing: facingAlong(last) }) },
    metres: metresOf(legs.map(lengthOf)),
    cost: metresOf(steps.map(({ cells, zones }) => (zones.includes('difficult') ? 2 * cells : cells))),
    isBlocked: legs.some((leg) => meetsWall(leg, size, terrain.walls)),
    zones: [...new Set(steps.flatMap(({ zones }) => zones))],
  }
}
