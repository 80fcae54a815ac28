import { keywordIn, lineIn, objectIn, type JsonObject } from '../../../files/json'
import { tableOf, total } from '../../../lists'
import { say } from '../../../locales/message'
import {
  blankCreature,
  CHARACTERISTICS,
  LOCATIONS,
  SIZES,
  type Creature,
  type Feature,
  type Location,
  type Skill,
} from '../../../rules/d100/creature'
import { strideWithTraits } from '../../../rules/d100/stride'
import type { Note } from '../../candidate'
import { readFlag, readInteger } from '../../fields/values'
import { countOf, integerOf, foundryList, type ActorFormat, type FoundryDocument } from '../foundry'
import {
  armourIn,
  armourOf,
  characteristicIn,
  distinctItems,
  isWornArmour,
  itemText,
  listOf,
  notesOf,
  readCharacteristic,
  readWounds,
  titleFromId,
  valueIn,
} from './actor-fields'
import { additiveUnnatural, namesOf, readFeatures, unnaturalOf } from './actor-traits'
import { profileOf } from './dbc-weapons'
import type { ItemModifier } from './item-rules'
import { weaponFrom } from '../../fields/d100/weapon'
import { skillNamed } from '../../fields/d100/skills'

const RANKS = ['knows', 'trained', 'veteran', 'expert', 'master']
const IMPLANT_ARMOUR: Record<Location, string> = {
  head: 'apHead',
  body: 'apBody',
  rightArm: 'apArms',
  leftArm: 'apArms',
  rightLeg: 'apLegs',
  leftLeg: 'apLegs',
}

/** Foundry's `warhammer-dbc` system. Its stored totals ignore traits, so they are recomputed. */
export const dbc: ActorFormat = {
  reads: ({ system }) => ['inf', 'ws'].some((key) => 'supernatural' in characteristicIn(system, key)),

  read(actor, note) {
    const { system, items } = actor
    if (!['character', 'daemon', 'npc'].includes(actor.type))
      note(say('import.read-as-single', { type: actor.type }))
    const suits = items.filter(isWornArmour)
    const weapons = items.filter(({ type }) => type === 'weapon')
    const sources = ['trait', 'talent', 'implant', 'mutation'].flatMap((type) => distinctItems(actor, type))
    const implants = sources.filter((item) => !listOf(item) && hasEffects(item))
    const sum = (key: string): number => total(sources.map((item) => effectOf(item, key)))
    const offset = integerOf(system.size, 'size') + sum('sizeMod')
    const size = SIZES.find((each) => each === offset)
    if (size === undefined) note(say('import.kept-as-text', { what: `size: ${offset}` }))
    const remarks = suits
      .filter(({ system }) => lineIn(system.special))
      .map(({ name, system }) => `${name}: ${lineIn(system.special)}`)

    const creature: Creature = {
      ...blankCreature(actor.id, actor.name),
      characteristics: readCharacteristics(system, suits, note),
      unnatural: unnaturalOf(
        actor,
        additiveUnnatural((key) => [
          countOf(characteristicIn(system, key).supernatural, `characteristics.${key}.supernatural`),
          // The engine adds Daemonic to soak itself, so it would count twice here.
          ...sources.filter((item) => key !== 't' || !isDaemonic(item)).map((item) => bonusFrom(item, key)),
        ]),
        note,
      ),
      wounds: readWounds(system, note),
      armour: armourOf([
        ...suits.map(({ name, system }) => ({
          points: armourIn(system, name),
          stacks: readFlag(system.stacks),
        })),
        ...sources.map((item) => ({
          points: tableOf(LOCATIONS, (at) => effectOf(item, IMPLANT_ARMOUR[at])),
        })),
        { points: armourIn(system.armorBonus, 'armorBonus'), stacks: true },
        { points: tableOf(LOCATIONS, () => sum('armourAll')), stacks: true },
      ]),
      primitiveArmour:
        suits.length > 0 && suits.every(({ system }) => foundryList(system.properties).includes('primitive')),
      size: size ?? 0,
      stride: offset + sum('speedMod') + integerOf(objectIn(system.movement).spdBonus, 'movement.spdBonus'),
      fate: countOf(valueIn(system.fate, 'max'), 'fate.max'),
      psyRating: countOf(objectIn(system.psyker).rating, 'psyker.rating'),
      skills: readSkills(system, note),
      notes: notesOf(
        actor,
        [system.notes, ...remarks, ...implants.map(itemText), size === undefined ? `size: ${offset}` : ''],
        [...suits, ...weapons, ...implants],
        note,
      ),
    }
    const { talents, traits } = readFeatures(actor, creature, note, modifiersOn)
    return {
      ...creature,
      talents,
      traits: withEffects(traits, sources),
      stride: strideWithTraits({ ...creature, talents, traits }),
      weapons: weapons.map((item, index) =>
        weaponFrom(profileOf(item, actor, note), String(index + 1), creature, note),
      ),
    }
  },
}

