import armouryFile from '../../../resources/starter/d100-armoury.json'
import creaturesFile from '../../../resources/starter/d100-creatures.json'
import { tableOf } from '../../lists'
import type { Language } from '../../locales/languages'
import {
  blankCreature,
  blankVehicle,
  CHARACTERISTICS,
  creatureSchema,
  LOCATIONS,
  weaponSchema,
  type Creature,
  type Feature,
  type Weapon,
} from '../../rules/d100/creature'
import { translate } from '../../locales/translate'
import { bind, nameOf } from '../../rules/d100/abilities/names/bind'
import { recognise, recogniseSkill } from '../../rules/d100/names'
import { mountFields, vehicleSchema } from '../../rules/d100/vehicles/profile'
import { recogniseVehicleTrait } from '../../rules/d100/vehicles/traits'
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

export interface D100Armoury {
  weapons: Weapon[]
  armour: { name: string; armour: Creature['armour']; primitiveArmour: boolean }[]
}

/** The English name of a feature that Muster knows, or one of the project's own. */
const writtenFeature = z.union([z.string(), writtenAbility])

/** One number for all locations, or four: head, body, arms and legs. */
const writtenPoints = z.union([z.int(), z.tuple([z.int(), z.int(), z.int(), z.int()])])

const writtenWeapon = z.strictObject({
  id: idSchema,
  name: translationsSchema,
  class: weaponSchema.shape.class,
  damage: weaponSchema.shape.damage,
  type: weaponSchema.shape.type.default('impact'),
  penetration: z.int().default(0),
  range: weaponSchema.shape.range.default(null),
  single: z.boolean().default(true),
  semi: z.int().default(0),
  full: z.int().default(0),
  clip: weaponSchema.shape.clip.default(null),
  reload: weaponSchema.shape.reload.default(null),
  qualities: z.array(writtenFeature).default([]),
  notes: translationsSchema.optional(),
})

const writtenArmoury = z.strictObject({
  weapons: z.array(writtenWeapon),
  armour: z.array(
    z.strictObject({
      id: idSchema,
      name: translationsSchema,
      points: writtenPoints,
      primitive: z.boolean().default(false),
    }),
  ),
})

const writtenCreature = z.strictObject({
  ...creatureSchema
    .pick({
      unnatural: true,
      magnitude: true,
      size: true,
      stride: true,
      fate: true,
      psyRating: true,
      leftHanded: true,
    })
    .partial().shape,
  id: idSchema,
  name: translationsSchema,
  faction: idSchema,
  /** In the order of a printed profile. */
  characteristics: z.array(z.int()).length(CHARACTERISTICS.length),
  wounds: z.int(),
  /** The id of a suit in the armoury, or armour points. */
  armour: z.union([idSchema, writtenPoints]).default(0),
  skills: z.record(z.string(), z.int()).default({}),
  talents: z.array(writtenFeature).default([]),
  traits: z.array(writtenFeature).default([]),
  /** Each is an armoury id, `{ specialist: id }` for one member of a horde, or a whole weapon. */
  weapons: z.array(z.union([idSchema, z.strictObject({ specialist: idSchema }), writtenWeapon])),
  notes: translationsSchema,
})

const writtenVehicle = z.strictObject({
  ...writtenCreature.pick({ id: true, name: true, faction: true, wounds: true, notes: true }).shape,
  size: creatureSchema.shape.size,
  vehicle: vehicleSchema.extend({ traits: z.array(z.string()), posts: z.array(translationsSchema) }).strict(),
  /** `weapon` is an armoury id, or a whole weapon. */
  weapons: z.array(z.strictObject({ ...mountFields, weapon: z.union([idSchema, writtenWeapon]) })),
})

const writtenPack = z.strictObject({
  name: translationsSchema,
  factions: glossarySchema,
  creatures: z.array(writtenCreature),
  vehicles: z.array(writtenVehicle),
})

