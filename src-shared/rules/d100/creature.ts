import { LIMITS } from '../../limits'
import { tableOf } from '../../lists'
import { idSchema, z } from '../../schema'
import { abilityFields, ruleSchema } from '../abilities/schema'
import { formulaSchema } from '../dice/formula'
import { creatureFrame, featureSchema as anyFeature, upTo } from '../feature'
import { suitSchema, weaponGearFields } from './gear/schema'
import { scaledSchema } from './psychic/scaling'
import { mountFields, vehicleSchema, type Vehicle } from './vehicles/profile'

export const CHARACTERISTICS = ['ws', 'bs', 's', 't', 'ag', 'int', 'per', 'wp', 'fel'] as const
export const LOCATIONS = ['head', 'body', 'rightArm', 'leftArm', 'rightLeg', 'leftLeg'] as const
export const DAMAGE_TYPES = ['energy', 'explosive', 'impact', 'rending'] as const
export const WEAPON_CLASSES = ['melee', 'pistol', 'basic', 'heavy', 'thrown', 'psychic'] as const
export const PSYKER_KINDS = ['bound', 'unbound', 'daemonic'] as const
export const POWER_SHAPES = [
  'bolt',
  'barrage',
  'storm',
  'blast',
  'nova',
  'cone',
  'target',
  'area',
  'self',
] as const
/** Each step of size adds 10 to the chance of being hit. */
export const SIZES = [-3, -2, -1, 0, 1, 2, 3, 4, 5, 6] as const

export type Characteristic = (typeof CHARACTERISTICS)[number]
export type Location = (typeof LOCATIONS)[number]
export type DamageType = (typeof DAMAGE_TYPES)[number]

export const featureSchema = anyFeature.extend({ hordeOnly: z.boolean().optional() })

const abilitySchema = featureSchema.extend(abilityFields)

const skillSchema = z.object({
  id: z.string().optional(),
  name: z.string().optional(),
  bonus: z.int().min(-100).max(100),
})

/** A power's own figures. What they leave out comes from the listed power of its name: see `psychic/power.ts`. */
export const powerSchema = z
  .object({
    action: z.enum(['half', 'full', 'free', 'reaction']),
    test: z.enum([...CHARACTERISTICS, 'psyniscience']),
    difficulty: z.int().min(-60).max(60),
    /** What its targets resist with. */
    opposed: z.enum(CHARACTERISTICS),
    threshold: z.int().min(1).max(99),
    shape: z.enum(POWER_SHAPES),
    /** These come before the weapon's own fields, which hold plain numbers. */
    damage: scaledSchema,
    penetration: scaledSchema,
    range: scaledSchema,
    radius: scaledSchema,
    /** The upkeep for each turn. */
    sustain: z.enum(['no', 'free', 'half', 'full']),
    mind: z.boolean(),
    /** It is for the psyker or its allies. */
    helpful: z.boolean(),
    rules: z.array(ruleSchema),
  })
  .partial()

export const weaponSchema = z.object({
  id: idSchema,
  name: z.string().trim().min(1),
  class: z.enum(WEAPON_CLASSES),
  /** Null for a power that deals none, and for a profile that could not be read. */
  damage: formulaSchema.nullable(),
  type: z.enum(DAMAGE_TYPES),
  penetration: formulaSchema,
  /** False where the printed damage already holds the Strength Bonus. */
  addsStrength: z.boolean(),
  range: upTo(1_000_000).nullable(),
  rate: z.object({ single: z.boolean(), semi: upTo(100), full: upTo(100) }),
  clip: upTo(100_000).nullable(),
  /** In Half Actions. */
  reload: upTo(1_000).nullable(),
  /** One member's own weapon, in a horde. */
  specialist: z.boolean(),
  qualities: z.array(featureSchema),
  ...weaponGearFields,
  ...mountFields,
  /** Only for the class `psychic`. */
  power: powerSchema.optional(),
  notes: z.string(),
})

