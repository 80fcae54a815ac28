import { isObject, keywordIn, lineIn, objectIn, type JsonObject } from '../../../files/json'
import { tableOf, total } from '../../../lists'
import { say } from '../../../locales/message'
import { Refusal } from '../../../refusal'
import { bonusFor } from '../../../rules/d100/characteristics'
import {
  blankCreature,
  CHARACTERISTICS,
  LOCATIONS,
  type Creature,
  type Feature,
  type Location,
  type Skill,
} from '../../../rules/d100/creature'
import { recognise, recogniseSize, recogniseSkill } from '../../../rules/d100/vocabulary'
import type { Note } from '../candidate'
import { readCount, readFlag } from '../d100-fields'
import {
  amountOf,
  CHARACTERISTIC_KEYS,
  flagOtherEffects,
  flagUnused,
  isInUse,
  modifierNamed,
  modifiersOf,
  readUnnatural,
  SIZE_TRAIT,
  type Modifier,
} from './deathwatch-modifiers'
import { readPower, readWeapon, titleFromId } from './deathwatch-weapons'
import { proseIn, type Actor, type ActorFormat, type FoundryDocument } from '../foundry'

const ARMOUR_KEYS: Record<Location, string> = {
  head: 'head',
  body: 'body',
  rightArm: 'right_arm',
  leftArm: 'left_arm',
  rightLeg: 'right_leg',
  leftLeg: 'left_leg',
}

const ARMS = ['weapon', 'psychic-power']
const SUITS = ['armor', 'armour']

/** Foundry's Deathwatch system. */
export const deathwatch: ActorFormat = {
  reads({ system }) {
    const has = (key: string): boolean => key in objectIn(system.characteristics)
    return has('tg') || ['str', 'wil', 'fs'].every(has)
  },

  read(actor, note) {
    const { system, type } = actor
    if (type !== 'enemy' && type !== 'horde') note(say('import.actor-type', { type }))
    const modifiers = modifiersOf(actor, note)
    const description = proseIn(system.description)
    const creature: Creature = {
      ...blankCreature(actor.id, actor.name),
      faction: titleFromId(lineIn(system.classification)),
      characteristics: tableOf(CHARACTERISTICS, (key) =>
        readCharacteristic(system, CHARACTERISTIC_KEYS[key], note),
      ),
      unnatural: readUnnatural(modifiers, note),
      ...readEndurance(actor, note),
      ...readArmour(actor, modifiers, note),
      size: readSize(actor, note),
      stride: total(
        modifiers.filter(({ effect }) => effect === 'movement').map((each) => amountOf(each, note)),
      ),
      fate: count(valueIn(system.fatePoints, 'max'), 'fatePoints.max'),
      psyRating: count(valueIn(system.psyRating, 'base', 'value'), 'psyRating.base'),
      skills: readSkills(objectIn(system.skills)),
      notes: [description, ...otherItems(actor, note)].filter(Boolean).join('\n\n'),
    }
    creature.talents = readFeatures(actor, 'talent', creature, note)
    creature.traits = readFeatures(actor, 'trait', creature, note)
    creature.weapons = actor.items
      .filter((item) => ARMS.includes(item.type))
      .map((item, index) =>
        (item.type === 'weapon' ? readWeapon : readPower)(item, String(index + 1), creature, note),
      )
    flagOtherEffects(modifiers, note)
    flagContradictions(description, creature, note)
    return creature
  },
}

/** The first of these keys that a field has, or the field itself if it is a bare value. */
function valueIn(field: unknown, ...keys: string[]): unknown {
  return isObject(field) ? keys.map((key) => field[key]).find((value) => (value ?? null) !== null) : field
}

/** An absent value is 0, but one that is there must be a number. */
function count(value: unknown, field: string): number {
  const read = readCount(value)
  if (read === undefined)
    throw new Refusal(say('import.not-a-number', { field, value: JSON.stringify(value) }))
  return read ?? 0
}

function readCharacteristic(system: JsonObject, key: string, note: Note): number {
  const written = objectIn(system.characteristics)[key]
  const [value, field] = [valueIn(written, 'base', 'value'), `characteristics.${key}`]
  // A dash is how a book prints "none". Any other blank may be a value that was lost.
  if (written !== undefined && readCount(value) === null && !/^[-–—−]+$/.test(lineIn(value))) {
    note(say('import.read-as-zero', { field }))
  }
  return count(value, field)
}

function readEndurance({ type, system }: Actor, note: Note): Pick<Creature, 'wounds' | 'magnitude'> {
  const maximum = (field: string): number =>
    count(valueIn(system[field], 'max'), `${field}.max`) ||
    count(valueIn(system[field], 'base'), `${field}.base`)
  // Most hordes keep their Magnitude in `wounds`.
  const value = (type === 'horde' && maximum('magnitude')) || maximum('wounds')
  if (value === 0 && (type === 'horde' || readCount(valueIn(system.wounds, 'max', 'base')) === null)) {
    throw new Refusal(say('import.missing', { field: 'wounds.max' }))
  }
  if (value === 0) note(say('import.read-as-zero', { field: 'wounds.max' }))
  return type === 'horde' ? { wounds: 0, magnitude: value } : { wounds: value }
}

