import { formula } from '../../../rules/dice/formula'
import { bonusFor } from '../../../rules/d100/characteristics'
import type { Creature, Weapon } from '../../../rules/d100/creature'

/** That of bare hands, 1d5−3. */
export const LEAST_MODIFIER = -3

export function isTakenToHoldStrength(weapon: Weapon): weapon is Weapon & { damage: string } {
  return weapon.class === 'melee' && !weapon.addsStrength && weapon.damage !== null
}

/** Whether melee damage that is taken to hold the Strength Bonus is too low to, if its own modifier is `least` or more. */
export function cannotHoldStrength(weapon: Weapon, wielder: Creature, least: number): boolean {
  if (!isTakenToHoldStrength(weapon)) return false
  const bonus = bonusFor(wielder, 's')
  return bonus > 0 && formula(weapon.damage).bonus < bonus + least
}
