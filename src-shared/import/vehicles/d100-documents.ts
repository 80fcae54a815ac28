import { isObject, lineIn, objectIn, textIn, type JsonObject } from '../../files/json'
import { say } from '../../locales/message'
import { splitItems } from '../../punctuation'
import { AVERAGE_RANK } from '../../rules/d100/abilities/names/profile-names'
import { blankWeapon, type Weapon } from '../../rules/d100/creature'
import type { Note } from '../candidate'
import { weaponFrom } from '../fields/d100/weapon'
import { readFlag, readInteger } from '../fields/values'
import { notesOf, valueIn } from '../foundry/d100/actor-fields'
import { readAttack } from '../foundry/d100/dark-heresy-weapons'
import { profileOf as dbcProfile } from '../foundry/d100/dbc-weapons'
import { readWeapon as readDh2eWeapon } from '../foundry/d100/dh2e'
import { readWeapon as readFlatWeapon } from '../foundry/d100/flat-npc-weapons'
import { flagsOf } from '../foundry/d100/fortyk/fields'
import { readWeapon as readFortykWeapon } from '../foundry/d100/fortyk/weapons'
import { valueAt } from '../foundry/effects'
import { foundryList, proseIn, type Actor, type FoundryDocument } from '../foundry/foundry'
import { toText } from '../threat-list'
import { d100VehicleFrom, gunner, mountIn, traitIdOf } from './d100'
import { crewSeatsIn, fieldIn, readPlaces } from './d100-layouts'
import { naming } from './named-weapons'
import type { VehicleTrait } from './values'
import { d100WeaponsIn } from './weapon-lines'

const WEAPONS = ['weapon', 'vehicleweapon', 'rangedweapon', 'meleeweapon']
const TRAITS = ['trait', 'talent', 'vehicletrait', 'talentntrait', 'specialability']
const PROSE = ['description', 'notes', 'gmNotes', 'details.notes', 'specialRules']
/** Numbers of a sheet that Muster has no field for. */
const UNPLAYED = [
  'secChar.speed.mod',
  'globalMOD.value',
  ...['front', 'lSide', 'rSide', 'rear'].map((side) => `facings.${side}.armorMod`),
]

/** Each system's weapon is read as on its creatures. */
function readWeapon(item: FoundryDocument, actor: Actor, note: Note): Weapon {
  if ('facings' in actor.system) {
    const weapon = readFortykWeapon(item, '1', actor, gunner(), note)
    // The system adds no Strength for a vehicle.
    return { ...weapon, addsStrength: false }
  }
  if ('weaponClass' in item.system)
    return weaponFrom({ ...dbcProfile(item, actor, note), strength: 'included' }, '1', gunner(), note)
  if ('rof' in item.system) return readDh2eWeapon(item, '1', gunner(), note)
  return readAttack({ ...item, type: 'weapon' }, '1', gunner(), note)
}

function mountOf(item: FoundryDocument, { system }: Actor): Pick<Weapon, 'mount' | 'post'> {
  const own = objectIn(item.system.vehicleMount)
  const slot = slotsIn(system).find(({ weaponId }) => item.id && lineIn(weaponId).endsWith(item.id))
  const seat = slot && foundryList(system.crewPositions)[readInteger(slot.crewPosition) ?? -1]
  const post = crewSeatsIn(system).findIndex(
    (each) => each === seat || (own.stationId && each.id === own.stationId),
  )
  const mount = mountIn(
    lineIn(own.mount ?? item.system.mount ?? valueIn(item.system.mounting, 'value') ?? slot?.fireArc),
  )
  return { ...(mount && { mount }), ...(post >= 0 && { post }) }
}

/** `dh2e` lists its mounts apart from its items. */
function slotsIn(system: JsonObject): JsonObject[] {
  return foundryList(system.mountedWeapons).map(objectIn)
}

