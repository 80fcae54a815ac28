import { memoryOf, type FighterOf } from '../fight/fighter'
import type { Game } from '../fight/scene'
import { carrierOf } from '../vehicles/aboard'
import type { Facing } from '../vehicles/schema'
import { mapOf } from './map-rules'
import type { Default } from './positions'

/** The side of the vehicle that is turned to the attacker. */
export function facingTowards<G extends Game>(
  vehicle: FighterOf<G>,
  attacker: FighterOf<G>,
): Default<Facing> {
  const initial = mapOf(vehicle)?.facingTowards(vehicle, attacker)
  if (initial) return { initial, memory: undefined }
  return { initial: 'front', memory: memoryOf(vehicle, 'facing', carrierOf(attacker).id) }
}
