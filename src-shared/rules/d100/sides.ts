import { everyone } from '../fight/participant'
import { isOut } from './conditions/active'
import type { Fighter } from './game'

/** Everyone else who is still in the fight. */
export function othersOf(fighter: Fighter): Fighter[] {
  return everyone(fighter.table).filter((other) => other.id !== fighter.id && !isOut(other))
}

export function enemiesOf(fighter: Fighter): Fighter[] {
  return othersOf(fighter).filter(({ side }) => side !== fighter.side)
}

export function alliesOf(fighter: Fighter): Fighter[] {
  return othersOf(fighter).filter(({ side }) => side === fighter.side)
}
