import { isObject, listIn, objectIn, textIn, type JsonObject } from '../../files/json'
import { keysOf, tableOf, total } from '../../lists'
import { say } from '../../locales/message'
import { Refusal } from '../../refusal'
import {
  blankCreature,
  CHARACTERISTICS,
  LOCATIONS,
  type Characteristic,
  type Creature,
  type Feature,
  type Location,
  type Skill,
} from '../../rules/d100/creature'
import { recognise, recogniseSize, recogniseSkill } from '../../rules/d100/vocabulary'
import { readCount, readInteger } from './d100-fields'
import { readPower, readWeapon, titleFromId } from './deathwatch-weapons'
import { proseIn, type Actor, type ActorFormat, type FoundryDocument, type Note } from './foundry'

const CHARACTERISTIC_KEYS: Record<Characteristic, string> = {
  ws: 'ws',
  bs: 'bs',
  s: 'str',
  t: 'tg',
  ag: 'ag',
  int: 'int',
  per: 'per',
  wp: 'wil',
  fel: 'fs',
}

const ARMOUR_KEYS: Record<Location, string> = {
  head: 'head',
  body: 'body',
  rightArm: 'right_arm',
  leftArm: 'left_arm',
  rightLeg: 'right_leg',
  leftLeg: 'left_leg',
}

const KNOWN_ITEMS = ['weapon', 'psychic-power', 'armor', 'trait', 'talent']
const SIZE_TRAIT = /^(?:size|размер)\s*\((.+)\)$/i

interface Modifier {
  source: string
  effect: string
  affects: string
  value: unknown
}

/** Foundry's Deathwatch system. */
export const deathwatch: ActorFormat = {
  reads: ({ system }) => ['str', 'tg', 'wil', 'fs'].some((key) => key in objectIn(system.characteristics)),

  read(actor, note) {
    const { system } = actor
    const modifiers = modifiersOf(actor)
    const creature: Creature = {
      ...blankCreature(actor.id, actor.name),
      faction: titleFromId(textIn(system.classification)),
      characteristics: tableOf(CHARACTERISTICS, (key) =>
        readCharacteristic(system, CHARACTERISTIC_KEYS[key]),
      ),
      unnatural: readUnnatural(modifiers, note),
      ...readEndurance(actor),
      armour: readArmour(actor, modifiers, note),
      size: readSize(actor, note),
      stride: total(valuesOf(modifiers, 'movement', note)),
      fate: count(objectIn(system.fatePoints).max, 'fatePoints.max'),
      psyRating: count(objectIn(system.psyRating).base ?? objectIn(system.psyRating).value, 'psyRating.base'),
      skills: readSkills(objectIn(system.skills)),
      talents: readFeatures(actor, 'talent'),
      traits: readFeatures(actor, 'trait'),
      notes: [proseIn(system.description), ...otherItems(actor, note)].filter(Boolean).join('\n\n'),
    }
    const arms = actor.items.filter(({ type }) => type === 'weapon' || type === 'psychic-power')
    creature.weapons = arms.map((item, index) =>
      (item.type === 'weapon' ? readWeapon : readPower)(item, String(index + 1), creature, note),
    )

    for (const { source, effect, affects, value } of modifiers) {
      // The file does not say whether the base value already holds these.
      if (effect !== 'characteristic' || recognise('trait', source).id) continue
      note(say('import.modifier-unused', { source, what: `${affects} ${textIn(value)}` }))
    }
    return creature
  },
}

/** An absent value is 0, but one that is there must be a number. */
function count(value: unknown, field: string): number {
  const read = readCount(value)
  if (read === undefined)
    throw new Refusal(say('import.not-a-number', { field, value: JSON.stringify(value) }))
  return read ?? 0
}

function readCharacteristic(system: JsonObject, key: string): number {
  const field = objectIn(system.characteristics)[key]
  return count(isObject(field) ? (field.base ?? field.value) : field, `characteristics.${key}`)
}

function readEndurance({ type, system }: Actor): Pick<Creature, 'wounds' | 'magnitude'> {
  // Most hordes keep their Magnitude in `wounds`.
  const field = type === 'horde' && objectIn(system.magnitude).max ? 'magnitude' : 'wounds'
  const { max, base } = objectIn(system[field])
  if ((max ?? base ?? null) === null) throw new Refusal(say('import.missing', { field: `${field}.max` }))
  const value = count(max, `${field}.max`) || count(base, `${field}.base`)
  return type === 'horde' ? { wounds: 0, magnitude: value } : { wounds: value }
}