/** An item that is listed twice counts once. */
function distinctItems({ items }: Actor, type: string): FoundryDocument[] {
  const wanted = items.filter((item) => item.type === type && isInUse(item))
  return [...new Map(wanted.map((item) => [item.name.toLowerCase(), item])).values()]
}

function readArmour(
  actor: Actor,
  modifiers: Modifier[],
  note: Note,
): Pick<Creature, 'armour' | 'primitiveArmour'> {
  const natural = tableOf(LOCATIONS, () => 0)
  for (const modifier of modifiers.filter(({ effect }) => effect === 'armor')) {
    const covered = LOCATIONS.filter((at) =>
      ['', 'all', keywordIn(ARMOUR_KEYS[at])].includes(modifier.affects),
    )
    if (covered.length === 0) flagUnused(modifier, note)
    const points = amountOf(modifier, note)
    for (const location of covered) natural[location] += points
  }

  const gear = actor.type === 'horde' ? count(actor.system.gearArmor, 'gearArmor') : 0
  const suits = actor.items.filter((item) => SUITS.includes(item.type) && isInUse(item))
  const armour = tableOf(LOCATIONS, (location) => {
    const key = ARMOUR_KEYS[location]
    const points = suits.map(({ name, system }) => count(system[key], `${name}: ${key}`))
    return natural[location] + points.reduce((most, each) => Math.max(most, each), gear)
  })

  // The format has no field for it, so only a suit's own words can say so.
  const primitive = suits.filter(({ name, system }) =>
    /\bprimitive\b/i.test(`${name} ${proseIn(system.description)}`),
  )
  const primitiveArmour = suits.length > 0 && primitive.length === suits.length && gear + natural.body === 0
  if (primitiveArmour) note(say('import.primitive-armour', { what: primitive.map(({ name }) => name) }))
  return { armour, primitiveArmour }
}

function readSize(actor: Actor, note: Note): Creature['size'] {
  const [trait, ...others] = distinctItems(actor, 'trait').filter(({ name }) =>
    /^(size|размер)(?!\p{L})/iu.test(name),
  )
  if (!trait) return 0
  const size = sizeNamed(trait.name)
  for (const { name } of size === undefined ? [trait, ...others] : others)
    note(say('import.kept-as-text', { what: name }))
  return size ?? 0
}

function sizeNamed(trait: string): Creature['size'] | undefined {
  return recogniseSize(SIZE_TRAIT.exec(trait)?.[1] ?? '')
}

function readSkills(skills: JsonObject): Skill[] {
  return Object.keys(skills)
    .sort()
    .flatMap((id) => {
      const { trained, mastered, expert } = objectIn(skills[id])
      const rank = [trained, mastered, expert].findLastIndex(readFlag)
      return rank < 0 ? [] : [recogniseSkill(titleFromId(id), 10 * rank)]
    })
}

function readFeatures(actor: Actor, type: 'trait' | 'talent', creature: Creature, note: Note): Feature[] {
  return distinctItems(actor, type).map(({ name, system }) => {
    const feature = readDaemonic(name, creature) ?? recognise('trait', name)
    // The rules know it, but not with what follows its name, as in `Fear (a lot)`.
    if (!feature.id && recognise('trait', name.split('(')[0] ?? '').id)
      note(say('import.kept-as-text', { what: name }))
    const text = proseIn(system.benefit) || proseIn(system.description)
    return { ...feature, ...(text && { text }) }
  })
}

/** A rating is what Daemonic adds, but it is also printed as a total or a multiplier. */
function readDaemonic(name: string, creature: Creature): Feature | undefined {
  const [, form, amount] = /^daemonic ?\((tb|[x×]) ?(\d{1,2})\)$/i.exec(name) ?? []
  const bonus = bonusFor(creature, 't')
  const rating = (form?.toLowerCase() === 'tb' ? Number(amount) : bonus * Number(amount)) - bonus
  return rating >= 0 ? { id: 'daemonic', name, rating } : undefined
}

/** Some descriptions quote a profile whose Unnatural or Size the items do not match. */
function flagContradictions(description: string, creature: Creature, note: Note): void {
  for (const what of new Set(description.match(/\b(?:Unnatural [A-Za-z ]{1,20}|Size) ?\([^()]{1,20}\)/g))) {
    const named = modifierNamed(what)
    const unnatural = readUnnatural(named ? [named] : [], () => undefined)
    const differs = CHARACTERISTICS.some(
      (key) => unnatural[key] && bonusFor({ ...creature, unnatural }, key) !== bonusFor(creature, key),
    )
    if (differs || (sizeNamed(what) ?? creature.size) !== creature.size)
      note(say('import.description-differs', { what }))
  }
}

function otherItems({ items }: Actor, note: Note): string[] {
  const isRead = (item: FoundryDocument): boolean =>
    ARMS.includes(item.type) || ([...SUITS, 'trait', 'talent'].includes(item.type) && isInUse(item))
  return items
    .filter((item) => !isRead(item))
    .map(({ name, system }) => {
      note(say('import.kept-as-text', { what: name || '?' }))
      return [name, proseIn(system.description)].filter(Boolean).join(': ')
    })
}
