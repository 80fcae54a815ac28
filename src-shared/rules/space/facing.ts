import { memoryOf, type FighterOf } from '../fight/fighter'
import type { Game } from '../fight/scene'
import type { Facing } from '../vehicles/schema'
import type { Default } from './positions'

/** The side of the vehicle that is turned to the attacker. */
export function facingTowards<G extends Game>(
  vehicle: FighterOf<G>,
  attacker: FighterOf<G>,
): Default<Facing> {
  return { initial: 'front', memory: memoryOf(vehicle, 'facing', attacker.id) }
}
