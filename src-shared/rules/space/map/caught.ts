import type { Context } from '../../fight/context'
import type { FighterOf } from '../../fight/fighter'
import { required, type Game } from '../../fight/scene'
import { isShutIn, vehicleOf } from '../../vehicles/aboard'
import type { Area } from '../areas'
import { figureOf } from '../map-rules'
import { bearingOf, centreOf, crossing, lineBetween, pointAt, radians } from './geometry'
import { adjacentOnMap, footingOf, inSightOnMap, metresOnMap, type Footing } from './measure'
import { catches, type Outline } from './outline'

const CONE_DEGREES = 30
/** In cells: how far short of a wall a scattered blast lands. */
const REBOUND = 0.25

/** Shows an area on the map, and returns the candidates whom it touches. */
export function caughtIn<G extends Game>(
  area: Area<G>,
  candidates: readonly FighterOf<G>[],
  ctx: Context,
): FighterOf<G>[] {
  const source = area.shape === 'cone' ? area.from : area.centre
  const footing = required(footingOf(source), 'figure')
  const outline = area.metres === undefined ? undefined : outlineOf(area, area.metres, footing)
  if (outline) ctx.outline(outline)

  // A hull keeps out whatever does not start inside it.
  const inside = area.shape === 'radius' ? vehicleOf(source)?.id : undefined
  const reachable = candidates.filter((each) => !isShutIn(each) || vehicleOf(each)?.id === inside)
  return reachable.filter((each) => {
    if (area.shape === 'cone' && each.id === area.towards.id) return true
    // With no size given, an area is whatever is in reach.
    if (!outline) return area.shape !== 'cone' && adjacentOnMap(source, each)
    if (area.shape === 'radius') return isInRadius(source, each, area.metres ?? 0)
    const figure = figureOf(each)
    return figure && catches(outline, figure, footing)
  })
}

function isInRadius<G extends Game>(centre: FighterOf<G>, other: FighterOf<G>, metres: number): boolean {
  if (adjacentOnMap(centre, other)) return true
  return (metresOnMap(centre, other) ?? Infinity) <= metres && inSightOnMap(centre, other) === true
}

function outlineOf<G extends Game>(
  area: Area<G>,
  metres: number,
  { figure, map, terrain }: Footing,
): Outline {
  if (area.shape === 'cone') {
    const line = lineBetween(figure, figureOf(area.towards) ?? figure)
    return {
      origin: line[0],
      metres,
      cone: { bearing: bearingOf(line), spread: radians((area.degrees ?? CONE_DEGREES) / 2) },
    }
  }
  const mark = centreOf(figure)
  if (area.shape === 'path')
    return { origin: mark, metres, cone: { bearing: radians(area.degrees - 90), spread: 0 } }
  if (area.shape === 'radius') return { origin: mark, metres: metres + ((figure.size - 1) / 2) * map.metres }
  if (!area.scattered) return { origin: mark, metres }
  const { by, degrees } = area.scattered
  const bearing = bearingOf([centreOf(figureOf(by) ?? figure), mark]) + radians(degrees)
  const cells = area.scattered.metres / map.metres
  const flight = [mark, pointAt(mark, bearing, cells)] as const
  const stops = terrain.walls
    .flatMap((wall) => crossing(flight, wall) ?? [])
    .map((share) => share * cells - REBOUND)
  return { origin: pointAt(mark, bearing, Math.max(0, Math.min(cells, ...stops))), metres }
}
