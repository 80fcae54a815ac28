import { tableOf } from '../../lists'
import { idSchema, z } from '../../schema'
import { fold } from '../../text'
import { abilityFields } from '../abilities/schema'
import { formulaSchema } from '../dice/formula'
import { creatureFrame, featureSchema, upTo } from '../feature'
import { powerSchema } from './psychic/schema'
import { mountFields, vehicleSchema, type Vehicle } from './vehicles/profile'

export const ATTRIBUTES = [
  'strength',
  'toughness',
  'agility',
  'initiative',
  'willpower',
  'intellect',
  'fellowship',
] as const
export const SIZES = ['tiny', 'small', 'average', 'large', 'huge', 'gargantuan'] as const
export const SIZE_DEFENCE: Partial<Record<(typeof SIZES)[number], number>> = { tiny: 2, small: 1 }
export const THREAT_CLASSES = ['troop', 'elite', 'adversary', 'monstrous'] as const
export const WEAPON_KINDS = ['melee', 'ranged', 'grenade', 'power'] as const
export const TIERS = [1, 2, 3, 4, 5] as const
/** Values that a character derives from its attributes, and that a threat has printed. */
export const DERIVED = [
  'defence',
  'resilience',
  'wounds',
  'shock',
  'determination',
  'resolve',
  'passiveAwareness',
] as const

export type Attribute = (typeof ATTRIBUTES)[number]
export type Derived = (typeof DERIVED)[number]

/** Each skill, with the attribute that it adds to. */
export const SKILLS = {
  athletics: 'strength',
  awareness: 'intellect',
  ballistic: 'agility',
  cunning: 'fellowship',
  deception: 'fellowship',
  insight: 'fellowship',
  intimidation: 'willpower',
  investigation: 'intellect',
  leadership: 'willpower',
  medicae: 'intellect',
  persuasion: 'fellowship',
  pilot: 'agility',
  psychic: 'willpower',
  scholar: 'intellect',
  stealth: 'agility',
  survival: 'willpower',
  tech: 'intellect',
  weapon: 'initiative',
} as const satisfies Record<string, Attribute>

export type Skill = keyof typeof SKILLS

const traitSchema = featureSchema.extend({
  /** The condition that the Inflict trait causes. */
  condition: z.string().optional(),
  /** In place of a rating, where that is rolled. */
  dice: formulaSchema.optional(),
})

const weaponSchema = z.object({
  id: idSchema,
  name: z.string().trim().min(1),
  kind: z.enum(WEAPON_KINDS),
  damage: upTo(999).nullable(),
  /** False where the printed damage already holds Strength. */
  addsStrength: z.boolean(),
  /** Extra damage dice: a number or, rarely, a roll for one. */
  ed: formulaSchema,
  ap: z.int().min(-99).max(0),
  /** Short, medium and long, in metres. */
  range: z.tuple([upTo(99_999), upTo(99_999), upTo(99_999)]).nullable(),
  salvo: upTo(99).nullable(),
  /** Grenades only: how many the owner starts with. */
  carried: upTo(99),
  /** Powers only. */
  dn: upTo(99),
  /** Powers only. If left out, `psychic/library.ts` looks for the power by its name. */
  power: powerSchema.optional(),
  /** What using the weapon takes off a Stealth Score. */
  noise: upTo(6),
  ...mountFields,
  traits: z.array(traitSchema),
  notes: z.string(),
})

const abilitySchema = z.object({
  /** May start with its kind, as in `Battlecry: Howl`. */
  name: z.string().trim().min(1),
  /** Such as `battlecry`. An open string: see `abilities/reading/kinds.ts`. */
  kind: z.string().optional(),
  text: z.string(),
  /** Its cost in Ruin. */
  ruin: upTo(99).nullable(),
  ...abilityFields,
})

