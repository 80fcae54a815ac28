import { lineIn } from '../../files/json'
import { tableOf } from '../../lists'
import { say } from '../../locales/message'
import { sizeCalled, sizeNumbered } from '../../rules/d100/abilities/names/profile-names'
import { halvesOf } from '../../rules/d100/abilities/names/written-name'
import { blankCreature, blankVehicle, type Creature, type Weapon } from '../../rules/d100/creature'
import { MOUNTS } from '../../rules/d100/vehicles/profile'
import { recogniseVehicleTrait } from '../../rules/d100/vehicles/traits'
import { FACINGS, type Facing } from '../../rules/vehicles/schema'
import type { Note } from '../candidate'
import { readCount, readInteger } from '../fields/values'
import type { Places } from './crew'
import { assumed, distinctTraits, requiredCount, readSpeed, type VehicleTrait } from './values'

/** A d100 vehicle's values, as its source has them. */
export interface D100Vehicle extends Record<'integrity' | 'speed' | 'manoeuvrability' | 'size', unknown> {
  id: string
  name: string
  faction?: string
  /** A source may give the two sides apart. */
  armour: Record<Facing, unknown> & { otherSide?: unknown }
  places: Places
  /** Such as `Tracked Vehicle`. It is one more trait. */
  type: string
  traits: VehicleTrait[]
  weapons: Weapon[]
  notes: string
}

/** Stands in for whoever fires a weapon that is being read. It has no Strength, so melee damage is as printed. */
export function gunner(): Creature {
  const blank = blankCreature('gunner', 'Gunner')
  return { ...blank, characteristics: { ...blank.characteristics, s: 0 } }
}

const MOUNT_WORDS: Record<(typeof MOUNTS)[number], RegExp> = {
  coaxial: /co-?axial|спарен\p{L}* с/iu,
  pintle: /pintle|турел|вертлюг/i,
  sponson: /sponson|спонсон/i,
  port: /\b(?:gun|firing) ?ports?\b|^port$|бойниц/i,
  turret: /turret|башн|башен/i,
  hull: /\bhull\b|корпус/i,
  fixed: /\bfixed\b|неподвижн|курсов/i,
}

export function mountIn(text: string): Weapon['mount'] {
  return MOUNTS.toReversed().find((mount) => MOUNT_WORDS[mount].test(text))
}

export function traitIdOf(name: string): string | undefined {
  return halvesOf(name)
    .map((half) => recogniseVehicleTrait(half).id)
    .find(Boolean)
}

function readArmour({ otherSide, ...written }: D100Vehicle['armour'], note: Note): Record<Facing, number> {
  const armour = tableOf(FACINGS, (facing) => {
    const field = say(`import.vehicles.armour.${facing}`)
    if (facing === 'front' || readCount(written[facing]) !== 0) return requiredCount(written[facing], field)
    note(say('import.read-as-zero', { field }))
    return 0
  })
  if (otherSide === undefined || readCount(otherSide) === armour.side) return armour
  const other = requiredCount(otherSide, say('import.vehicles.armour.side'))
  note(say('import.vehicles.sides', { first: armour.side, second: other }))
  return { ...armour, side: Math.min(armour.side, other) }
}

/** The one post whose remark names the weapon's mount, as `Gunner (Turret)` does. */
function postFor({ mount }: Weapon, posts: string[]): number | undefined {
  const [post, ...others] = posts.flatMap((each, index) =>
    mount && mountIn(each) === mount ? index + 1 : [],
  )
  return others.length === 0 ? post : undefined
}

export function d100VehicleFrom(fields: D100Vehicle, note: Note): Creature {
  const { id, name, places, type } = fields
  const blank = blankVehicle(id, name)
  const armour = readArmour(fields.armour, note)
  const wounds = requiredCount(fields.integrity, say('stat.integrity'))
  const speed = readSpeed(fields.speed, say('d100-vehicle.speed'), note)
  const handling = { field: say('d100-vehicle.manoeuvrability'), value: 0 }
  const size = { field: say('import.column.size'), value: blank.size, shown: say(`size.${blank.size}`) }
  const traits = [...fields.traits, ...(traitIdOf(type) ? [{ name: type }] : [])].map((trait) => {
    const known = traitIdOf(trait.name ?? '')
    return known ? { id: known } : trait
  })
  const posts = places.posts.map((post) => post.replace(/ ?\(.*/, ''))
  return {
    ...blank,
    faction: fields.faction ?? '',
    wounds,
    size: assumed(fields.size, (text) => sizeCalled(text) ?? sizeNumbered(text), size, note),
    vehicle: {
      crew: posts.length,
      passengers: places.passengers,
      traits: distinctTraits(traits, note),
      armour,
      speed,
      manoeuvrability: assumed(
        fields.manoeuvrability,
        (text) => readInteger(text.replace(/^([+-]) /, '$1')),
        handling,
        note,
      ),
      ...(posts.some(Boolean) && { posts }),
    },
    weapons: fields.weapons.map((weapon, index) => {
      if (weapon.addsStrength) note(say('import.vehicles.strength', { weapon: weapon.name }))
      const post = weapon.post ?? postFor(weapon, places.posts)
      return { ...weapon, id: String(index + 1), addsStrength: false, ...(post !== undefined && { post }) }
    }),
    notes: [!traitIdOf(type) && lineIn(type), fields.notes].filter(Boolean).join('\n'),
  }
}
