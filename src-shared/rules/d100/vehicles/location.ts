import { say, type Text } from '../../../locales/message'
import type { Context } from '../../fight/context'
import type { Default } from '../../space/positions'
import { FACINGS, type Facing } from '../../vehicles/schema'
import { swapDigits } from '../attack/hit/location'
import { effectOf } from '../attack/quality'
import type { Strike } from '../attack/strike'
import { conditionOn } from '../conditions/active'
import type { Weapon } from '../creature'
import type { Fighter } from '../game'
import { lastingTrouble } from '../gear/carried'
import { D100_DIE } from '../test'
import { isOnTurret } from './guns'
import { VEHICLE_PARTS, type VehiclePart } from './profile'
import { isSecondFamily } from './status'

const RULE = 'vehicle.location'

/** The highest result of each part. */
export const PART_ROLLS: readonly (readonly [number, VehiclePart])[] = [
  [20, 'motive'],
  [60, 'hull'],
  [80, 'weapon'],
  [100, 'turret'],
]

const FACING_OPTIONS = FACINGS.map((value) => ({ value, text: say(`facing.${value}`) }))

export function chooseFacing(
  known: Partial<Default<Facing>> & { text?: Text; rare?: boolean },
  ctx: Context,
): Facing {
  const question = { name: 'facing', rule: 'vehicle.armour', text: say('d100-vehicle.facing') } as const
  return ctx.one({ ...question, initial: 'front', options: FACING_OPTIONS, ...known })
}

/** The first family has no parts, and asks nothing. */
export function choosePart(vehicle: Fighter, ctx: Context): VehiclePart {
  if (!isSecondFamily(vehicle)) return 'hull'
  const options = VEHICLE_PARTS.filter((part) => hasPart(vehicle, part)).map((value) => ({
    value,
    text: say(`vehicle-part.${value}`),
  }))
  return ctx.one({ name: 'part', rule: RULE, text: say('attack.location'), initial: 'hull', options })
}

export function weaponsLeftOn(vehicle: Fighter): Weapon[] {
  return vehicle.creature.weapons.filter((weapon) => lastingTrouble(vehicle, weapon) !== 'destroyed')
}

/** Those that a hit on a weapon can strike. A turret's are hit with the turret. */
export function exposedWeaponsOf(vehicle: Fighter): Weapon[] {
  return weaponsLeftOn(vehicle).filter((weapon) => !isOnTurret(weapon))
}

export function hasPart(vehicle: Fighter, part: VehiclePart): boolean {
  if (part === 'turret') return vehicle.creature.weapons.some(isOnTurret)
  return part !== 'weapon' || exposedWeaponsOf(vehicle).length > 0
}

/** Where the nth hit of a strike lands. */
export function partHit(strike: Strike, n: number, ctx: Context): VehiclePart {
  const { attacker: by, target, weapon, roll, calledPart } = strike
  if (!isSecondFamily(target) || effectOf(by, weapon, 'area')) return 'hull'
  const spec = { name: 'part', rule: RULE, text: say('attack.location'), dice: D100_DIE, by } as const
  const rolled = (): VehiclePart => {
    const result = n === 1 && roll ? swapDigits(roll) : ctx.roll(spec).total
    return PART_ROLLS.find(([highest]) => result <= highest)?.[1] ?? 'hull'
  }
  const part = (n === 1 && calledPart) || rolled()
  return hasPart(target, part) ? part : 'hull'
}

/** The armour that a hit on this part meets, coming from `facing`. */
export function facingMet(vehicle: Fighter, part: VehiclePart, facing: Facing): Facing {
  if (part !== 'turret') return facing
  return conditionOn(vehicle, 'turret-holed') ? 'rear' : 'front'
}
