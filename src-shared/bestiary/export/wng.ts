import equal from 'fast-deep-equal'
import { isKeyOf, keysOf, tableOf } from '../../lists'
import { say } from '../../locales/message'
import { bareName, kindOf, KINDS } from '../../rules/wng/abilities/reading/kinds'
import { traitName } from '../../rules/wng/catalogue'
import { DERIVED, type Creature, type StoredAbility, type Trait, type Weapon } from '../../rules/wng/creature'
import { nameOf, printedPool } from '../../rules/wng/values'
import { isKind } from '../../import/fields/wng/abilities'
import { readTraits } from '../../import/fields/wng/traits'
import type { WngColumn } from '../../import/sheets/headers'
import { joinPresent, type CsvRow, type Translator } from './row'

/** An en dash, since a spreadsheet reads a cell that opens with a hyphen as a formula. */
const NONE = '–'

function rangeText({ kind, range }: Weapon): string | false {
  if (kind === 'melee') return 'Melee'
  if (kind === 'ranged' && !range) return 'Range unlimited'
  return (
    !!range && `Range ${range[0] === 0 ? range[2] : range.join('-')}${kind === 'grenade' ? ' (Thrown)' : ''}`
  )
}

/** A DN that comes from the target is not kept, so an import asks for it. */
function powerText({ dn, power }: Weapon): string {
  return power && power.dnFrom !== 'fixed' ? 'Psychic power' : `Psychic power DN ${dn}`
}

/** The name is quoted if an import would otherwise split it, or take a part of the text for another weapon. */
function entryText(name: string, text: string): string {
  return /[:,;]/.test(name) || isKind(name) || /[,;].*:/.test(text)
    ? `“${name}”: ${text}`
    : `${name}: ${text}`
}

/** `Inflict (Bleeding, Poisoned)` is stored after the trait that is played for it, and an import gives both again. */
function withoutImplied(traits: Trait[]): Trait[] {
  return traits.filter((trait, at) => !equal(readTraits(traits[at + 1]?.name ?? ''), [trait, traits[at + 1]]))
}

function weaponText(weapon: Weapon, inLanguage: Translator): string {
  const { name, damage, addsStrength, ed, ap, salvo, traits } = weapon
  const parts = [
    damage === null ? 'No damage' : `${addsStrength ? 'S+' : ''}${damage} +${ed} ED`,
    `AP ${ap}`,
    rangeText(weapon),
    weapon.kind === 'power' && powerText(weapon),
    salvo !== null && `Salvo ${salvo}`,
    ...withoutImplied(traits).map((trait) => inLanguage(traitName(trait))),
  ]
  return entryText(name, joinPresent(parts, ' / '))
}

/** As a stat block prints it, so that an import finds its kind again. */
function abilityText(ability: StoredAbility): string {
  const kind = kindOf(ability)
  const text = ability.text.replaceAll('\n', ' ')
  return isKeyOf(KINDS, kind)
    ? `${kind.toUpperCase()}: ${entryText(bareName(ability), text)}`
    : entryText(ability.name, text)
}

export function wngRow(creature: Creature, inLanguage: Translator): CsvRow<WngColumn> {
  const { name, faction, defaultPool, speed, flight, notes } = creature
  const pools = keysOf(creature.skills).map(
    (skill) => `${inLanguage(nameOf(skill))} ${printedPool(creature, skill)}`,
  )
  // A power with no profile to print goes by its name, which an import finds again.
  const named = creature.weapons.filter(
    (each) => each.kind === 'power' && each.damage === null && each.traits.length === 0,
  )
  const powers = `Psychic Powers: ${joinPresent(named.map((each) => each.name))}`
  return {
    name,
    faction,
    keywords: joinPresent(creature.keywords),
    threat: creature.classes.map((each) => each?.charAt(0).toUpperCase() ?? NONE).join(' '),
    ...creature.attributes,
    ...tableOf(DERIVED, (key) => creature[key] ?? NONE),
    armour: `${creature.invulnerable ? '*' : ''}${creature.armour}`,
    speed,
    flight: flight ?? '',
    size: inLanguage(say(`wng.size.${creature.size}`)),
    skills: joinPresent([defaultPool !== null && `Default ${defaultPool}`, ...pools]),
    weapons: joinPresent(
      creature.weapons
        .filter((weapon) => !named.includes(weapon))
        .map((weapon) => weaponText(weapon, inLanguage)),
      '\n',
    ),
    abilities: joinPresent(creature.abilities.map(abilityText), '\n'),
    notes: joinPresent([named.length > 0 && !notes.includes(powers) && powers, notes], '\n'),
  }
}
