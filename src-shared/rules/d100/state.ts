import { LIMITS } from '../../limits'
import { textSchema } from '../../locales/message'
import { z } from '../../schema'
import { bonusSchema, usesSchema } from '../abilities/schema'
import { formulaSchema } from '../dice/formula'
import { timerSchema } from '../fight/timer-schema'
import { FACINGS } from '../vehicles/schema'
import { CHARACTERISTICS, DAMAGE_TYPES, featureSchema, LOCATIONS } from './creature'
import { effectSchema, PENALISED_TESTS } from './tables/effect'

const count = z.int().min(0)

/** A condition, injury or hazard: the id of its entry, and whichever values that entry reads. */
const conditionSchema = z.object({
  id: z.string(),
  until: timerSchema,
  bonus: bonusSchema.optional(),
  value: z.number().optional(),
  facing: z.enum(FACINGS).optional(),
  /** How many whole Tactical Speeds a vehicle has moved. */
  speeds: count.optional(),
  side: z.enum(['right', 'left']).optional(),
  location: z.enum(LOCATIONS).optional(),
  how: z.enum(['lost', 'broken', 'useless']).optional(),
  since: z.number().optional(),
  cause: textSchema.optional(),
  characteristic: z.enum(CHARACTERISTICS).optional(),
  mode: z.enum(['subtract', 'halve', 'set']).optional(),
  tests: z.enum(PENALISED_TESTS).optional(),
  /** How long a hazard has run. */
  rounds: count.optional(),
  dice: formulaSchema.optional(),
  type: z.enum(DAMAGE_TYPES).optional(),
  penetration: count.optional(),
  /** The id of the weapon that is recharging, being reloaded or on overwatch, or of a sustained power. */
  weapon: z.string().optional(),
  /** The kind of round that is being loaded. */
  round: z.string().optional(),
  fire: z.enum(['standard', 'semi', 'full', 'suppress']).optional(),
  /** The id of the other fighter, in a grapple or a Feint, or of a guardian. */
  foe: z.string().optional(),
  /** The psyker and the power that keep this bonus up. */
  sustainer: z.string().optional(),
  air: z.boolean().optional(),
  openSpace: z.boolean().optional(),
  /** The holder is taking care not to reopen the wound. */
  careful: z.boolean().optional(),
  /** The name of the horde that its holder fights in. */
  horde: z.string().optional(),
  /** The critical effect that this condition will apply later. */
  effect: effectSchema.optional(),
  /** The critical effects that wait for the fight's end. */
  effects: z.array(effectSchema).optional(),
  /** The effects that begin when this condition ends. */
  after: z.array(effectSchema).optional(),
  /** The modifier of the Willpower test that ends it. */
  snap: z.int().optional(),
})

const hordeSchema = z.object({
  magnitude: count.max(LIMITS.magnitude),
  start: count.min(1).max(LIMITS.magnitude),
  armour: count,
  traits: z.array(featureSchema),
  /** The ids of the weapons that are one member's own. */
  specialists: z.array(z.string()),
})

const weaponStateSchema = z.object({
  fired: count,
  /** The kind of round that is in it, once that has been changed. */
  loaded: z.string().optional(),
  /** Spare clips by kind of round, once they differ from the stat block's. */
  clips: z.record(z.string(), count).optional(),
  /** The other clips in its fire selector, by kind, with the rounds fired from each. */
  waiting: z.record(z.string(), count).optional(),
  trouble: z.enum(['jammed', 'dropped', 'destroyed', 'disabled']).optional(),
})

export const stateSchema = z.object({
  system: z.literal('d100'),
  /** Total damage taken. Any beyond the creature's Wounds is Critical Damage. */
  damage: count,
  /** A vehicle's Critical Damage that did not come through its Integrity, such as a crash's. */
  directCritical: count.optional(),
  fatigue: count,
  dead: z.boolean(),
  fateSpent: count,
  fateBurnt: count,
  insanity: count,
  corruption: count.optional(),
  /** A Space Marine. */
  marine: z.boolean().optional(),
  /** It leads the party's Marines. */
  leader: z.boolean().optional(),
  xp: count,
  /** Seconds towards the next day or week of healing. */
  mending: count,
  /** Seconds of rest towards the next level of Fatigue. */
  rested: count.optional(),
  mortal: z.boolean(),
  suddenDeath: z.boolean(),
  fury: z.boolean(),
  horde: hordeSchema.nullable(),
  armourLost: z.partialRecord(z.enum(LOCATIONS), count),
  weapons: z.record(z.string(), weaponStateSchema),
  conditions: z.array(conditionSchema),
  uses: usesSchema.optional(),
})

export const stanceSchema = z.object({
  system: z.literal('d100'),
  /** This turn's actions, with their cost in Half Actions. */
  taken: z.array(z.object({ name: z.string(), halves: count })),
  /** Uses of abilities that are limited per round: the round of the last use, and the count in that round. */
  used: z.partialRecord(
    z.enum(['reaction', 'dodges', 'parries', 'evasions', 'driven-by-fear', 'good-armour']),
    z.object({ round: count, times: count }),
  ),
  /** A horde's losses since its last turn began, one for each attack. */
  losses: z.array(z.object({ turn: count, from: count, amount: count })),
  facedFear: z.boolean(),
  /** The highest Fear rating that it has faced. A fight that is older than this field counts any as the highest. */
  worstFear: count.optional(),
  conditions: z.array(conditionSchema),
})

export type Condition = z.infer<typeof conditionSchema>
export type Horde = z.infer<typeof hordeSchema>
export type WeaponState = z.infer<typeof weaponStateSchema>
export type State = z.infer<typeof stateSchema>
export type Stance = z.infer<typeof stanceSchema>
export type BodySide = NonNullable<Condition['side']>
