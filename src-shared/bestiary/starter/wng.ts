import armouryFile from '../../../resources/starter/wng-armoury.json'
import creaturesFile from '../../../resources/starter/wng-creatures.json'
import { keysOf, tableOf } from '../../lists'
import type { Language } from '../../locales/languages'
import {
  ATTRIBUTES,
  blankCreature,
  blankVehicle,
  blankWeapon,
  creatureSchema,
  SKILLS,
  type Creature,
  type Weapon,
} from '../../rules/wng/creature'
import { recogniseTrait } from '../../rules/wng/names'
import { vehicleSchema } from '../../rules/wng/vehicles/profile'
import { recogniseVehicleTrait } from '../../rules/wng/vehicles/traits'
import { idSchema, z } from '../../schema'
import {
  abilityIn,
  glossarySchema,
  withTranslatedName,
  findById,
  wordFor,
  translationsSchema,
  writtenAbility,
} from './common'

export interface WngArmoury {
  weapons: Weapon[]
  armour: { name: string; armour: number; invulnerable: boolean }[]
}

const weaponSchema = creatureSchema.shape.weapons.element

const NOISE: Record<Weapon['kind'], number> = { melee: 4, ranged: 5, grenade: 6, power: 3 }

const writtenWeapon = z.strictObject({
  ...weaponSchema
    .pick({ ap: true, salvo: true, carried: true, dn: true, noise: true, twin: true, port: true })
    .partial().shape,
  id: idSchema,
  name: translationsSchema,
  kind: weaponSchema.shape.kind,
  damage: weaponSchema.shape.damage,
  ed: z.int().default(1),
  range: weaponSchema.shape.range.default(null),
  traits: z.array(z.string()).default([]),
  notes: translationsSchema.optional(),
})

const writtenArmoury = z.strictObject({
  weapons: z.array(writtenWeapon),
  armour: z.array(
    z.strictObject({ name: translationsSchema, armour: z.int(), invulnerable: z.boolean().default(false) }),
  ),
})

const writtenCreature = z.strictObject({
  ...creatureSchema
    .pick({ armour: true, invulnerable: true, speed: true, flight: true, size: true, arms: true })
    .partial().shape,
  id: idSchema,
  name: translationsSchema,
  faction: idSchema,
  keywords: z.array(idSchema),
  classes: creatureSchema.shape.classes,
  /** In the order of `ATTRIBUTES`. */
  attributes: z.array(z.int()).length(ATTRIBUTES.length),
  printed: creatureSchema
    .pick({
      defence: true,
      resilience: true,
      wounds: true,
      shock: true,
      determination: true,
      resolve: true,
      passiveAwareness: true,
    })
    .strict(),
  defaultPool: z.int(),
  /** Whole pools, as a threat prints them. */
  pools: creatureSchema.shape.skills,
  abilities: z.array(writtenAbility.extend({ ruin: z.int().nullable().default(null) })).default([]),
  /** Each is an armoury id or a whole weapon. */
  weapons: z.array(z.union([idSchema, writtenWeapon])),
  notes: translationsSchema,
})

const writtenVehicle = z.strictObject({
  ...creatureSchema.pick({ speed: true, resilience: true, wounds: true, size: true }).shape,
  ...writtenCreature.pick({ id: true, name: true, faction: true, keywords: true, weapons: true, notes: true })
    .shape,
  vehicle: vehicleSchema.extend({ traits: z.array(z.string()) }).strict(),
})

const writtenPack = z.strictObject({
  name: translationsSchema,
  factions: glossarySchema,
  keywords: glossarySchema,
  creatures: z.array(writtenCreature),
  vehicles: z.array(writtenVehicle),
})

type Shared = Pick<z.infer<typeof writtenCreature>, 'faction' | 'keywords' | 'weapons' | 'notes'>

export function wngArmoury(language: Language): WngArmoury {
  const { weapons, armour } = writtenArmoury.parse(armouryFile)
  return {
    weapons: weapons.map((weapon) => weaponFrom(weapon, language)),
    armour: armour.map((suit) => ({ ...suit, name: suit.name[language] })),
  }
}

export function wngStarters(language: Language): { name: string; creatures: Creature[] } {
  const armoury = writtenArmoury.parse(armouryFile)
  const pack = writtenPack.parse(creaturesFile)

  const wordsAndWeapons = ({ faction, keywords, weapons, notes }: Shared): Pick<Creature, keyof Shared> => ({
    faction: wordFor(pack.factions, faction, language),
    keywords: keywords.map((keyword) => wordFor(pack.keywords, keyword, language)),
    weapons: weapons.map((weapon) =>
      weaponFrom(typeof weapon === 'string' ? findById(armoury.weapons, weapon) : weapon, language),
    ),
    notes: notes[language],
  })

  const creatures = pack.creatures.map((written): Creature => {
    const { id, name, attributes: row, printed, pools, abilities, ...stats } = written
    const attributes = tableOf(ATTRIBUTES, (key) => row[ATTRIBUTES.indexOf(key)] ?? 0)
    return {
      ...blankCreature(`starter-${id}`, name[language]),
      ...stats,
      ...printed,
      derived: [],
      sizeInDefence: true,
      ...wordsAndWeapons(written),
      attributes,
      skills: tableOf(keysOf(pools), (skill) => (pools[skill] ?? 0) - attributes[SKILLS[skill]]),
      abilities: abilities.map(({ ruin, ...each }) => ({ ...abilityIn(language, each), ruin })),
    }
  })

  const vehicles = pack.vehicles.map(({ id, name, vehicle, ...written }): Creature => {
    const traits = vehicle.traits.map((trait) =>
      withTranslatedName(recogniseVehicleTrait(trait), ['wng-vehicle-trait'], language),
    )
    return {
      ...blankVehicle(`starter-${id}`, name[language]),
      ...written,
      ...wordsAndWeapons(written),
      vehicle: { ...vehicle, traits },
    }
  })
  return { name: pack.name[language], creatures: [...creatures, ...vehicles] }
}

function weaponFrom(written: z.infer<typeof writtenWeapon>, language: Language): Weapon {
  const { id, name, ed, traits, notes, ...stats } = written
  return {
    ...blankWeapon(id, name[language]),
    noise: NOISE[stats.kind],
    ...stats,
    // Armoury weapons are shared between creatures, so their damage never includes Strength.
    addsStrength: stats.kind === 'melee',
    ed: String(ed),
    traits: traits.map((trait) => withTranslatedName(recogniseTrait(trait), ['wng.trait'], language)),
    notes: notes?.[language] ?? '',
  }
}
