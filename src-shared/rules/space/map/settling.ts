import { best, countTo } from '../../../lists'
import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { everyone, fighterById, isPresent, type FighterOf } from '../../fight/fighter'
import { isRunning, type Game, type Situation } from '../../fight/scene'
import { isShutIn, vehicleOf } from '../../vehicles/aboard'
import { centreOf, lengthOf } from './geometry'
import { adjacentOnMap, enemiesBeside, footingOf, metresOnMap } from './measure'
import { keptOn, setOut, usualSize } from './placing'
import { changingZones, updateHazards, zonesOf } from './zones'

/** Brings the map up to date with whatever an action has done. */
export function settleMap<G extends Game>(before: Situation<G>, after: Situation<G>, ctx: Context): void {
  for (const combatant of Object.values(after.scene.fight?.combatants ?? {}))
    if (combatant.aboard && isPresent(after, combatant.aboard.vehicle)) delete combatant.figure
  setOut(after)
  if (!before.scene.fight?.encounter.map) return

  const earlier = new Map(everyone(before).map((each) => [each.id, each]))
  for (const is of everyone(after)) {
    const was = earlier.get(is.id)
    // As the fight starts, or as it joins the fight, it may already stand in a zone.
    if (!was || !isRunning(before)) updateHazards(is, [], ctx)
    else if (was.combatant?.aboard?.vehicle !== is.combatant?.aboard?.vehicle) {
      warnIfBoardsFromAfar(was, vehicleOf(is), ctx)
      updateHazards(is, zonesOf(was), ctx)
    } else if (isShutIn(was) !== isShutIn(is)) updateHazards(is, zonesOf(was), ctx)
    if (!was) continue
    followSize(was, is, ctx)
    after.rules.figures.afterAction?.(was, is, ctx)
  }
}

function warnIfBoardsFromAfar<G extends Game>(
  was: FighterOf<G>,
  boarded: FighterOf<G> | undefined,
  ctx: Context,
): void {
  const vehicle = boarded && isPresent(was.situation, boarded.id) && fighterById(was.situation, boarded.id)
  if (!vehicle || adjacentOnMap(was, vehicle) !== false) return
  const what = say('map.out-of-reach', { target: vehicle.name, metres: metresOnMap(was, vehicle) ?? 0 })
  ctx.warn('map.adjacent', say('status.gains', { who: was.name, what }))
}

/** A figure that the GM has not resized follows its numbers and the grid. One that shrinks stays in its melee. */
function followSize<G extends Game>(was: FighterOf<G>, is: FighterOf<G>, ctx: Context): void {
  const [old, now] = [footingOf(was), is.combatant?.figure && footingOf(is)]
  if (!old || !now || is.situation.rules.isOut(is)) return
  const [{ figure, map }, size] = [now, usualSize(is, now.map)]
  const wasUsual = usualSize(was, old.map)
  if (size === wasUsual || figure.size !== wasUsual) return
  const offsets = countTo(Math.max(0, figure.size - size) + 1).map((n) => n - 1)
  const places = offsets
    .flatMap((dx) =>
      offsets.map((dy) => keptOn(map, { ...figure, x: figure.x + dx, y: figure.y + dy, size })),
    )
    .sort((a, b) => lengthOf([centreOf(a), centreOf(figure)]) - lengthOf([centreOf(b), centreOf(figure)]))
  const place = best(places, (each) => enemiesBeside(is, { ...now, figure: each }).length) ?? figure
  changingZones([is], ctx, () => Object.assign(figure, place))
}