export function d100Armoury(language: Language): D100Armoury {
  const { weapons, armour } = writtenArmoury.parse(armouryFile)
  return {
    weapons: weapons.map((weapon) => weaponFrom(weapon, language)),
    armour: armour.map((suit) => ({ name: suit.name[language], ...armourFrom(suit) })),
  }
}

export function d100Starters(language: Language): { name: string; creatures: Creature[] } {
  const armoury = writtenArmoury.parse(armouryFile)
  const pack = writtenPack.parse(creaturesFile)

  const creatures = pack.creatures.map(
    ({ id, name, faction, characteristics, armour, skills, talents, traits, weapons, notes, ...stats }) => ({
      ...blankCreature(`starter-${id}`, name[language]),
      ...stats,
      ...armourFrom(
        typeof armour === 'string' ? findById(armoury.armour, armour) : { points: armour, primitive: false },
      ),
      faction: wordFor(pack.factions, faction, language),
      characteristics: tableOf(CHARACTERISTICS, (key) => characteristics[CHARACTERISTICS.indexOf(key)] ?? 0),
      skills: Object.entries(skills).map(([skill, bonus]) => recogniseSkill(skill, bonus)),
      talents: talents.map((talent) => featureFrom('trait', talent, language)),
      traits: traits.map((trait) => featureFrom('trait', trait, language)),
      weapons: weapons.map((weapon) => {
        if (typeof weapon === 'string') return weaponFrom(findById(armoury.weapons, weapon), language)
        if ('id' in weapon) return weaponFrom(weapon, language)
        return { ...weaponFrom(findById(armoury.weapons, weapon.specialist), language), specialist: true }
      }),
      notes: notes[language],
    }),
  )

  const vehicles = pack.vehicles.map(({ id, name, faction, vehicle, weapons, notes, ...stats }) => ({
    ...blankVehicle(`starter-${id}`, name[language]),
    ...stats,
    faction: wordFor(pack.factions, faction, language),
    vehicle: {
      ...vehicle,
      posts: vehicle.posts.map((post) => post[language]),
      traits: vehicle.traits.map((trait) =>
        withTranslatedName(recogniseVehicleTrait(trait), ['vehicle-trait'], language),
      ),
    },
    weapons: weapons.map(({ weapon, ...mounting }) => ({
      ...weaponFrom(typeof weapon === 'string' ? findById(armoury.weapons, weapon) : weapon, language),
      ...mounting,
    })),
    notes: notes[language],
  }))
  return { name: pack.name[language], creatures: [...creatures, ...vehicles] }
}

function featureFrom(
  kind: 'trait' | 'quality',
  written: z.infer<typeof writtenFeature>,
  language: Language,
): Feature {
  if (typeof written !== 'string') return abilityIn(language, written)
  const [feature, binding] = [recognise(kind, written), bind({ name: written })]
  if (kind === 'trait' && !feature.id && binding.key)
    return { ...feature, name: translate(language, nameOf(binding)) }
  return withTranslatedName(feature, [kind, 'horde-trait'], language)
}

function weaponFrom(written: z.infer<typeof writtenWeapon>, language: Language): Weapon {
  const { name, penetration, single, semi, full, qualities, notes, ...stats } = written
  return {
    ...stats,
    name: name[language],
    penetration: String(penetration),
    // Armoury weapons are shared between creatures, so their damage never includes a Strength Bonus.
    addsStrength: stats.class === 'melee',
    rate: { single, semi, full },
    specialist: false,
    qualities: qualities.map((quality) => featureFrom('quality', quality, language)),
    notes: notes?.[language] ?? '',
  }
}

function armourFrom(suit: {
  points: z.infer<typeof writtenPoints>
  primitive: boolean
}): Pick<Creature, 'armour' | 'primitiveArmour'> {
  const { points, primitive: primitiveArmour } = suit
  if (typeof points === 'number') return { armour: tableOf(LOCATIONS, () => points), primitiveArmour }
  const [head, body, arm, leg] = points
  return { armour: { head, body, rightArm: arm, leftArm: arm, rightLeg: leg, leftLeg: leg }, primitiveArmour }
}