export const creatureSchema = z.object({
  system: z.literal('d100'),
  ...creatureFrame,
  characteristics: z.record(z.enum(CHARACTERISTICS), upTo(999)),
  unnatural: z.partialRecord(
    z.enum(CHARACTERISTICS),
    z.union([z.object({ times: z.int().min(1).max(10) }), z.object({ plus: z.int().min(-100).max(100) })]),
  ),
  wounds: upTo(100_000),
  /** Set if the stat block describes a horde. */
  magnitude: z.int().min(1).max(LIMITS.magnitude).optional(),
  /** Set if it describes a vehicle, which has no use for characteristics or armour by location. */
  vehicle: vehicleSchema.optional(),
  armour: z.record(z.enum(LOCATIONS), upTo(999)),
  primitiveArmour: z.boolean(),
  suit: suitSchema.optional(),
  size: z.literal(SIZES),
  /** Metres added to the Agility Bonus for movement. */
  stride: z.int().min(-100).max(100),
  fate: upTo(100),
  psyRating: upTo(100),
  /** By default it is bound, or daemonic if it has that trait. */
  psyker: z.enum(PSYKER_KINDS).optional(),
  leftHanded: z.boolean(),
  skills: z.array(skillSchema),
  talents: z.array(abilitySchema),
  traits: z.array(abilitySchema),
  weapons: z.array(weaponSchema),
  notes: z.string(),
})

export type Feature = z.infer<typeof abilitySchema>
export type Skill = z.infer<typeof skillSchema>
export type PowerFields = z.infer<typeof powerSchema>
export type PsykerKind = (typeof PSYKER_KINDS)[number]
export type Weapon = z.infer<typeof weaponSchema>
export type Creature = z.infer<typeof creatureSchema>

export function blankCreature(id: string, name: string): Creature {
  return {
    system: 'd100',
    id,
    name,
    faction: '',
    characteristics: tableOf(CHARACTERISTICS, () => 30),
    unnatural: {},
    wounds: 10,
    armour: tableOf(LOCATIONS, () => 0),
    primitiveArmour: false,
    size: 0,
    stride: 0,
    fate: 0,
    psyRating: 0,
    leftHanded: false,
    skills: [],
    talents: [],
    traits: [],
    weapons: [],
    notes: '',
  }
}

export function blankVehicle(id: string, name: string): Creature & { vehicle: Vehicle } {
  const armour = { front: 20, side: 15, rear: 10 }
  return {
    ...blankCreature(id, name),
    characteristics: tableOf(CHARACTERISTICS, () => 0),
    wounds: 25,
    size: 2,
    vehicle: { crew: 1, passengers: 0, traits: [], armour, speed: 12, manoeuvrability: 0 },
  }
}

/** Starts the id of a weapon that an ability gives. */
export const GRANTED = 'granted-'

export function isGranted({ id }: Weapon): boolean {
  return id.startsWith(GRANTED)
}

export function blankWeapon(id: string, name: string): Weapon {
  return {
    id,
    name,
    class: 'basic',
    damage: '1d10',
    type: 'impact',
    penetration: '0',
    addsStrength: false,
    range: null,
    rate: { single: true, semi: 0, full: 0 },
    clip: null,
    reload: null,
    specialist: false,
    qualities: [],
    notes: '',
  }
}

/** A power that has only its name. */
export function blankPower(id: string, name: string): Weapon {
  return { ...blankWeapon(id, name), class: 'psychic', damage: null }
}

export function isMelee(weapon: Weapon): boolean {
  return weapon.class === 'melee'
}

export function isGun(weapon: Weapon): boolean {
  return weapon.class === 'pistol' || weapon.class === 'basic' || weapon.class === 'heavy'
}

export function hasQuality(weapon: Weapon, ...ids: string[]): boolean {
  return weapon.qualities.some(({ id }) => id !== undefined && ids.includes(id))
}

export function isTwoHanded(weapon: Weapon): boolean {
  if (weapon.class === 'basic') return !weapon.upgrades?.includes('pistol-grip')
  return weapon.class === 'heavy' || hasQuality(weapon, 'two-handed')
}
