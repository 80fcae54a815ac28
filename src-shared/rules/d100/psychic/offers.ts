import type { Offer } from '../../fight/rule-set'
import { psyRatingOf } from '../abilities/names/features'
import { isGroup } from '../bodies/body'
import type { Weapon } from '../creature'
import type { D100, Fighter } from '../game'
import { isSpecialist } from '../horde/horde'
import { isPower, powerOf } from './power'

/**
 * Whether the weapon is a power that is focused. A profile in plain numbers is only fired, as a gun is, by a whole
 * horde or by one who has no Psy Rating.
 */
export function isFocused(actor: Fighter, weapon: Weapon): boolean {
  if (!isPower(weapon)) return false
  const isNamedOnly = weapon.damage === null && powerOf(weapon, actor.situation.options).key !== undefined
  const isVolley = isGroup(actor) && !isSpecialist(actor, weapon) && weapon.damage !== null
  return !isVolley && (psyRatingOf(actor.creature) > 0 || isNamedOnly || weapon.power !== undefined)
}

/** The powers that need no foe as their target. */
export function powerOffers(psyker: Fighter): Offer<D100>[] {
  return psyker.creature.weapons.flatMap((weapon) => {
    const power = psyker.combatant && isFocused(psyker, weapon) && powerOf(weapon, psyker.situation.options)
    if (!power || !power.helpful || power.evades) return []
    return [{ text: weapon.name, action: { type: 'power', who: psyker.id, power: weapon.id }, common: false }]
  })
}