function effectOf({ name, system }: FoundryDocument, key: string): number {
  return integerOf(objectIn(system.effects)[key], `${name}: effects.${key}`)
}

function modifiersOn({ system }: FoundryDocument): ItemModifier[] {
  const by = readInteger(objectIn(system.effects).initMod)
  return by ? [{ stat: 'initiative', of: '', by }] : []
}

function hasEffects({ system }: FoundryDocument): boolean {
  return Object.values(objectIn(system.effects)).some((value) => readInteger(value))
}

/** What an item adds to a bonus, from `charBonuses` or the older pair of fields. An item that has both counts once. */
function bonusFrom({ name, system }: FoundryDocument, key: string): number {
  const { charBonuses, charBonusStat, charBonusValue } = objectIn(system.effects)
  const bonuses = [...foundryList(charBonuses).map(objectIn), { stat: charBonusStat, value: charBonusValue }]
  return integerOf(bonuses.find(({ stat }) => keywordIn(stat) === key)?.value, `${name}: effects.charBonuses`)
}

function isDaemonic(item: FoundryDocument): boolean {
  return namesOf(item).some((name) => /^(daemonic|демонический)( ?\(\+?\d+\))?$/i.test(name))
}

/** Sets the ratings of Fear and Daemonic from the items' effects, which win over the ratings in their names. */
function withEffects(traits: Feature[], sources: FoundryDocument[]): Feature[] {
  const ratings = {
    fear: sources.reduce((most, item) => Math.max(most, effectOf(item, 'fearRating')), 0),
    daemonic: total(sources.filter(isDaemonic).map((item) => bonusFrom(item, 't'))),
  }
  return Object.entries(ratings).reduce((all, [id, rating]) => {
    if (rating <= 0) return all
    return all.some((trait) => trait.id === id)
      ? all.map((trait) => (trait.id === id ? { ...trait, rating } : trait))
      : [...all, { id, rating }]
  }, traits)
}

function readCharacteristics(
  system: JsonObject,
  suits: FoundryDocument[],
  note: Note,
): Creature['characteristics'] {
  const values = tableOf(CHARACTERISTICS, (key) => {
    const { advance } = characteristicIn(system, key)
    return readCharacteristic(system, key, note) + integerOf(advance, `characteristics.${key}.advance`)
  })
  for (const { name: source, system: suit } of suits) {
    for (const [key, field] of [
      ['s', 'strengthBonus'],
      ['wp', 'wpBonus'],
    ] as const) {
      const amount = integerOf(suit[field], `${source}: ${field}`)
      values[key] += amount
      if (amount !== 0)
        note(say('import.armour-raises', { source, what: say(`characteristic.${key}`), amount }))
    }
  }
  return values
}

function readSkills(system: JsonObject, note: Note): Skill[] {
  const plain = Object.entries(objectIn(system.skills))
  const grouped = Object.entries(objectIn(system.groupSkills)).flatMap(([id, group]) =>
    foundryList(group).map((skill) => [id, skill] as const),
  )
  return [...plain, ...grouped]
    .toSorted(([a], [b]) => Number(a > b) - Number(a < b))
    .flatMap(([id, skill]) => {
      const { rank, grantedRank, specialty } = objectIn(skill)
      const name = titleFromId(id) + (lineIn(specialty) && ` (${lineIn(specialty)})`)
      if (!['', 'untrained', ...RANKS].includes(keywordIn(rank)))
        note(say('import.skill-rank', { skill: name, rank: lineIn(rank) }))
      const step = Math.max(RANKS.indexOf(keywordIn(rank)), RANKS.indexOf(keywordIn(grantedRank)))
      return step < 0 ? [] : [skillNamed(name, 10 * step)]
    })
}
