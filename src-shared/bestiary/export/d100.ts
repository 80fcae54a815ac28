import equal from 'fast-deep-equal'
import { keysOf, tableOf } from '../../lists'
import { say, type Text } from '../../locales/message'
import { writeBoost } from '../../rules/d100/abilities/names/profile-names'
import { paces } from '../../rules/d100/characteristics'
import {
  CHARACTERISTICS,
  isMelee,
  LOCATIONS,
  type Creature,
  type Feature,
  type Weapon,
} from '../../rules/d100/creature'
import { featureName } from '../../rules/d100/catalogue'
import { skillName } from '../../rules/d100/skills'
import { NO_NOTE } from '../../import/candidate'
import type { D100Column } from '../../import/sheets/headers'
import { unnaturalIn } from '../../import/fields/d100/features'
import { gearParts, suitParts } from './d100-gear'
import { joinPresent, type CsvRow, type Translator } from './row'

function reloadText(halves: number): Text {
  if (halves === 0) return say('editor.free-reload')
  return halves % 2 === 0 ? say('profile.full', { n: halves / 2 }) : say('profile.half', { n: halves })
}

function weaponText(weapon: Weapon, inLanguage: Translator): string {
  const { name, damage, addsStrength, type, range, rate, penetration, clip, reload } = weapon
  const strength = addsStrength ? inLanguage(say('csv.plus-strength-bonus')) : ''
  const letter = say(`letter.${type}`)
  const single = rate.single ? inLanguage(say('profile.single')) : '-'
  const parts = [
    say(`class.${weapon.class}`),
    !!range && say('profile.metres', { n: String(range) }),
    !isMelee(weapon) && `${single}/${rate.semi || '-'}/${rate.full || '-'}`,
    damage ? say('profile.damage', { dice: damage + strength, type: letter }) : type !== 'impact' && letter,
    say('profile.penetration', { n: penetration }),
    !!clip && say('csv.clip', { n: String(clip) }),
    reload !== null && say('csv.reload', { time: reloadText(reload) }),
    ...weapon.qualities.map(featureName),
    ...gearParts(weapon, inLanguage),
  ]
  return `${name} (${joinPresent(
    parts.map((part) => part && inLanguage(part)),
    '; ',
  )})`
}

/** Drops a trait such as Unnatural Strength (x2) if the creature's Unnatural has since been edited to another value. */
function withoutStaleUnnatural(features: Feature[], { unnatural }: Creature): Feature[] {
  return features.filter((feature) => {
    const stated = unnaturalIn([feature], NO_NOTE)
    return keysOf(stated).every((key) => equal(stated[key], unnatural[key]))
  })
}

/** Trait names for the creature's Unnatural characteristics that none of its own traits states. */
function unnaturalTraits(creature: Creature, inLanguage: Translator): string[] {
  const { unnatural, talents, traits } = creature
  const stated = unnaturalIn(withoutStaleUnnatural([...talents, ...traits], creature), NO_NOTE)
  return keysOf(unnatural).flatMap((key) => {
    const form = unnatural[key]
    if (!form || stated[key]) return []
    return inLanguage(say('csv.unnatural', { what: say(`characteristic.${key}`), amount: writeBoost(form) }))
  })
}

export function d100Row(creature: Creature, inLanguage: Translator): CsvRow<D100Column> {
  const { name, faction, wounds, magnitude, fate, psyRating, notes, armour } = creature
  const named = (features: Feature[]): Text[] => withoutStaleUnnatural(features, creature).map(featureName)
  const skills = creature.skills.map(
    (skill) => `${inLanguage(skillName(skill))} ${skill.bonus < 0 ? '' : '+'}${skill.bonus}`,
  )
  const places = LOCATIONS.map((at) => `${inLanguage(say(`location.${at}`))} ${armour[at]}`)
  return {
    name,
    faction,
    ...tableOf(CHARACTERISTICS, (key) => creature.characteristics[key]),
    wounds,
    magnitude,
    armour: joinPresent([
      ...places,
      creature.primitiveArmour && inLanguage(say('csv.primitive')),
      ...suitParts(creature, inLanguage),
    ]),
    size: inLanguage(say(`size.${creature.size}`)),
    // Commas, since a spreadsheet could read 3/6/9 as a date.
    movement: Object.values(paces({ ...creature, suit: undefined })).join(', '),
    fate,
    psyRating,
    skills: joinPresent(skills),
    talents: joinPresent(named(creature.talents).map(inLanguage)),
    traits: joinPresent([
      ...named(creature.traits).map(inLanguage),
      ...unnaturalTraits(creature, inLanguage),
    ]),
    weapons: joinPresent(
      creature.weapons.map((weapon) => weaponText(weapon, inLanguage)),
      ',\n',
    ),
    notes,
  }
}
