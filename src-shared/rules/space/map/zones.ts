import type { Context } from '../../fight/context'
import { everyone, type FighterOf } from '../../fight/fighter'
import { isRunning, type Game, type Situation } from '../../fight/scene'
import { footingOf } from './measure'
import type { Zone } from './schema'
import { zonesUnder } from './terrain'

/** Makes a change to the map, and starts or stops the hazard of each zone that it puts these fighters in or out of. */
export function changingZones<G extends Game>(
  fighters: FighterOf<G>[],
  ctx: Context,
  change: () => void,
): void {
  const before = fighters.map(zonesOf)
  change()
  for (const [index, each] of fighters.entries()) {
    const { rules } = each.situation
    const [was = [], is] = [before[index], rules.isOut(each) ? [] : zonesOf(each)]
    for (const zone of was) if (!is.includes(zone)) rules.figures.leave(each, zone, ctx.at(zone, each.id))
    for (const zone of is) if (!was.includes(zone)) rules.figures.enter(each, zone, ctx.at(zone, each.id))
  }
}

/** Starts the hazards of those who have just come into play inside a zone: as the fight starts, or as they join it. */
export function exposeNewcomers<G extends Game>(
  before: Situation<G>,
  after: Situation<G>,
  ctx: Context,
): void {
  if (!before.scene.fight?.encounter.map) return
  const present = new Set(isRunning(before) ? everyone(before).map(({ id }) => id) : [])
  for (const each of everyone(after)) {
    if (present.has(each.id) || after.rules.isOut(each)) continue
    for (const zone of zonesOf(each)) after.rules.figures.enter(each, zone, ctx.at(zone, each.id))
  }
}

/** None in a fight that is only planned, since its characters may be busy in another. */
function zonesOf<G extends Game>(fighter: FighterOf<G>): Zone[] {
  const footing = isRunning(fighter.situation) && footingOf(fighter)
  return footing ? zonesUnder(footing.figure, footing.terrain) : []
}