function traitsOf(actor: Actor, note: Note): VehicleTrait[] {
  const { system, items } = actor
  const held = items
    .filter(({ type }) => TRAITS.includes(type))
    .map(({ name, system: own }) => {
      for (const key of ['manoeuvreMod', 'spdMod'].filter((each) => readInteger(objectIn(own.effects)[each])))
        note(
          say('import.modifier-unused', {
            source: name,
            what: `${key} ${lineIn(objectIn(own.effects)[key])}`,
          }),
        )
      const [rating, text] = [readInteger(own.rating), proseIn(own.description) || proseIn(own.benefit)]
      return { name: rating ? `${name.replace(/ \(X\)/g, '')} (${rating})` : name, ...(text && { text }) }
    })
  const flags = Object.entries({ ...flagsOf(actor), 'open-topped': system.openTopped })
  const flagged = flags.flatMap(([key, value]) => (readFlag(value) && traitIdOf(key) ? key : []))
  return [
    ...held,
    ...[...splitItems(toText(fieldIn(system, 'traits'))), ...flagged].map((name) => ({ name })),
  ]
}

/** On the books' scale of 1 to 10. `fortyk` counts from 0, and `warhammer-dbc` from average. */
function sizeOf(system: JsonObject): unknown {
  const [value, first] =
    'facings' in system
      ? [valueAt(system, 'secChar.size.value'), 1]
      : [fieldIn(system, 'size'), 'stations' in system ? AVERAGE_RANK : 0]
  const number = readInteger(value)
  return number === undefined ? value : number + first
}

/** A vehicle of any d100 system, or an entry of a plain list as an actor with no items. */
export function readD100Vehicle(actor: Actor, note: Note): unknown {
  const { id, name, system, items } = actor
  const guns = items.filter(({ type }) => WEAPONS.includes(type))
  const listed = foundryList(system.weapons)
  const rows = listed.filter(isObject).filter((row) => 'damage' in row)
  // One text is a description, and a list of texts is of names.
  const written = Array.isArray(system.weapons)
    ? { weapons: [], rest: [] }
    : d100WeaponsIn(proseIn(system.weapons).split('\n'), note)
  const named = [
    ...(Array.isArray(system.weapons) ? listed : [])
      .filter((each) => !rows.includes(objectIn(each)))
      .map((each) => toText(valueIn(each, 'name') ?? each)),
    ...slotsIn(system)
      .filter(({ weaponId }) => !guns.some((gun) => gun.id && lineIn(weaponId).endsWith(gun.id)))
      .map(({ weaponName }) => weaponName),
  ]
    .map(lineIn)
    .filter(Boolean)
  if (written.rest.length > 0) note(say('import.kept-as-text', { what: written.rest[0] ?? '' }))
  if (proseIn(system.specialRules)) note(say('import.kept-as-text', { what: 'specialRules' }))
  for (const source of UNPLAYED.filter((path) => readInteger(valueAt(system, path))))
    note(say('import.modifier-unused', { source, what: lineIn(valueAt(system, source)) }))

  const read = items.filter(({ type }) => WEAPONS.includes(type) || TRAITS.includes(type))
  const vehicle = d100VehicleFrom(
    {
      id,
      name,
      faction: lineIn(system.faction),
      armour: {
        front: fieldIn(system, 'front'),
        side: fieldIn(system, 'side'),
        otherSide: fieldIn(system, 'otherSide'),
        rear: fieldIn(system, 'rear'),
      },
      integrity: fieldIn(system, 'integrity'),
      speed: fieldIn(system, 'speed'),
      manoeuvrability: fieldIn(system, 'manoeuvrability'),
      size: sizeOf(system),
      // `dark-heresy-2nd` has an NPC's rank there.
      type: 'threatLevel' in system ? '' : textIn(fieldIn(system, 'type')),
      places: readPlaces(actor, note),
      traits: traitsOf(actor, note),
      weapons: [
        ...guns.map((item) => ({ ...readWeapon(item, actor, note), ...mountOf(item, actor) })),
        ...rows.map((row) => readFlatWeapon(row, '1', gunner(), note)),
        ...written.weapons,
        ...named.map((each): Weapon => ({ ...blankWeapon('1', each), class: 'heavy', damage: null })),
      ],
      notes: notesOf(actor, [...PROSE.map((path) => valueAt(system, path)), ...written.rest], read, note),
    },
    note,
  )
  return naming(
    vehicle,
    named.map((each) => ({ name: each })),
  )
}
