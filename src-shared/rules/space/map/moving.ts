import { best } from '../../../lists'
import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import type { FighterOf } from '../../fight/fighter'
import { isRunning, required, type Game } from '../../fight/scene'
import { othersOf } from '../../fight/sides'
import { occupantsOf, vehicleOf } from '../../vehicles/aboard'
import { leaveCover } from '../cover'
import { checkPace, LEAST_CHARGE } from '../figures'
import { figureOf } from '../map-rules'
import { bearingOf, centreOf, lengthOf, pointAt, stepsBetween } from './geometry'
import { adjacentOnMap, enemiesBeside, footingOf, metresOnMap, touches } from './measure'
import { keptOn, placesBeside } from './placing'
import { placesAlong, routeOf, type Route } from './route'
import type { Figure, Point, Zone } from './schema'
import { changingZones } from './zones'

/** `free` puts the figure there at no cost, and draws no attack. */
export interface MoveFigure {
  type: 'move-figure'
  who: string
  path: Point[]
  free: boolean
}

export function moveFigure<G extends Game>(
  mover: FighterOf<G>,
  { path, free }: MoveFigure,
  ctx: Context,
): void {
  const from = required(footingOf(mover), 'figure')
  const { situation, name: who } = mover
  const route = routeOf(
    from,
    path.map((point) => keptOn(from.map, { ...point, size: from.figure.size })),
  )
  if (free || !isRunning(situation)) {
    ctx.heading(say('map.placed', { who }))
    return putAt(mover, { ...from.figure, x: route.end.x, y: route.end.y }, ctx)
  }
  ctx.heading(say('map.moves', { who, metres: route.metres }), 'map.move')
  warnIfBlocked(route, ctx)
  const sharing = othersOn(mover, route.end).map(({ name }) => name)
  if (sharing.length > 0) ctx.warn('map.move', say('map.occupied', { who: sharing }))
  const reaches = enemiesBeside(mover, { ...from, figure: route.end })
  const leaves = enemiesBeside(mover, from).filter(({ id }) => !reaches.some((each) => each.id === id))
  situation.rules.figures.travel(mover, { ...route, leaves, reaches }, ctx)
  if (!situation.rules.isOut(mover)) putAt(mover, route.end, ctx, route.zones)
}

/** Those whose own figures share a cell with this place. */
function othersOn<G extends Game>(mover: FighterOf<G>, place: Figure): FighterOf<G>[] {
  return othersOf(mover).filter(
    ({ combatant }) => combatant?.figure && stepsBetween(place, combatant.figure) === 0,
  )
}

function warnIfBlocked({ isBlocked }: Route, ctx: Context): void {
  if (isBlocked) ctx.warn('map.move', say('map.through-wall'))
}

/** `passed` are the zones on its way. */
export function putAt<G extends Game>(
  mover: FighterOf<G>,
  figure: Figure,
  ctx: Context,
  passed?: Zone[],
): void {
  const place = (): void => void (required(mover.combatant, 'combatant').figure = figure)
  changingZones([mover, ...occupantsOf(mover)], ctx, place, passed)
  leaveCover(mover)
}

/** Throws a figure straight away from another's. It stops at a wall, and short of a place that is taken. */
export function push<G extends Game>(
  victim: FighterOf<G>,
  by: FighterOf<G>,
  metres: number,
  ctx: Context,
): void {
  const [from, source] = [footingOf(victim), figureOf(by)]
  if (!from || !source || vehicleOf(victim) || stepsBetween(source, from.figure) === 0) return
  const { figure, map } = from
  const { x, y } = pointAt(figure, bearingOf([centreOf(source), centreOf(figure)]), metres / map.metres)
  const farthest = keptOn(map, { ...figure, x: Math.round(x), y: Math.round(y) })
  const end = placesAlong([figure, farthest], figure.size).findLast(
    (place) => !routeOf(from, [place]).isBlocked && othersOn(victim, place).length === 0,
  )
  if (end) putAt(victim, { ...figure, ...end }, ctx)
}

/** Takes a charger's figure straight to the nearest free place beside its target, and checks the distance. */
export function chargeOnMap<G extends Game>(
  charger: FighterOf<G>,
  target: FighterOf<G>,
  farthest: (charger: FighterOf<G>) => number,
  ctx: Context,
): void {
  const [from, goal] = [footingOf(charger), footingOf(target)]
  if (!from || !goal || vehicleOf(charger)) return
  const taken = othersOf(charger).flatMap((each) => figureOf(each) ?? [])
  const places = placesBeside(goal, from.figure.size, taken)
  const end = touches(from, goal.figure)
    ? from.figure
    : best(places, (place) => -lengthOf([from.figure, place]))
  if (!end) return
  const route = routeOf(from, [end])
  ctx.tell('map.move', say('map.charges', { metres: route.metres }))
  if (route.metres < LEAST_CHARGE) ctx.warn('map.move', say('map.short-charge', { least: LEAST_CHARGE }))
  checkPace(route, route.cost, farthest(charger), ctx)
  warnIfBlocked(route, ctx)
  putAt(charger, route.end, ctx, route.zones)
}

/** `reach` is a long weapon's, in metres. */
export function warnIfOutOfReach<G extends Game>(
  attacker: FighterOf<G>,
  target: FighterOf<G>,
  reach: number,
  ctx: Context,
): void {
  if (adjacentOnMap(attacker, target) !== false) return
  const metres = metresOnMap(attacker, target) ?? 0
  if (metres > reach) ctx.warn('map.adjacent', say('map.out-of-reach', { target: target.name, metres }))
}
