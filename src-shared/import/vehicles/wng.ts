import { say } from '../../locales/message'
import { blankVehicle, type Creature, type Weapon } from '../../rules/wng/creature'
import { RARITIES } from '../../rules/wng/vehicles/profile'
import { recogniseVehicleTrait } from '../../rules/wng/vehicles/traits'
import type { Note } from '../candidate'
import { readCount } from '../fields/values'
import type { AbilityEntry } from '../fields/wng/abilities'
import type { WngFields } from '../fields/wng/from-fields'
import { readProfile, withWeaponIds } from '../fields/wng/weapon-profile'
import { finder, readKeywords, sizeNamed } from '../fields/wng/words'
import { readCrew, type Places } from './crew'
import { assumed, distinctTraits, requiredCount, readSpeed, type VehicleTrait } from './values'

type Printed = 'resilience' | 'wounds' | 'speed' | 'manoeuvrability' | 'size' | 'rarity'

/** A Wrath & Glory vehicle's values, as its source has them. */
export interface WngVehicle extends Record<Printed, unknown> {
  id: string
  name: string
  faction?: string
  keywords: string[]
  /** The first edition prints it in place of Manoeuvrability. */
  defence?: unknown
  places: Places
  traits: VehicleTrait[]
  weapons: Weapon[]
  notes: string
}

const rarityNamed = finder('wng-rarity', RARITIES, {})

function manoeuvrabilityOf({ manoeuvrability, defence }: WngVehicle, note: Note): number {
  const printed = manoeuvrability === undefined && readCount(defence)
  if (!printed)
    return assumed(manoeuvrability, readCount, { field: say('wng-vehicle.manoeuvrability'), value: 1 }, note)
  note(say('import.vehicles.defence', { n: printed }))
  return printed
}

export function wngVehicleFrom(fields: WngVehicle, note: Note): Creature {
  const { id, name, keywords, places, weapons, notes } = fields
  const blank = blankVehicle(id, name)
  const resilience = requiredCount(fields.resilience, say('wng.derived.resilience'))
  const wounds = requiredCount(fields.wounds, say('wng.derived.wounds'))
  const size = { field: say('import.column.size'), value: blank.size, shown: say(`wng.size.${blank.size}`) }
  const rarity = {
    field: say('wng-vehicle.rarity'),
    value: blank.vehicle.rarity,
    shown: say('wng-rarity.common'),
  }
  const traits = fields.traits.map(({ name: written = '', text }) => {
    const trait = recogniseVehicleTrait(written.replace(/^open top$/i, 'Open Topped'))
    return text && !trait.id ? { ...trait, text } : trait
  })
  for (const weapon of weapons.filter(({ addsStrength }) => addsStrength))
    note(say('import.vehicles.strength', { weapon: weapon.name }))
  return {
    ...blank,
    faction: fields.faction ?? '',
    keywords,
    resilience,
    wounds,
    speed: readSpeed(fields.speed, say('import.column.speed'), note),
    size: assumed(fields.size, sizeNamed, size, note),
    vehicle: {
      crew: places.posts.length,
      passengers: places.passengers,
      traits: distinctTraits(traits, note),
      manoeuvrability: manoeuvrabilityOf(fields, note),
      rarity: assumed(fields.rarity, rarityNamed, rarity, note),
    },
    weapons: withWeaponIds(weapons.map((weapon) => ({ ...weapon, addsStrength: false }))),
    notes,
  }
}

/** For a source that prints a vehicle as it does a threat. */
export function vehicleOfThreat(fields: WngFields, entries: AbilityEntry[], note: Note): Creature {
  const { name = '', faction, wounds, speed, defence, size, notes = '' } = fields
  const armed = entries.filter(({ profile }) => profile)
  return wngVehicleFrom(
    {
      ...{ id: '', name, faction, wounds, speed, defence, size, notes },
      keywords: readKeywords(fields.keywords ?? ''),
      resilience: fields.resilience?.replace(/ \(.*/, ''),
      manoeuvrability: undefined,
      rarity: undefined,
      places: readCrew('', note),
      traits: entries.filter((entry) => !armed.includes(entry)),
      weapons: armed.map((entry) => readProfile(entry.name, entry.profile, 0, note)),
    },
    note,
  )
}
