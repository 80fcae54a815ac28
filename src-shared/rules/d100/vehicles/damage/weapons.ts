import { say } from '../../../../locales/message'
import { formula } from '../../../dice/formula'
import { term, type Context } from '../../../fight/context'
import { pickAtRandom } from '../../../fight/sides'
import { conditionsOf, untilCured } from '../../../fight/timer'
import { isIntact, setTrouble } from '../../attack/weapon-state'
import { afflict } from '../../conditions/afflict'
import type { Weapon } from '../../creature'
import type { Fighter } from '../../game'
import { chance } from '../../test'
import { sufferDice, takeDamage } from '../../wounds/harm'
import { gunnerOf, isOnTurret } from '../guns'
import { weaponsLeftOn } from '../location'
import { RULE, type VehicleCritical } from './critical'
import type { VehicleOp } from './effect'

type WeaponEffect = VehicleOp<'weapon'>

const FAULTS = { locked: 'gun-locked', no_sights: 'gun-sightless', unsafe: 'gun-unsafe' } as const

export function damageWeapons(effect: WeaponEffect, critical: VehicleCritical, ctx: Context): void {
  const { vehicle } = critical
  for (const weapon of weaponsOf(effect, critical, ctx)) damage(vehicle, weapon, effect, ctx.at(weapon.id))
}

function weaponsOf({ which }: WeaponEffect, { vehicle, struck }: VehicleCritical, ctx: Context): Weapon[] {
  const left = weaponsLeftOn(vehicle)
  if (which === 'each') return left
  if (which === 'turret') return left.filter(isOnTurret)
  if (which === 'top') return left.filter((each) => isOnTurret(each) || each.mount === 'pintle')
  if (which === 'random' || !struck.weapon) [struck.weapon] = pickAtRandom(left, vehicle, ctx)
  return left.filter(({ id }) => id === struck.weapon?.id)
}

function damage(vehicle: Fighter, weapon: Weapon, { state, percent }: WeaponEffect, ctx: Context): void {
  if (state === 'locked' || state === 'no_sights' || state === 'unsafe') {
    const fault = { id: FAULTS[state], weapon: weapon.id, cause: weapon.name, value: percent }
    const isKnown = conditionsOf(vehicle).some(({ id, weapon }) => id === fault.id && weapon === fault.weapon)
    if (!isKnown) afflict(vehicle, { ...fault, until: untilCured() }, ctx)
    return
  }
  if (percent !== undefined && !chance(vehicle, { rule: RULE, text: weapon.name, percent }, ctx)) return
  // A jam can be cleared, so it must not take the place of something worse.
  if (state !== 'jammed' || isIntact(vehicle, weapon)) setTrouble(vehicle, weapon, state, RULE, ctx)
}

/** Half the weapon's damage. It goes off inside, so only the gunner's own armour counts. */
export function explodeAmmunition(vehicle: Fighter, weapon: Weapon, ctx: Context): void {
  const [dice, gunner] = [formula(weapon.damage ?? '0'), gunnerOf(vehicle, weapon)]
  const text = say('vehicle-effect.ammo_explodes')
  ctx.report(RULE, say('status.gains', { who: weapon.name, what: text }))
  const from = dice.count > 0 ? ctx.roll({ name: 'damage', rule: RULE, text, dice, by: vehicle }).total : 0
  const half = term(say('d100-vehicle.half'), -Math.floor((from + dice.bonus) / 2), RULE)
  const amount = ctx.sum(RULE, [...term('', dice.bonus, RULE), ...half], dice.count > 0 ? { from } : { text })
  if (gunner) takeShare(gunner, amount, weapon.type, ctx.at(gunner.id))
  takeDamage(vehicle, { amount, type: weapon.type }, ctx.at('hull'))
}

/** Damage that reaches an occupant through the hull. */
export function takeShare(victim: Fighter, bonus: number, type: Weapon['type'], ctx: Context): void {
  const dice = { count: 0, sides: 0, bonus }
  sufferDice(victim, { rule: RULE, text: victim.name, dice, type, armour: true }, ctx)
}
