import { conditionsOf } from '../../fight/timer'
import { isShutIn } from '../../vehicles/aboard'
import { highestStanding } from '../abilities/creature/standing'
import type { Fighter } from '../game'

export function fearRating(fighter: Fighter): number {
  const gained = conditionsOf(fighter).map(({ id, value = 0 }) => (id === 'fearsome' ? value : 0))
  return Math.max(highestStanding(fighter, 'fearsome', 'rating'), ...gained)
}

/** Nobody fears what they have not seen. */
export function visibleFear(fighter: Fighter): number {
  return fighter.combatant?.hidden || isShutIn(fighter) ? 0 : fearRating(fighter)
}
