import { conditionsOf } from '../../fight/timer'
import { highestStanding } from '../abilities/creature/standing'
import type { Fighter } from '../game'

export function fearRating(fighter: Fighter): number {
  const gained = conditionsOf(fighter).map(({ id, value = 0 }) => (id === 'fearsome' ? value : 0))
  return Math.max(highestStanding(fighter, 'fearsome', 'rating'), ...gained)
}
