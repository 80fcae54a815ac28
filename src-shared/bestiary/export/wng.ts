import equal from 'fast-deep-equal'
import { isKeyOf, keysOf, tableOf } from '../../lists'
import { say, type Text } from '../../locales/message'
import { abilityKindOf, ABILITY_KINDS, sayKind, sayName } from '../../rules/wng/abilities/reading/kinds'
import { traitName } from '../../rules/wng/catalogue'
import { DERIVED, type Creature, type StoredAbility, type Trait, type Weapon } from '../../rules/wng/creature'
import { sayTested, printedPool } from '../../rules/wng/values'
import { isKind } from '../../import/fields/wng/abilities'
import { readTraits } from '../../import/fields/wng/traits'
import type { WngColumn } from '../../import/sheets/headers'
import { joinPresent, type CsvRow, type Translator } from './row'

/** An en dash, since a spreadsheet reads a cell that opens with a hyphen as a formula. */
const NONE = '–'

function rangeText({ kind, range }: Weapon): Text | false {
  if (kind === 'melee') return say('wng-kind.melee')
  if (!range) return kind === 'ranged' && say('csv.range-unlimited')
  const metres = range[0] === 0 ? String(range[2]) : range.join('-')
  return say(kind === 'grenade' ? 'csv.range-thrown' : 'csv.range', { metres })
}

/** A DN that comes from the target is not kept, so an import asks for it. */
function powerText({ dn, power }: Weapon, inLanguage: Translator): string {
  const isFixed = !power || power.dnFrom === 'fixed'
  return joinPresent(
    [inLanguage(say('wng-kind.power')), isFixed && inLanguage(say('wng-panel.dn', { n: dn }))],
    ' ',
  )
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
  const strength = addsStrength ? inLanguage(say('csv.plus-strength')) : ''
  const parts = [
    damage === null ? say('csv.no-damage') : `${strength}${damage} +${ed} ED`,
    say('csv.wng-ap', { n: String(ap) }),
    rangeText(weapon),
    weapon.kind === 'power' && powerText(weapon, inLanguage),
    salvo !== null && say('wng-panel.salvo', { n: salvo }),
    ...withoutImplied(traits).map(traitName),
  ]
  return entryText(
    name,
    joinPresent(
      parts.map((part) => part && inLanguage(part)),
      ' / ',
    ),
  )
}

/** As a stat block prints it, so that an import finds its kind again. */
function abilityText(ability: StoredAbility, inLanguage: Translator): string {
  const kind = abilityKindOf(ability)
  const text = ability.text.replaceAll('\n', ' ')
  return isKeyOf(ABILITY_KINDS, kind)
    ? `${inLanguage(sayKind(kind)).toUpperCase()}: ${entryText(inLanguage(sayName(ability)), text)}`
    : entryText(ability.name, text)
}

export function wngRow(creature: Creature, inLanguage: Translator): CsvRow<WngColumn> {
  const { name, faction, defaultPool, speed, flight, notes } = creature
  const pools = keysOf(creature.skills).map(
    (skill) => `${inLanguage(sayTested(skill))} ${printedPool(creature, skill)}`,
  )
  // A power with no profile to print goes by its name, which an import finds again.
  const named = creature.weapons.filter(
    (each) => each.kind === 'power' && each.damage === null && each.traits.length === 0,
  )
  const powers = inLanguage(say('csv.powers', { names: joinPresent(named.map((each) => each.name)) }))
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
    skills: joinPresent([
      defaultPool !== null && `${inLanguage(say('wng-panel.default-pool'))} ${defaultPool}`,
      ...pools,
    ]),
    weapons: joinPresent(
      creature.weapons
        .filter((weapon) => !named.includes(weapon))
        .map((weapon) => weaponText(weapon, inLanguage)),
      '\n',
    ),
    abilities: joinPresent(
      creature.abilities.map((ability) => abilityText(ability, inLanguage)),
      '\n',
    ),
    notes: joinPresent([named.length > 0 && !notes.includes(powers) && powers, notes], '\n'),
  }
}
