import { say } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import type { Term } from '../../fight/step'
import { vehicleOf } from '../../vehicles/aboard'
import { conditionOn, nameOfCondition } from '../afflict'
import type { Strike } from '../attack/strike'
import type { Fighter } from '../game'
import type { TestTags } from '../test'
import { activeFaults } from './faults'
import { fireMount } from './mounts'
import { isMoving, isShut } from './stats'
import { vehicleTrait } from './traits'

// What being aboard does to a fighter's own tests and attacks.

const RULE = 'vehicle.wng-attack'

export const BREAKNECK_WRATH_DICE = 3

type Attack = Pick<Strike, 'attacker' | 'target' | 'weapon'>

/** The vehicle that an attack is made out of. One at someone in the same vehicle is not. */
function firedFrom({ attacker, target }: Attack): Fighter | undefined {
  const vehicle = vehicleOf(attacker)
  return vehicle?.id === target.combatant?.aboard?.vehicle ? undefined : vehicle
}

function hindranceOf(vehicle: Fighter): Term[] {
  const label = say('status.gains', { who: vehicle.name, what: say('wng.condition.hindered') })
  return term(label, conditionOn(vehicle, 'hindered')?.value, 'vehicle.wng-damage')
}

export function dnFromAboard(attack: Attack): Term[] {
  const vehicle = firedFrom(attack)
  if (!vehicle) return []
  const { mount } = attack.weapon
  const jolts = isMoving(vehicle) && !vehicleTrait(vehicle, 'gyro-stabilised')
  return [
    ...term(say('wng.condition.moving'), jolts && (mount ? 1 : 2), RULE),
    ...(mount ? hindranceOf(vehicle) : []),
  ]
}

export function diceFromAboard(attack: Attack): Term[] {
  const vehicle = firedFrom(attack)
  const steadied = vehicle && conditionOn(vehicle, 'steadied')
  return term(say('wng.condition.steadied'), steadied?.value, 'vehicle.wng-manoeuvres')
}

/** What the state of a vehicle adds to the DN of its pilot's Pilot tests. */
export function dnToSteer(tester: Fighter, { of }: TestTags): Term[] {
  const vehicle = tester.combatant?.aboard?.seat === 'driver' && of?.includes('pilot') && vehicleOf(tester)
  if (!vehicle) return []
  const faults = activeFaults(vehicle).flatMap((each) =>
    (each.fault?.effects ?? []).flatMap((effect) =>
      term(nameOfCondition(each), effect.type === 'dnPenalty' && effect.value, 'vehicle.wng-damage'),
    ),
  )
  return [...faults, ...hindranceOf(vehicle)]
}

export function ridesAtBreakneck(fighter: Fighter): boolean {
  const vehicle = vehicleOf(fighter)
  return vehicle !== undefined && conditionOn(vehicle, 'breakneck') !== undefined
}

export function attackFromAboard(attack: Attack, ctx: Context): void {
  const { attacker, target, weapon } = attack
  const vehicle = firedFrom(attack)
  if (vehicle && !weapon.mount && isShut(vehicle) && target.id !== vehicle.id)
    ctx.warn('vehicle.wng-traits', say('wng-vehicle.shut-in', { who: attacker.name }))
  if (weapon.mount && weapon.twin) ctx.tell(RULE, say('wng-vehicle.twin-wrath'))
  fireMount(attacker, weapon, ctx)
}
