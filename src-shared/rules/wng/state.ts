import { LIMITS } from '../../limits'
import { textSchema } from '../../locales/message'
import { z } from '../../schema'
import { amountSchema, bonusSchema, effectSchema, usesSchema } from '../abilities/schema'
import { timerSchema } from '../fight/timer-schema'
import { impairmentSchema } from './tables/vehicle'

const count = z.int().min(0)

export const ACTION_TOKENS = ['movement', 'combat', 'simple'] as const
export const BODY_PARTS = ['hand', 'arm', 'foot', 'leg', 'torso', 'eye'] as const

export const POWER_LEVELS = ['bound', 'unbound', 'transcendent'] as const

/** A running power holds its own numbers, potency included, so no list is read again. */
const sustainedSchema = z.object({
  /** What it has put on others has this in `sustainedBy`. */
  key: z.string(),
  /** The shifts that went on potency, which make it harder to Deny. */
  potency: count,
  /** Befalls those whom it still holds, as each of the psyker's turns starts. */
  eachTurn: z.array(effectSchema).optional(),
  /** The psyker's Shock, once in so many rounds. */
  strain: z.object({ shock: amountSchema, rounds: count.min(1) }).optional(),
})

const conditionSchema = z.object({
  id: z.string(),
  until: timerSchema,
  bonus: bonusSchema.optional(),
  value: count.optional(),
  /** The DN of the test that ends the condition, if its cause sets one. */
  dn: count.optional(),
  /** The combatant who pinned or grappled its holder. */
  by: z.string().optional(),
  part: z.enum(BODY_PARTS).optional(),
  side: z.enum(['left', 'right']).optional(),
  since: z.number().optional(),
  /** How long a hazard or a sustained power has run. */
  rounds: count.optional(),
  /** Which power or Memorable Injury it is, and the injury's row of the table. */
  name: textSchema.optional(),
  row: count.optional(),
  sustained: sustainedSchema.optional(),
  sustainedBy: z.string().optional(),
  /** Which part of a vehicle is damaged, and what that does to it. */
  fault: z.object({ of: z.string(), effects: z.array(impairmentSchema) }).optional(),
})

const weaponStateSchema = z.object({
  thrown: count,
  trouble: z.enum(['empty', 'disabled', 'dropped', 'stuck']).optional(),
  /** The weapon will still need reloading once it is mended. */
  unloaded: z.boolean().optional(),
  /** The DN of the test that mends the weapon. */
  dn: count.optional(),
  /** The Ammo that a vehicle's weapon has used up. */
  reloads: count.optional(),
})

export const stateSchema = z.object({
  system: z.literal('wng'),
  /** `wounds` and `shock` count what has been taken, not what is left. */
  wounds: count,
  shock: count,
  dead: z.boolean(),
  wrath: count,
  ammo: count,
  corruption: count.optional(),
  faithSpent: count.optional(),
  mob: z.object({ size: count.max(LIMITS.magnitude), start: count.min(1).max(LIMITS.magnitude) }).nullable(),
  vehicle: z.literal(true).optional(),
  weapons: z.record(z.string(), weaponStateSchema),
  conditions: z.array(conditionSchema),
  uses: usesSchema.optional(),
})

export const stanceSchema = z.object({
  system: z.literal('wng'),
  spent: z.array(z.enum(ACTION_TOKENS)),
  /** The last round in which it used its Reflexive Action. */
  reflex: count,
  /** The last round in which it took a Full-Round Action. */
  fullRound: count.optional(),
  /** The fighter has given up the actions of its next turn. */
  forfeits: z.boolean(),
  /** A declared multi-action: how many actions, how many are left, and whether one was an attack. */
  multi: z.object({ actions: count, left: count, attacked: z.boolean() }).nullable(),
  /** `encounter.turn` when this fighter's last turn began or resumed, and whether it seized that turn. */
  turn: count,
  seized: z.boolean(),
  /** The fighter is queued to act next, out of the usual order. */
  next: z.boolean(),
  /** Of several who act next, the highest goes first. */
  priority: count.optional(),
  engaged: z.array(z.string()),
  stealth: z.union([count, z.enum(['unhidden', 'found'])]),
  /** Reliable weapons and vehicles that have had their one complication. */
  forgiven: z.array(z.string()),
  /** Personal Ruin spent in this fight. Negative if it has gained some. */
  ruinSpent: z.int().optional(),
  /** Its abilities for being first seen have been played. */
  seen: z.boolean().optional(),
  /** The level of its last psychic power, and the round in which it used it. */
  lastPower: z.object({ level: z.enum(POWER_LEVELS), round: count }).optional(),
  /** The most frightening thing that it has seen in this fight. */
  faced: z.object({ kind: z.enum(['fear', 'terror']), dn: count }).optional(),
  /** The last round in which a vehicle moved, and in which each of its weapons fired. */
  moved: count.optional(),
  fired: z.record(z.string(), count).optional(),
  conditions: z.array(conditionSchema),
})

export type ActionToken = (typeof ACTION_TOKENS)[number]
export type Condition = z.infer<typeof conditionSchema>
export type WeaponState = z.infer<typeof weaponStateSchema>
export type State = z.infer<typeof stateSchema>
export type Stance = z.infer<typeof stanceSchema>