export const creatureSchema = z.object({
  system: z.literal('wng'),
  ...creatureFrame,
  keywords: z.array(z.string()),
  /** Set if the stat block describes a vehicle, which has no use for attributes or skills. */
  vehicle: vehicleSchema.optional(),
  attributes: z.record(z.enum(ATTRIBUTES), upTo(99)),
  /** Ratings, to which the attribute is added. A threat's printed pool can be below its attribute. */
  skills: z.partialRecord(z.enum(Object.keys(SKILLS) as [Skill, ...Skill[]]), z.int().min(-99).max(99)),
  /** A threat's pool for the skills that it does not list. */
  defaultPool: upTo(99).nullable(),
  defence: upTo(99),
  /** Armour included. */
  resilience: upTo(999),
  wounds: upTo(999),
  /** Null for a creature that takes no Shock. */
  shock: upTo(999).nullable(),
  determination: upTo(99),
  resolve: upTo(99),
  passiveAwareness: upTo(99),
  /** If left out, it is as the notes give it, or else Willpower. */
  conviction: upTo(99).optional(),
  /** If left out, it is 1 for each Faith talent. */
  faith: upTo(99).optional(),
  /** The values above that are computed by formula, ignoring what is stored. */
  derived: z.array(z.enum(DERIVED)),
  armour: upTo(99),
  invulnerable: z.boolean(),
  /** The share of picked armour in the other numbers, so that the next pick can take it out. */
  worn: z
    .object({ powered: upTo(99), bulk: upTo(99), shield: upTo(99) })
    .partial()
    .optional(),
  speed: upTo(999),
  /** Flying Speed, natural or from a device. */
  flight: upTo(999).nullable(),
  size: z.enum(SIZES),
  /** True if the printed Defence already includes the size modifier. */
  sizeInDefence: z.boolean(),
  arms: upTo(99),
  rank: upTo(9),
  /** The threat class at Tiers 1 to 5; null where none is printed. */
  classes: z.array(z.enum(THREAT_CLASSES).nullable()).length(TIERS.length),
  abilities: z.array(abilitySchema),
  weapons: z.array(weaponSchema),
  notes: z.string(),
})

export type Trait = z.infer<typeof traitSchema>
export type Weapon = z.infer<typeof weaponSchema>
export type StoredAbility = z.infer<typeof abilitySchema>
export type Creature = z.infer<typeof creatureSchema>

export function blankCreature(id: string, name: string): Creature {
  return {
    system: 'wng',
    id,
    name,
    faction: '',
    keywords: [],
    attributes: tableOf(ATTRIBUTES, () => 3),
    skills: {},
    defaultPool: null,
    ...tableOf(DERIVED, () => 0),
    derived: [...DERIVED],
    armour: 0,
    invulnerable: false,
    speed: 6,
    flight: null,
    size: 'average',
    sizeInDefence: false,
    arms: 2,
    rank: 1,
    classes: TIERS.map(() => 'troop'),
    abilities: [],
    weapons: [],
    notes: '',
  }
}

export function blankVehicle(id: string, name: string): Creature & { vehicle: Vehicle } {
  return {
    ...blankCreature(id, name),
    attributes: tableOf(ATTRIBUTES, () => 0),
    derived: [],
    resilience: 12,
    wounds: 12,
    shock: null,
    speed: 20,
    size: 'huge',
    classes: TIERS.map(() => null),
    vehicle: { crew: 1, passengers: 0, traits: [], manoeuvrability: 2, rarity: 'common' },
  }
}

export function blankWeapon(id: string, name: string): Weapon {
  return {
    id,
    name,
    kind: 'ranged',
    damage: 7,
    addsStrength: false,
    ed: '1',
    ap: 0,
    range: [12, 24, 36],
    salvo: null,
    carried: 3,
    dn: 3,
    noise: 5,
    traits: [],
    notes: '',
  }
}

/** The weapon that everyone has. `weaponName` translates its name. */
export const UNARMED: Weapon = {
  ...blankWeapon('unarmed', 'Unarmed'),
  kind: 'melee',
  damage: 0,
  addsStrength: true,
  range: null,
  noise: 4,
}

export function weaponsOf({ weapons }: Creature): Weapon[] {
  return weapons.some(({ id }) => id === UNARMED.id) ? weapons : [...weapons, UNARMED]
}

export function traitOf({ traits }: Weapon, id: string): Trait | undefined {
  return traits.find((trait) => trait.id === id)
}

const KEYWORDS = {
  psyker: /^(psyker|псайкер)$/,
  daemon: /^(da?emons?|демоны?)$/,
  aeldari: /^(aeldari|eldar|аэльдари|эльдары?)$/,
  asuryani: /^(asuryani|асуриани|азуриани)$/,
  ork: /^(orks?|орки?)$/,
  vehicle: /^(vehicles?|техника|транспорт)$/,
}

export function meansKeyword(written: string, keyword: keyof typeof KEYWORDS): boolean {
  return KEYWORDS[keyword].test(fold(written).trim())
}

/** A real vehicle has the keyword, whether or not it lists it. */
export function hasKeyword({ keywords, vehicle }: Creature, keyword: keyof typeof KEYWORDS): boolean {
  return (
    (keyword === 'vehicle' && vehicle !== undefined) || keywords.some((each) => meansKeyword(each, keyword))
  )
}