/** An item that is listed twice counts once. */
function distinctItems({ items }: Actor, ...types: string[]): FoundryDocument[] {
  const wanted = items.filter(({ type, system }) => types.includes(type) && system.equipped !== false)
  return [...new Map(wanted.map((item) => [`${item.type}/${item.name.toLowerCase()}`, item])).values()]
}

function modifiersOf(actor: Actor): Modifier[] {
  return [actor, ...distinctItems(actor, 'trait', 'talent', 'armor')].flatMap(({ name, system }) =>
    listIn(system.modifiers)
      .map(objectIn)
      .filter(({ enabled }) => enabled !== false)
      .map((fields) => ({
        source: name,
        effect: textIn(fields.effectType).toLowerCase(),
        affects: textIn(fields.valueAffected).toLowerCase(),
        value: fields.modifier,
      })),
  )
}

function valuesOf(modifiers: Modifier[], wanted: string, note: Note): number[] {
  return modifiers
    .filter(({ effect }) => effect === wanted)
    .map(({ source, value }) => {
      const read = readInteger(value)
      if (read === undefined)
        note(say('import.modifier-unused', { source, what: `${wanted} ${textIn(value)}` }))
      return read ?? 0
    })
}

function readUnnatural(modifiers: Modifier[], note: Note): Creature['unnatural'] {
  const unnatural: Creature['unnatural'] = {}
  for (const { source, affects, value } of modifiers.filter(
    ({ effect }) => effect === 'characteristic-bonus',
  )) {
    const key = keysOf(CHARACTERISTIC_KEYS).find((each) => CHARACTERISTIC_KEYS[each] === affects)
    const [matched, times, amount] = /^([x×х*])?\s*\+?(\d+)$/i.exec(textIn(value)) ?? []
    const form = times ? { times: Number(amount) } : { plus: Number(amount) }
    const earlier = key && unnatural[key]
    if (key && matched && !earlier) unnatural[key] = form
    else if (JSON.stringify(earlier) !== JSON.stringify(form)) {
      note(say('import.modifier-unused', { source, what: `${affects} ${textIn(value)}` }))
    }
  }
  return unnatural
}

function readArmour(actor: Actor, modifiers: Modifier[], note: Note): Creature['armour'] {
  const natural = total(valuesOf(modifiers, 'armor', note))
  const gear = actor.type === 'horde' ? count(actor.system.gearArmor, 'gearArmor') : 0
  const suits = distinctItems(actor, 'armor')
  return tableOf(LOCATIONS, (location) => {
    const key = ARMOUR_KEYS[location]
    return natural + Math.max(gear, ...suits.map(({ name, system }) => count(system[key], `${name}: ${key}`)))
  })
}

function readSize(actor: Actor, note: Note): Creature['size'] {
  const [trait, word] = distinctItems(actor, 'trait').flatMap(({ name }) => SIZE_TRAIT.exec(name) ?? [])
  const size = word === undefined ? 0 : recogniseSize(word)
  if (size === undefined) note(say('import.kept-as-text', { what: trait ?? '' }))
  return size ?? 0
}

function readSkills(skills: JsonObject): Skill[] {
  const isSet = (flag: unknown): boolean => flag === true || flag === 1 || /^true$/i.test(textIn(flag))
  return Object.entries(skills).flatMap(([id, fields]) => {
    const { trained, mastered, expert } = objectIn(fields)
    const rank = [trained, mastered, expert].findLastIndex(isSet)
    return rank < 0 ? [] : [recogniseSkill(titleFromId(id), 10 * rank)]
  })
}

function readFeatures(actor: Actor, type: 'trait' | 'talent'): Feature[] {
  return distinctItems(actor, type).map(({ name, system }) => {
    const text = proseIn(system.benefit) || proseIn(system.description)
    return { ...recognise('trait', name), ...(text && { text }) }
  })
}

function otherItems({ items }: Actor, note: Note): string[] {
  return items
    .filter(
      ({ type, system }) => !KNOWN_ITEMS.includes(type) || (type === 'armor' && system.equipped === false),
    )
    .map(({ name, system }) => {
      note(say('import.kept-as-text', { what: name || '?' }))
      return [name, proseIn(system.description)].filter(Boolean).join(': ')
    })
}
