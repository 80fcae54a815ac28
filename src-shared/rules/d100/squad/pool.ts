import { clamp } from '../../../lists'
import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { everyone } from '../../fight/fighter'
import type { PoolView } from '../../fight/rule-set'
import { conditionOn, isOut } from '../conditions/active'
import type { D100, D100Situation, Fighter } from '../game'

export const RULE = 'd100.cohesion'

export function hasCohesion({ options }: D100Situation): boolean {
  return options.cohesion === 'on'
}

export function sharesPool({ situation, state, side }: Fighter): boolean {
  return hasCohesion(situation) && state.marine === true && side === 'party'
}

export function isInSquadMode(fighter: Fighter): boolean {
  return sharesPool(fighter) && conditionOn(fighter, 'squad-mode') !== undefined
}

/** The party's Marines who still stand, the leader first. If the leader is gone, the next takes that place. */
export function squadOf(situation: D100Situation): Fighter[] {
  return everyone(situation)
    .filter((each) => sharesPool(each) && !isOut(each))
    .sort((a, b) => Number(b.state.leader ?? false) - Number(a.state.leader ?? false))
}

export function cohesionOf({ scene }: D100Situation): { value: number; max: number } {
  const { cohesion = 0, cohesionAtStart = 0 } = scene.world.pools
  return { value: cohesion, max: cohesionAtStart }
}

export function changeCohesion(situation: D100Situation, by: number, ctx: Context): void {
  const { value: from, max } = cohesionOf(situation)
  const to = clamp(from + by, 0, max)
  situation.scene.world.pools.cohesion = to
  if (to !== from) ctx.report(RULE, say('squad.pool-moves', { from, to }), by < 0 ? 'harm' : 'good')
}

export function pools(situation: D100Situation): PoolView<D100>[] {
  if (!hasCohesion(situation)) return []
  const [raise, lower] = [
    { type: 'downtime', id: 'regain-cohesion' },
    { type: 'downtime', id: 'lose-cohesion' },
  ] as const
  return [{ text: say('squad.cohesion'), rule: RULE, side: 'party', ...cohesionOf(situation), raise, lower }]
}
