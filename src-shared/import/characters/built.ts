import { lineIn, objectIn } from '../../files/json'
import { keysOf, tableOf } from '../../lists'
import { say, type Text } from '../../locales/message'
import { Refusal } from '../../refusal'
import { ATTRIBUTES, blankCreature, DERIVED, TIERS, type Creature } from '../../rules/wng/creature'
import { powerNamed } from '../../rules/wng/psychic/library'
import { FORMULAS } from '../../rules/wng/values'
import { wordsOf } from '../../text'
import type { Note } from '../candidate'
import { isBlank, readCount } from '../fields/values'
import { powersOfItem } from '../fields/wng/powers'
import { withWeaponIds } from '../fields/wng/weapon-profile'
import { attributeNamed, skillNamed } from '../fields/wng/words'
import { onlyNamed, type Extras, type NamedItem, type WithExtras } from './extras'

// What the character builders of Wrath & Glory have in common: ratings, no derived values, and items by name.

export const SHEET_VALUES = [...DERIVED, 'conviction', 'speed'] as const
export type SheetValue = (typeof SHEET_VALUES)[number]

const SPEEDS: [species: RegExp, speed: number][] = [
  [/aeldari|eldar|asuryani|drukhari/i, 8],
  [/astartes|primaris|space.marine/i, 7],
]

export function requiredNumber(value: unknown, field: Text): number {
  if (isBlank(value)) throw new Refusal(say('import.missing', { field }))
  const count = readCount(value)
  if (typeof count === 'number') return count
  throw new Refusal(say('import.not-a-number', { field, value: JSON.stringify(value) }))
}

export function optionalNumber(value: unknown, field: Text): number | undefined {
  return isBlank(value) ? undefined : requiredNumber(value, field)
}

/** Finds a trait by a name such as `maxWounds` or `Max Shock`. */
export function traitNamed(name: string): SheetValue | undefined {
  const word = wordsOf(name).join('').replace(/^max/, '').replace('defense', 'defence')
  return SHEET_VALUES.find((trait) => trait.toLowerCase() === word)
}

export function keepAsText(creature: Creature, what: string, note: Note): void {
  creature.notes = `${creature.notes}\n${what}`.trim()
  note(say('import.kept-as-text', { what }))
}

interface Basics {
  name: unknown
  rank: unknown
  species: string
  archetype: string
  attributes: unknown
  skills: unknown
}

export function builtCharacter(basics: Basics, note: Note): Creature {
  const { species, archetype } = basics
  const name = lineIn(basics.name)
  if (!name) throw new Refusal(say('import.missing', { field: say('common.name') }))
  const written = new Map(
    Object.entries(objectIn(basics.attributes)).map(([key, value]) => [attributeNamed(key), value]),
  )
  const creature: Creature = {
    ...blankCreature('', name),
    attributes: tableOf(ATTRIBUTES, (key) => requiredNumber(written.get(key), say(`wng.attribute.${key}`))),
    rank: optionalNumber(basics.rank, say('wng-panel.rank')) || 1,
    speed: SPEEDS.find(([pattern]) => pattern.test(species))?.[1] ?? 6,
    classes: TIERS.map(() => null),
    notes: [species, archetype].filter(Boolean).join(', '),
  }
  for (const [key, value] of Object.entries(objectIn(basics.skills))) {
    const [skill, rating] = [skillNamed(key), optionalNumber(value, key)]
    if (rating && skill) creature.skills[skill] = rating
    else if (rating) keepAsText(creature, `${key}: ${rating}`, note)
  }
  return creature
}

export function usualValue(creature: Creature, trait: SheetValue, tier: number): number {
  if (trait === 'speed') return creature.speed
  if (trait === 'conviction') return creature.attributes.willpower
  return Math.max(0, FORMULAS[trait](creature, tier))
}

/** A trait that is as usual goes on following its formula. Wounds and Shock do not: the campaign's Tier may differ. */
export function setTraits(
  creature: Creature,
  tier: number,
  values: Partial<Record<SheetValue, number>>,
): void {
  const isUsual = (trait: SheetValue): boolean =>
    !keysOf(values).includes(trait) || values[trait] === usualValue(creature, trait, tier)
  creature.derived = DERIVED.filter((key) => key !== 'wounds' && key !== 'shock' && isUsual(key))
  for (const trait of SHEET_VALUES) {
    if (trait !== 'conviction' || !isUsual(trait))
      creature[trait] = Math.max(0, values[trait] ?? usualValue(creature, trait, tier))
  }
}

export function addToTraits(creature: Creature, tier: number, bonuses: [SheetValue, number][]): void {
  const values: Partial<Record<SheetValue, number>> = {}
  for (const [trait, by] of bonuses) values[trait] = (values[trait] ?? usualValue(creature, trait, tier)) + by
  setTraits(creature, tier, values)
}

/** Lists its talents and powers by name, which is enough for those that Muster knows, and flags the rest. */
export function withNamed(creature: Creature, extras: Omit<Extras, 'gear'>, note: Note): WithExtras {
  const named = extras.named.filter(({ name }) => name !== '')
  const isKnown = ({ name, kind }: NamedItem): boolean => kind === 'power' && powerNamed(name) !== undefined
  const powers = named.filter(isKnown).flatMap(({ name }) => powersOfItem(name, '', '', ''))
  const others = named.filter((each) => !isKnown(each))
  const abilities = others.flatMap(({ name, kind }) => (kind ? { name, text: '', ruin: null } : []))
  onlyNamed(others).forEach(note)
  return {
    ...creature,
    abilities: [...creature.abilities, ...abilities],
    weapons: withWeaponIds(powers),
    extras: { ...extras, named: others, gear: [] },
  }
}
