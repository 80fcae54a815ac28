import { isObject, keywordIn, lineIn, objectIn, textIn, type JsonObject } from '../../files/json'
import { clamp } from '../../lists'
import { say } from '../../locales/message'
import { blankVehicle, blankWeapon, type Creature, type Weapon } from '../../rules/wng/creature'
import type { Note } from '../candidate'
import { readCount, readFlag } from '../fields/values'
import { readKeywords } from '../fields/wng/words'
import { valueAt } from '../foundry/effects'
import { countOf, foundryList, proseIn, type Actor } from '../foundry/foundry'
import { traitsOn } from '../foundry/wng/item-traits'
import { valuesOf } from '../foundry/wng/values'
import { readWeapon } from '../foundry/wng/weapons'
import { toText } from '../threat-list'
import { readCrew } from './crew'
import { naming } from './named-weapons'
import { requiredCount } from './values'
import { wngVehicleFrom } from './wng'

const MOST_OF_A_WEAPON = 20
const MOST_CREW = 999

export function isWngActor({ type, system }: Actor): boolean {
  return type === 'vehicle' && isObject(valueAt(system, 'combat.resilience'))
}

/** A vehicle of Foundry's `wrath-and-glory` system. */
export function readWngActor(actor: Actor, note: Note): Creature {
  const { id, name, system, items } = actor
  const values = valuesOf(actor)
  const sum = (key: 'resilience' | 'wounds', base: string): number => {
    const path = `combat.${key}.${base}`
    const bonus = values.at(`combat.${key}.bonus`)
    return (
      bonus +
      values.at(path, bonus > 0 ? undefined : requiredCount(valueAt(system, path), say(`wng.derived.${key}`)))
    )
  }
  const places = (role: string): number =>
    countOf(valueAt(system, `complement.${role}`), `complement.${role}`)
  const crew = clamp(places('crew') + Math.max(0, places('pilot') - 1), 0, MOST_CREW)
  const ofType = (...types: string[]): Actor['items'] => items.filter(({ type }) => types.includes(type))
  const weapons = ofType('weapon').map((item): Weapon => {
    const single = { ...item, system: { ...item.system, twinned: false } }
    const weapon = readWeapon(single, blankVehicle(id, name), false, note)
    return readFlag(item.system.twinned) ? { ...weapon, twin: true } : weapon
  })
  const rules = items
    .filter(({ type }) => type !== 'weapon' && type !== 'keyword')
    .map((item) => ({
      name: item.name,
      text: proseIn(item.system.effect) || proseIn(item.system.description),
    }))
  const traits = traitsOn(actor).map(({ name, rating, text }) => ({
    name: rating ? `${name} (${rating})` : name,
    text,
  }))
  const vehicle = wngVehicleFrom(
    {
      id,
      name,
      keywords: ofType('keyword').map((item) => item.name),
      resilience: sum('resilience', 'total'),
      wounds: sum('wounds', 'max'),
      speed: valueAt(system, 'combat.speed') || valueAt(system, 'combat.fly'),
      manoeuvrability: system.mnvr,
      size: valueAt(system, 'combat.size'),
      rarity: system.rarity,
      places: { posts: Array<string>(crew).fill(''), passengers: places('passenger') },
      traits: [...traits, ...rules],
      weapons,
      notes: proseIn(system.notes),
    },
    note,
  )
  values.flagUnused(note)
  return vehicle
}

export function isListedVehicle(entry: JsonObject): boolean {
  return 'crew' in entry && ['manoeuvre', 'maneuver'].some((key) => key in entry)
}

const PROSE = ['description', 'options', 'sidebar', 'value', 'source', 'page']

/** An entry of a plain list, such as QuadraKev's. Its weapons are ids into the site's list of weapons. */
export function readListedVehicle(entry: JsonObject, note: Note): unknown {
  const mounted = foundryList(entry.weapons).map((each) => {
    const { text = isObject(each) ? each.name : each, weaponId, count, twin } = objectIn(each)
    const n = readCount(count)
    if (n === undefined)
      note(say('import.weapon-field', { weapon: lineIn(text), field: 'count', value: toText(count) }))
    const name = (n ?? 1) > 1 ? lineIn(text).replace(/^\d+ |s$/g, '') : lineIn(text)
    const id = textIn(weaponId) || undefined
    return { id, name: name || id || '?', count: clamp(n ?? 1, 1, MOST_OF_A_WEAPON), twin: readFlag(twin) }
  })
  const wargear = foundryList(entry.wargear).map((each) => ({ name: lineIn(objectIn(each).text ?? each) }))
  const vehicle = wngVehicleFrom(
    {
      id: textIn(entry.id),
      name: lineIn(entry.name),
      faction: lineIn(entry.faction),
      keywords: readKeywords(toText(entry.keywords)),
      resilience: entry.resilience,
      wounds: entry.wounds,
      speed: entry.speed,
      manoeuvrability: entry.manoeuvre ?? entry.maneuver,
      size: entry.size,
      rarity: keywordIn(entry.rarity),
      places: readCrew(toText(entry.crew, ', '), note),
      traits: [...readKeywords(toText(entry.traits)).map((name) => ({ name })), ...wargear],
      weapons: mounted.flatMap(({ name, count, twin }) =>
        Array.from({ length: count }, () => ({
          ...blankWeapon('weapon', name),
          damage: null,
          ed: '0',
          range: null,
          ...(twin && { twin }),
        })),
      ),
      notes: PROSE.flatMap((key) => (toText(entry[key]) ? `${key}: ${toText(entry[key])}` : []))
        .join('\n')
        .replace(/^description: /, ''),
    },
    note,
  )
  return naming(
    vehicle,
    mounted.map(({ id, name }) => ({ id, name })),
  )
}
