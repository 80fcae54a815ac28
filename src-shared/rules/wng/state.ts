import { LIMITS } from '../../limits'
import { z } from '../../schema'
import { timerSchema } from '../fight/timer-schema'

const count = z.int().min(0)

export const ACTION_TOKENS = ['movement', 'combat', 'simple'] as const
export const BODY_PARTS = ['hand', 'arm', 'foot', 'leg', 'torso', 'eye'] as const

const conditionSchema = z.object({
  id: z.string(),
  until: timerSchema,
  value: count.optional(),
  /** Of the test that ends it, where its cause sets that. */
  dn: count.optional(),
  /** The combatant who pinned or grappled its holder. */
  by: z.string().optional(),
  part: z.enum(BODY_PARTS).optional(),
  since: z.number().optional(),
  /** How long a hazard has run. */
  rounds: count.optional(),
})

const weaponStateSchema = z.object({
  thrown: count,
  trouble: z.enum(['empty', 'disabled', 'dropped', 'stuck']).optional(),
  /** It will still need reloading once it is mended. */
  unloaded: z.boolean().optional(),
  /** Of the test that mends it. */
  dn: count.optional(),
})

export const stateSchema = z.object({
  system: z.literal('wng'),
  /** Both count what has been taken. */
  wounds: count,
  shock: count,
  dead: z.boolean(),
  wrath: count,
  ammo: count,
  mob: z.object({ size: count.max(LIMITS.magnitude), start: count.min(1).max(LIMITS.magnitude) }).nullable(),
  weapons: z.record(z.string(), weaponStateSchema),
  conditions: z.array(conditionSchema),
})

export const stanceSchema = z.object({
  system: z.literal('wng'),
  spent: z.array(z.enum(ACTION_TOKENS)),
  /** The last round in which it used its Reflexive Action. */
  reflex: count,
  /** The last round in which it took a Full-Round Action. */
  fullRound: count.optional(),
  /** It has given up the actions of its next turn. */
  forfeits: z.boolean(),
  /** A declared multi-action: how many actions, how many are left, and whether one was an attack. */
  multi: z.object({ actions: count, left: count, attacked: z.boolean() }).nullable(),
  /** The fight's turn count when its last turn began or resumed, and whether it seized that turn. */
  turn: count,
  seized: z.boolean(),
  /** It acts next, after an interruption. */
  next: z.boolean(),
  /** Of several who act next, the highest goes first. */
  priority: count.optional(),
  engaged: z.array(z.string()),
  stealth: z.union([count, z.enum(['unhidden', 'found'])]),
  /** Reliable weapons that have had their one complication. */
  forgiven: z.array(z.string()),
  conditions: z.array(conditionSchema),
})

export type ActionToken = (typeof ACTION_TOKENS)[number]
export type Condition = z.infer<typeof conditionSchema>
export type WeaponState = z.infer<typeof weaponStateSchema>
export type State = z.infer<typeof stateSchema>
export type Stance = z.infer<typeof stanceSchema>
