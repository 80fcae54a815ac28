import { TACTICS, type AnyFighter } from '../games'
import { isVehicle, occupantsOf, vehicleOf } from '../vehicles/aboard'
import type { AttackValues } from './attack-values'

// How the forecast plays those who are in a vehicle.

/** An attack that does less than this on average can only scratch a vehicle, by luck. */
const LEAST_HARM = 0.25

function soundVehicleOf(fighter: AnyFighter): AnyFighter | undefined {
  const vehicle = vehicleOf(fighter)
  return vehicle && !vehicle.situation.rules.isOut(vehicle) ? vehicle : undefined
}

/** Those on foot, and the vehicles that the others are in. So an empty vehicle is never attacked. */
export function targetsAmong(enemies: AnyFighter[], vehicles: AnyFighter[]): AnyFighter[] {
  const sound = vehicles.filter((each) => !each.situation.rules.isOut(each))
  const shown = (enemy: AnyFighter): AnyFighter =>
    sound.find(({ id }) => id === enemy.combatant?.aboard?.vehicle) ?? enemy
  return [...new Set(enemies.map(shown))]
}

/** Leaves out the vehicles that the actor cannot hurt, unless it has no other target. */
export function worthAttacking(
  actor: AnyFighter,
  targets: AnyFighter[],
  attackValues: AttackValues,
): AnyFighter[] {
  if (targets.length < 2) return targets
  const attacks = attackValues.usableBy(actor)
  const worthy = targets.filter(
    (each) =>
      !isVehicle(each) ||
      attacks.some((attack) => attackValues.expectedHarm(attack, actor, each) >= LEAST_HARM),
  )
  return worthy.length > 0 ? worthy : targets
}

/** Whoever can fire one of the vehicle's weapons stays in it, and so does their driver. */
export function staysAboard(occupant: AnyFighter, attackValues: AttackValues): boolean {
  const vehicle = soundVehicleOf(occupant)
  if (!vehicle) return false
  const isGunner = (each: AnyFighter): boolean =>
    !TACTICS[each.situation.options.system].isDown(each) &&
    attackValues.attacksOf(each).some((attack) => attack.mounted && attack.usable(each))
  return (occupant.combatant?.aboard?.seat === 'driver' ? occupantsOf(vehicle) : [occupant]).some(isGunner)
}
