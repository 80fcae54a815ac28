import { say } from '../../locales/message'
import { bareName, abilityKindOf } from '../../rules/wng/abilities/reading/kinds'
import { traitOf, UNARMED, type Creature, type StoredAbility, type Weapon } from '../../rules/wng/creature'
import type { Item } from '../item'

/** A thrown weapon's usual range, in Strengths. */
const THROW = 4
/** How the importers keep a suit in the notes: `Scrap Plate: 2 AR`. */
const SUIT = /^(\p{L}[^:,\n]{1,60}): \*?\d{1,2}\*? ?(?:AR|КБ)$/mu

export function carriedByWng(creature: Creature): Item[] {
  return [
    ...creature.weapons.filter(({ id }) => id !== UNARMED.id).map((weapon) => weaponOf(weapon, creature)),
    ...armourOf(creature),
    ...creature.abilities.filter((each) => abilityKindOf(each) !== 'determination').map(talentOf),
  ]
}

function talentOf(ability: StoredAbility): Item {
  const [talent, name] = [{ ...ability }, bareName(ability)]
  delete talent.off
  return { system: 'wng', kind: 'talent', id: name, name, talent }
}

/** Armour that the notes do not name goes by its wearer's name. */
function armourOf({ name: wearer, armour, invulnerable, worn = {}, notes }: Creature): Item[] {
  const name = SUIT.exec(notes)?.[1] ?? wearer
  const { powered, bulk, shield = 0 } = worn
  const traits = [...(powered ? [`Powered (${powered})`] : []), ...(bulk ? [`Bulk (${bulk})`] : [])]
  if (armour <= shield) return []
  return [{ system: 'wng', kind: 'armour', id: name, name, armour: armour - shield, invulnerable, traits }]
}

function weaponOf(carried: Weapon, creature: Creature): Item {
  const { name, damage, addsStrength, range } = carried
  const { strength } = creature.attributes
  const isThrown =
    carried.kind === 'ranged' && range?.[0] === 0 && !carried.salvo && !traitOf(carried, 'blast')
  const hasMeleeTwin = creature.weapons.some(
    (each) => each.kind === 'melee' && each.name === name && each.damage === damage,
  )
  const byArm = (carried.kind === 'grenade' || isThrown) && range?.[0] === 0 && range[2] === THROW * strength
  const weapon = byArm ? { ...carried, range: null } : carried
  const kind = weapon.kind === 'power' ? 'power' : 'weapon'
  const item = {
    system: 'wng',
    kind,
    id: name,
    name,
    weapon,
    ...(byArm && { rangePerStrength: THROW }),
  } as const

  const isByStrength = weapon.kind === 'melee' || (weapon.kind === 'ranged' && hasMeleeTwin)
  if (addsStrength || damage === null || strength === 0 || !(isByStrength || isThrown)) return item
  const about = { name, carrier: creature.name, strength }
  if (!isByStrength || damage < strength) return { ...item, warning: say('armoury.strength-doubt', about) }
  return {
    ...item,
    weapon: { ...weapon, damage: damage - strength, addsStrength: true },
    warning: say('armoury.strength-out', about),
  }
}
