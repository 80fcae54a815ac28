import type { Text } from '../../../../locales/message'
import type { Facing } from '../../../vehicles/schema'
import type { Weapon } from '../../creature'
import type { Fighter } from '../../game'
import type { Critical } from '../../wounds/critical'
import type { NetDamage } from '../../wounds/harm'

export const RULE = 'vehicle.integrity'

/** A row of a vehicle's table, while it is being applied. */
export interface VehicleCritical {
  vehicle: Fighter
  /** The hit that caused it. */
  harm: NetDamage
  facing: Facing
  cause: Text
  /** The weapon that was hit, or that the row has picked. */
  struck: { weapon?: Weapon }
  /** Whom the effects are falling on, under `occupants`. */
  occupant?: Fighter
}

/** The same, for the effects that creatures' tables have too. */
export function asCritical({ vehicle, occupant, cause }: VehicleCritical): Critical {
  return { victim: occupant ?? vehicle, source: vehicle, location: 'body', cause, rule: RULE }
}
