import { keywordIn, lineIn, objectIn, type JsonObject } from '../../../files/json'
import { tableOf, total } from '../../../lists'
import { say } from '../../../locales/message'
import { Refusal } from '../../../refusal'
import {
  blankCreature,
  CHARACTERISTICS,
  LOCATIONS,
  PSYKER_KINDS,
  type Characteristic,
  type Creature,
  type Skill,
} from '../../../rules/d100/creature'
import { recogniseSize, sizeNumbered } from '../../../rules/d100/abilities/names/profile-names'
import type { Note } from '../../candidate'
import { isBlank, readFlag, readInteger } from '../../fields/values'
import { countOf, integerOf, type Actor, type ActorFormat, type FoundryDocument } from '../foundry'
import {
  armourIn,
  armourOf,
  characteristicIn,
  distinctItems,
  flagAllZero,
  isInUse,
  isWornArmour,
  notesOf,
  readCharacteristic,
  readWounds,
  titleFromId,
  valueIn,
} from './actor-fields'
import {
  additiveUnnatural,
  flagFolded,
  naturalArmourOf,
  readSize,
  sizeNamedOrNumbered,
  unnaturalOf,
  withFeatures,
  withNaturalArmour,
} from './actor-traits'
import { readAttack } from './dark-heresy-weapons'
import { skillNamed } from '../../fields/d100/skills'

const KEYS: Record<Characteristic, string> = {
  ws: 'weaponSkill',
  bs: 'ballisticSkill',
  s: 'strength',
  t: 'toughness',
  ag: 'agility',
  int: 'intelligence',
  per: 'perception',
  wp: 'willpower',
  fel: 'fellowship',
}

/** Foundry's `dark-heresy` system, and its fork `dark-heresy-2nd`, which counts advances in ranks. */
export const darkHeresy: ActorFormat = {
  reads: ({ system }) => [KEYS.ws, KEYS.bs].some((key) => key in objectIn(system.characteristics)),

  read(actor, note) {
    const { system, items, type } = actor
    if (type === 'voidship') throw new Refusal(say('import.vehicle', { type }))
    const ranked = isFork(actor)
    const part = (key: Characteristic, field: string): number =>
      integerOf(characteristicIn(system, KEYS[key])[field], `characteristics.${KEYS[key]}.${field}`)
    const suits = items.filter((item) => isWornArmour(item) || (isArmourImplant(item) && isInUse(item)))
    const attacks = items.filter((item) => item.type === 'weapon' || item.type === 'psychicpower')
    const magnitude =
      readFlag(system.horde) === false ? 0 : countOf(valueIn(system.horde, 'max', 'value'), 'horde')
    const threat = lineIn(system.threatLevel)
    const rank = [titleFromId(lineIn(system.type)), threat === '0' ? '' : threat].filter(Boolean).join(', ')
    const creature: Creature = {
      ...blankCreature(actor.id, actor.name),
      faction: lineIn(system.faction),
      characteristics: tableOf(
        CHARACTERISTICS,
        (key) =>
          readCharacteristic(system, KEYS[key], note) +
          (ranked ? 5 : 1) * part(key, 'advance') +
          part(key, 'modifier'),
      ),
      unnatural: unnaturalOf(
        actor,
        additiveUnnatural((key) => [part(key, 'unnatural')]),
        note,
      ),
      ...(magnitude > 0
        ? { magnitude, wounds: countOf(valueIn(system.wounds, 'max'), 'wounds.max') }
        : { wounds: readWounds(system, note) }),
      armour: readArmour(actor, suits, ranked, note),
      // `size` defaults to 4 (average), so a Size trait wins over that value.
      size: sizeIn(system.size, note) || (readSize(actor, note, sizeNamedOrNumbered) ?? 0),
      fate: countOf(valueIn(system.fate, 'max'), 'fate.max'),
      psyRating: countOf(valueIn(system.psy, 'rating'), 'psy.rating'),
      skills: readSkills(objectIn(system.skills), ranked),
      notes: notesOf(
        actor,
        [rank, system.notes, system.description, objectIn(system.bio).notes],
        [...suits, ...attacks],
        note,
      ),
    }
    const featured = withFeatures(actor, creature, note)
    // The fork plays Machine as armour.
    flagFolded(featured, ranked ? ['daemonic'] : ['daemonic', 'machine'], note)
    flagAllZero(creature, note)
    flagInitiative(system, note)
    const psyker = PSYKER_KINDS.find((kind) => kind === keywordIn(objectIn(system.psy).class))
    return {
      ...featured,
      // Every actor is bound at first.
      ...(creature.psyRating > 0 && psyker && psyker !== 'bound' && { psyker }),
      weapons: attacks.map((item, index) => readAttack(item, String(index + 1), creature, note)),
    }
  },
}

/** Muster rolls 1d10 and the Agility Bonus for everyone. */
function flagInitiative({ initiative }: JsonObject, note: Note): void {
  const { characteristic, base } = objectIn(initiative)
  const what = [lineIn(base), lineIn(characteristic)].filter((each) => !/^(1?d10|agility|)$/i.test(each))
  if (what.length > 0) note(say('import.modifier-unused', { source: 'initiative', what }))
}

export function isFork({ system }: Actor): boolean {
  return Object.values(objectIn(system.characteristics)).some((each) => 'modifier' in objectIn(each))
}

function isArmourImplant({ type, system }: FoundryDocument): boolean {
  return type === 'cybernetic' && Object.values(objectIn(system.armourPoints)).some(readInteger)
}

function sizeIn(value: unknown, note: Note): Creature['size'] {
  const size = isBlank(value) ? 0 : (sizeNumbered(lineIn(value)) ?? recogniseSize(lineIn(value)))
  if (size === undefined) note(say('import.size-unread', { value: JSON.stringify(value) }))
  return size ?? 0
}

function readArmour(actor: Actor, suits: FoundryDocument[], ranked: boolean, note: Note): Creature['armour'] {
  const worn = armourOf(
    suits.map(({ name, type, system }) => ({
      points: armourIn(system.part ?? system.armourPoints, name),
      stacks: type === 'cybernetic' || readFlag(system.isAdditive),
    })),
  )
  const traits = distinctItems(actor, 'trait')
  if (!ranked) return withNaturalArmour(worn, traits, note)
  const natural = total(naturalArmourOf(traits, note).map(({ points }) => points))
  const granted = armourIn(actor.system.armourBonus, 'armourBonus')
  return tableOf(LOCATIONS, (at) => worn[at] + natural + granted[at])
}

/** `advance` is the bonus itself, with −20 for untrained. If `ranked`, it is a rank: 0 for untrained, 1 for +0. */
function readSkills(skills: JsonObject, ranked: boolean): Skill[] {
  const read = (name: string, { advance, modifier }: JsonObject): Skill[] => {
    if (isBlank(advance)) return []
    const written = integerOf(advance, `skills: ${name}`)
    if (written <= (ranked ? 0 : -20)) return []
    const bonus = ranked ? 10 * (Math.min(written, 4) - 1) : written
    return [skillNamed(name, bonus + integerOf(modifier, `skills: ${name}`))]
  }
  return Object.keys(skills)
    .sort()
    .flatMap((id) => {
      const [name, skill] = [titleFromId(id), objectIn(skills[id])]
      const specialities = objectIn(skill.specialities)
      return [
        ...read(name, skill),
        ...Object.keys(specialities)
          .sort()
          .flatMap((key) => {
            const speciality = objectIn(specialities[key])
            return read(`${name} (${lineIn(speciality.label) || titleFromId(key)})`, speciality)
          }),
      ]
    })
}
