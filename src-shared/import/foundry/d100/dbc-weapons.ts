import { keywordIn, objectIn } from '../../../files/json'
import type { Note } from '../../candidate'
import { readInteger } from '../../fields/values'
import { foundryList, type Actor, type FoundryDocument } from '../foundry'
import { valueIn } from './actor-fields'
import { classOf, flagAttackBonus, rateFrom, type ItemProfile } from '../../fields/d100/weapon'

/** A daemon's melee damage is written with its Strength Bonus in it, and a mortal's without. */
export function profileOf({ name, system }: FoundryDocument, actor: Actor, note: Note): ItemProfile {
  flagAttackBonus(name, system, note)
  // A bare number counts Full Actions.
  const actions = readInteger(system.reload)
  const isMelee = keywordIn(system.weaponClass) === 'melee'
  return {
    name,
    class: classOf(system.weaponClass, name),
    damage: system.damage,
    type: keywordIn(system.damageType) === 'blast' ? 'explosive' : system.damageType,
    penetration: system.penetration,
    // For a melee weapon, a bare number is its reach and not a range.
    range: isMelee && readInteger(system.range) !== undefined ? null : system.range,
    rof: rateFrom(system.rof_single, system.rof_semi, system.rof_full),
    clip: system.magazineMax,
    reload: actions === undefined ? system.reload : actions > 0 ? `${actions} Full` : null,
    qualities: foundryList(system.weaponProps).map((each) => ({
      id: valueIn(each, 'key'),
      rating: objectIn(each).rating || null,
    })),
    prose: [system.special, system.description],
    labels: { class: 'weaponClass', type: 'damageType', clip: 'magazineMax' },
    strength: actor.type === 'daemon' ? 'included' : 'added',
  }
}
