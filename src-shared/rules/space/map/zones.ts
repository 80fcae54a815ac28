import type { Context } from '../../fight/context'
import type { FighterOf } from '../../fight/fighter'
import { isRunning, type Game } from '../../fight/scene'
import { isShutIn, isVehicle } from '../../vehicles/aboard'
import { footingOf } from './measure'
import type { Zone } from './schema'
import { zonesUnder } from './terrain'

/** Nobody is in a fight that is only planned, since its characters may be busy in another. */
function isAtRisk<G extends Game>(fighter: FighterOf<G>): boolean {
  const { situation } = fighter
  return isRunning(situation) && !isVehicle(fighter) && !isShutIn(fighter)
}

/** The zones whose hazards reach a fighter. */
export function zonesOf<G extends Game>(fighter: FighterOf<G>): Zone[] {
  const footing = isAtRisk(fighter) && footingOf(fighter)
  return footing ? zonesUnder(footing.figure, footing.terrain) : []
}

/** Starts and stops hazards for one who `was` in some zones, and has `passed` through others on the way. */
export function updateHazards<G extends Game>(
  fighter: FighterOf<G>,
  was: Zone[],
  ctx: Context,
  passed: Zone[] = [],
): void {
  const { rules } = fighter.situation
  const is = rules.isOut(fighter) ? [] : zonesOf(fighter)
  const met = rules.isOut(fighter) || !isAtRisk(fighter) ? [] : passed
  for (const zone of new Set([...was, ...met, ...is])) {
    if (!was.includes(zone)) rules.figures.enter(fighter, zone, ctx.at(zone, fighter.id))
    if (!is.includes(zone)) rules.figures.leave(fighter, zone, ctx.at(zone, fighter.id))
  }
}

/** Makes a change to the map, and starts or stops the hazard of each zone that it puts these fighters in or out of. */
export function changingZones<G extends Game>(
  fighters: FighterOf<G>[],
  ctx: Context,
  change: () => void,
  passed?: Zone[],
): void {
  const before = fighters.map(zonesOf)
  change()
  for (const [index, each] of fighters.entries()) updateHazards(each, before[index] ?? [], ctx, passed)
}
