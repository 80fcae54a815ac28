import type { Context } from '../../fight/context'
import type { RuleKey } from '../../fight/step'
import { naturalArmourOf } from '../abilities/names/features'
import { isNatural } from '../attack/weapon-kind'
import { isIntact, setTrouble } from '../attack/weapon-state'
import { isGroup } from '../bodies/body'
import { armourAt } from '../characteristics'
import { isGun, LOCATIONS, type Weapon } from '../creature'
import type { Fighter } from '../game'
import { stripArmour } from '../wounds/harm'

/** A horde's weapons are too many to fail together. */
function carriedBy(owner: Fighter): Weapon[] {
  if (isGroup(owner)) return []
  return owner.creature.weapons.filter((weapon) => weapon.class !== 'psychic' && !isNatural(weapon))
}

export function jamGuns(owner: Fighter, rule: RuleKey, ctx: Context): void {
  for (const weapon of carriedBy(owner)) {
    if (isGun(weapon) && isIntact(owner, weapon)) setTrouble(owner, weapon, 'jammed', rule, ctx)
  }
}

export function destroyGear(owner: Fighter, rule: RuleKey, ctx: Context): void {
  for (const weapon of carriedBy(owner)) setTrouble(owner, weapon, 'destroyed', rule, ctx)
  for (const location of isGroup(owner) ? [] : LOCATIONS) {
    const worn = armourAt(owner, location) - naturalArmourOf(owner.creature)
    if (worn > 0) stripArmour(owner, location, worn, ctx)
  }
}
