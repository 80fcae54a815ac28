import { best } from '../../../lists'
import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import type { FighterOf } from '../../fight/fighter'
import { isRunning, required, type Game } from '../../fight/scene'
import { othersOf } from '../../fight/sides'
import { leaveCover } from '../cover'
import { checkPace, LEAST_CHARGE } from '../figures'
import { figureOf } from '../map-rules'
import { lengthOf, stepsBetween } from './geometry'
import { adjacentOnMap, enemiesBeside, footingOf, metresOnMap, touches } from './measure'
import { isOn, keptOn, ringAround } from './placing'
import { routeOf, type Route } from './route'
import type { Figure, Point } from './schema'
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
  if (free || !isRunning(situation)) ctx.heading(say('map.placed', { who }))
  else {
    ctx.heading(say('map.moves', { who, metres: route.metres }), 'map.move')
    warnIfBlocked(route, ctx)
    const reaches = enemiesBeside(mover, { ...from, figure: route.end })
    const leaves = enemiesBeside(mover, from).filter(({ id }) => !reaches.some((each) => each.id === id))
    situation.rules.figures.travel(mover, { ...route, leaves, reaches }, ctx)
    if (situation.rules.isOut(mover)) return
  }
  putAt(mover, route.end, ctx)
}

function warnIfBlocked({ isBlocked }: Route, ctx: Context): void {
  if (isBlocked) ctx.warn('map.move', say('map.through-wall'))
}

export function putAt<G extends Game>(mover: FighterOf<G>, figure: Figure, ctx: Context): void {
  changingZones([mover], ctx, () => {
    if (mover.combatant) mover.combatant.figure = figure
  })
  leaveCover(mover)
}

/** Takes a charger's figure straight to the nearest free place beside its target, and checks the distance. */
export function chargeOnMap<G extends Game>(
  charger: FighterOf<G>,
  target: FighterOf<G>,
  farthest: (charger: FighterOf<G>) => number,
  ctx: Context,
): void {
  const [from, goal] = [footingOf(charger), figureOf(target)]
  if (!from || !goal) return
  const { size } = from.figure
  const taken = othersOf(charger).flatMap((each) => figureOf(each) ?? [])
  const places = Array.from({ length: Math.max(size, goal.size) + 1 }, (_, steps) =>
    ringAround({ ...goal, size }, steps),
  )
    .flat()
    .filter((place) => isOn(from.map, place) && touches({ ...from, figure: place }, goal))
    .filter((place) => taken.every((other) => stepsBetween(place, other) > 0))
  const end = touches(from, goal) ? from.figure : best(places, (place) => -lengthOf([from.figure, place]))
  if (!end) return
  const route = routeOf(from, [end])
  ctx.tell('map.move', say('map.charges', { metres: route.metres }))
  if (route.metres < LEAST_CHARGE) ctx.warn('map.move', say('map.short-charge', { least: LEAST_CHARGE }))
  checkPace(route, route.cost, farthest(charger), ctx)
  warnIfBlocked(route, ctx)
  putAt(charger, route.end, ctx)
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
