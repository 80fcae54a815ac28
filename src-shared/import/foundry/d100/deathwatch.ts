import { keywordIn, lineIn, objectIn, type JsonObject } from '../../../files/json'
import { tableOf, total } from '../../../lists'
import { say } from '../../../locales/message'
import { Refusal } from '../../../refusal'
import { bonusFor } from '../../../rules/d100/characteristics'
import {
  blankCreature,
  CHARACTERISTICS,
  LOCATIONS,
  type Creature,
  type Location,
  type Skill,
} from '../../../rules/d100/creature'
import { recogniseSkill } from '../../../rules/d100/names'
import { strideWithTraits } from '../../../rules/d100/stride'
import { NO_NOTE, type Note } from '../../candidate'
import { withNotedFeatures } from '../../fields/d100/edit-features'
import { readCount, readFlag } from '../../fields/values'
import { isWornArmour, itemText, listOf, readCharacteristic, titleFromId, valueIn } from './actor-fields'
import { readFeatures, readSize, sizeNamed } from './actor-traits'
import {
  amountOf,
  CHARACTERISTIC_KEYS,
  flagOtherEffects,
  flagUnused,
  liveModifiersOn,
  modifierNamed,
  modifiersOf,
  readUnnatural,
  withoutRepeatedArmour,
  type DeathwatchModifier,
} from './deathwatch-modifiers'
import { readPower, readWeapon } from './deathwatch-weapons'
import { rulesOf } from './item-rules'
import { countOf, proseIn, type Actor, type ActorFormat, type FoundryDocument } from '../foundry'

const ARMOUR_KEYS: Record<Location, string> = {
  head: 'head',
  body: 'body',
  rightArm: 'right_arm',
  leftArm: 'left_arm',
  rightLeg: 'right_leg',
  leftLeg: 'left_leg',
}

const ATTACK_TYPES = ['weapon', 'psychic-power']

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
      unnatural: readUnnatural(modifiers, note, unnaturalQuoted(quotedIn(description))),
      ...readWoundsOrMagnitude(actor, note),
      ...readArmour(actor, modifiers, note),
      size: readSize(actor, note) ?? 0,
      stride: total(
        modifiers.filter(({ effect }) => effect === 'movement').map((each) => amountOf(each, note)),
      ),
      fate: countOf(valueIn(system.fatePoints, 'max'), 'fatePoints.max'),
      psyRating: countOf(valueIn(system.psyRating, 'base', 'value'), 'psyRating.base'),
      skills: readSkills(objectIn(system.skills)),
      notes: [description, ...otherItems(actor, note)].filter(Boolean).join('\n\n'),
    }
    Object.assign(creature, readFeatures(actor, creature, note, liveModifiersOn))
    creature.weapons = actor.items
      .filter((item) => ATTACK_TYPES.includes(item.type))
      .map((item, index) =>
        (item.type === 'weapon' ? readWeapon : readPower)(item, String(index + 1), creature, note),
      )
    flagOtherEffects(actor, modifiers, note)
    const whole = withNotedFeatures(creature, NO_NOTE)
    flagContradictions(description, whole, note)
    return { ...creature, stride: strideWithTraits(whole) }
  },
}

function readWoundsOrMagnitude({ type, system }: Actor, note: Note): Pick<Creature, 'wounds' | 'magnitude'> {
  const maximum = (field: string): number =>
    countOf(valueIn(system[field], 'max'), `${field}.max`) ||
    countOf(valueIn(system[field], 'base'), `${field}.base`)
  // Most hordes keep their Magnitude in `wounds`.
  const value = (type === 'horde' && maximum('magnitude')) || maximum('wounds')
  if (value === 0 && (type === 'horde' || readCount(valueIn(system.wounds, 'max', 'base')) === null)) {
    throw new Refusal(say('import.missing', { field: 'wounds.max' }))
  }
  if (value === 0) note(say('import.read-as-zero', { field: 'wounds.max' }))
  return type === 'horde' ? { wounds: 0, magnitude: value } : { wounds: value }
}

function readArmour(
  actor: Actor,
  modifiers: DeathwatchModifier[],
  note: Note,
): Pick<Creature, 'armour' | 'primitiveArmour'> {
  const natural = tableOf(LOCATIONS, () => 0)
  for (const modifier of withoutRepeatedArmour(modifiers, note).filter(({ effect }) => effect === 'armor')) {
    const covered = LOCATIONS.filter((at) =>
      ['', 'all', keywordIn(ARMOUR_KEYS[at])].includes(modifier.affects),
    )
    if (covered.length === 0) flagUnused(modifier, note)
    const points = amountOf(modifier, note)
    for (const location of covered) natural[location] += points
  }

  const gear = actor.type === 'horde' ? countOf(actor.system.gearArmor, 'gearArmor') : 0
  const suits = actor.items.filter(isWornArmour)
  const armour = tableOf(LOCATIONS, (location) => {
    const key = ARMOUR_KEYS[location]
    const points = suits.map(({ name, system }) => countOf(system[key], `${name}: ${key}`))
    return natural[location] + points.reduce((most, each) => Math.max(most, each), gear)
  })

  // The system has no field for primitive armour, so look in each suit's name and description.
  const primitive = suits.filter(({ name, system }) =>
    /\bprimitive\b/i.test(`${name} ${proseIn(system.description)}`),
  )
  const primitiveArmour = suits.length > 0 && primitive.length === suits.length && gear + natural.body === 0
  if (primitiveArmour) note(say('import.primitive-armour', { what: primitive.map(({ name }) => name) }))
  return { armour, primitiveArmour }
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

function quotedIn(description: string): string[] {
  return [...new Set(description.match(/\b(?:Unnatural [A-Za-z ]{1,20}|Size) ?\([^()]{1,20}\)/g))]
}

function unnaturalQuoted(traits: string[]): Creature['unnatural'] {
  return readUnnatural(
    traits.flatMap((trait) => modifierNamed(trait) ?? []),
    NO_NOTE,
  )
}

/** Some descriptions quote a profile whose Unnatural or Size the items do not match. */
function flagContradictions(description: string, creature: Creature, note: Note): void {
  for (const what of quotedIn(description)) {
    const unnatural = unnaturalQuoted([what])
    const differs = CHARACTERISTICS.some(
      (key) => unnatural[key] && bonusFor({ ...creature, unnatural }, key) !== bonusFor(creature, key),
    )
    if (differs || (sizeNamed(what) ?? creature.size) !== creature.size)
      note(say('import.description-differs', { what }))
  }
}

function otherItems({ items }: Actor, note: Note): string[] {
  const isRead = (item: FoundryDocument): boolean =>
    ATTACK_TYPES.includes(item.type) ||
    isWornArmour(item) ||
    (listOf(item) ?? rulesOf(item, liveModifiersOn)) !== undefined
  return items
    .filter((item) => !isRead(item))
    .map((item) => {
      note(say('import.kept-as-text', { what: item.name || '?' }))
      return itemText(item)
    })
}
