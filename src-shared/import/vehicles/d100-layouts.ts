import { isObject, keywordIn, lineIn, objectIn, type JsonObject } from '../../files/json'
import { isKeyOf } from '../../lists'
import { languageOfText, type Language } from '../../locales/languages'
import { say, type MessageKey } from '../../locales/message'
import { translate } from '../../locales/translate'
import { spelling } from '../../rules/names'
import type { Note } from '../candidate'
import { readInteger } from '../fields/values'
import { valueIn } from '../foundry/d100/actor-fields'
import { foundryList, type Actor } from '../foundry/foundry'
import { toText } from '../threat-list'
import { DRIVER, PASSENGER, readCapacity, readCrew, type Places } from './crew'

// The d100 systems and lists hold the same few values, each under keys of its own.

const facing = (...sides: string[]): string[] =>
  sides.flatMap((side) => ['armour', 'armor'].flatMap((word) => [`${word}.${side}`, `${side}${word}`]))

/** The first path that is there counts. Case and punctuation do not matter. */
const PATHS = {
  front: ['facings.front.armor', ...facing('front'), 'front'],
  side: ['facings.lSide.armor', ...facing('side', 'sides', 'leftSide'), 'side'],
  otherSide: ['facings.rSide.armor', ...facing('rightSide')],
  rear: ['facings.rear.armor', ...facing('rear'), 'rear'],
  integrity: ['integrity', 'structuralIntegrity', 'structure', 'secChar.wounds'],
  speed: ['speed.tactical', 'tacticalSpeed', 'secChar.speed.tactical', 'chassis.spd'],
  manoeuvrability: [
    'manoeuvrability',
    'manoeuverability',
    'maneuverability',
    'handling',
    'secChar.manoeuvrability',
  ],
  size: ['size'],
  type: ['chassis.type', 'motiveSystem', 'vehicleType', 'type'],
  crew: ['crew.roles', 'crew.notes', 'crew.required', 'crew'],
  capacity: ['passengers', 'crew.capacity', 'carryingCapacity', 'capacity'],
  traits: ['traitsText', 'vehicleTraits', 'traits'],
}

function at(values: JsonObject, path: string): unknown {
  return path.split('.').reduce<unknown>((value, key) => {
    const found = Object.keys(objectIn(value)).find((each) => spelling(each) === spelling(key))
    return found === undefined ? undefined : objectIn(value)[found]
  }, values)
}

/** The value at the first of the field's paths that has one. An empty string is taken only as a last resort. */
export function fieldIn(values: JsonObject, field: keyof typeof PATHS): unknown {
  const found = PATHS[field].map((path) => at(values, path)).filter((value) => value !== undefined)
  const value = found.find((each) => each !== '') ?? found[0]
  // Beside a `max`, the `value` is what is left of it.
  return isObject(value) ? ('max' in value ? value.max : (value.value ?? value)) : value
}

export function isD100Vehicle(values: JsonObject): boolean {
  const found = (['front', 'integrity', 'speed'] as const).filter(
    (field) => fieldIn(values, field) !== undefined,
  )
  return found.length >= 2
}

/** A system's list of seats, the passengers' among them. */
function seatsIn(values: JsonObject): JsonObject[] {
  return foundryList(values.stations ?? values.crewPositions).map(objectIn)
}

const isPassenger = ({ role }: JsonObject): boolean => PASSENGER.test(keywordIn(role))

/** The driver's seat, and then the crew's. */
export function crewSeatsIn(values: JsonObject): JsonObject[] {
  const isDriver = ({ role }: JsonObject): number => Number(DRIVER.test(keywordIn(role)))
  return seatsIn(values)
    .filter((seat) => !isPassenger(seat))
    .toSorted((a, b) => isDriver(b) - isDriver(a))
}

const ROLES = {
  commander: 'import.vehicles.post.commander',
  driver: 'seat.driver',
  gunner: 'import.vehicles.post.gunner',
  loader: 'import.vehicles.post.loader',
  pilot: 'seat.pilot',
} satisfies Record<string, MessageKey>

/** A role is a system's English key. For a Russian vehicle, one that Muster has no word for is only numbered. */
function postOf(role: string, language: Language): string {
  const key = role.toLowerCase()
  if (isKeyOf(ROLES, key)) return translate(language, say(ROLES[key]))
  return language === 'en' || languageOfText(role) === 'ru'
    ? role.charAt(0).toUpperCase() + role.slice(1)
    : ''
}

export function readPlaces({ name, system: values }: Actor, note: Note): Places {
  const seats = seatsIn(values)
  if (seats.length > 0) {
    const posts = crewSeatsIn(values)
      .slice(1)
      .map(({ label, role }) => lineIn(label) || postOf(lineIn(role), languageOfText(name)))
    return { posts, passengers: seats.filter(isPassenger).length }
  }
  const { posts, passengers } = readCrew(toText(fieldIn(values, 'crew'), ', '), note)
  const counted = readInteger(objectIn(values.crew).required ?? objectIn(values.crew).value)
  if (counted && counted !== posts.length + 1)
    note(
      say('import.vehicles.crew', {
        text: toText(valueIn(values.crew, 'required', 'value')),
        n: posts.length,
      }),
    )
  return { posts, passengers: readCapacity(toText(fieldIn(values, 'capacity')), note) || passengers }
}
