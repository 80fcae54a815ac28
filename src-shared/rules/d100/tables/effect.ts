import { z } from '../../../schema'
import { formulaSchema } from '../../dice/formula'
import { isWorded, wordingShape } from '../../tables/wording'
import { DAMAGE_TYPES } from '../creature'

// All that a row of any d100 table can do: a critical, Shock, a Phenomenon or a Peril.

export const PENALISED_TESTS = ['WS_BS', 'all_except_T', 'using_limb', 'all', 'BS', 'WP', 'Per_Int'] as const
export const CHARS = ['WS', 'BS', 'S', 'T', 'Ag', 'Int', 'Per', 'WP', 'Fel'] as const

/** People write an amount as `2` as readily as `"2"`. */
const amount = z.union([formulaSchema, z.int().min(0).max(9_999).transform(String)])
const percent = z.int().min(0).max(100)
const duration = {
  rounds: amount.optional(),
  hours: amount.optional(),
  until: z
    .enum([
      'permanent',
      'treated',
      'encounter',
      'unstated',
      'recovered',
      'repaired',
      'turn_end',
      'round_end',
      'next_turn',
      'snap_out',
    ])
    .optional(),
}
const rating = z.int().min(1).max(4)
const op = z.strictObject

const simpleEffect = z.discriminatedUnion('op', [
  op({ op: z.literal('fatigue'), levels: amount }),
  op({ op: z.literal('deafened'), ...duration }),
  op({ op: z.enum(['label', 'note']), ...wordingShape }).refine(isWorded, { path: ['en'] }),
  op({ op: z.literal('death'), no_fate: z.boolean().optional() }),
  op({ op: z.enum(['insanity', 'corruption']), points: amount, also_damages: z.enum(CHARS).optional() }),
  op({ op: z.literal('fear_test'), rating }),
  op({ op: z.literal('fall'), metres: amount }),
  op({ op: z.enum(['disable_held', 'jam', 'destroy_gear', 'roll_perils']) }),
  op({ op: z.enum(['prone', 'on_fire', 'blood_loss', 'stand_needs_full_action']) }),
  op({ op: z.enum(['drop_held', 'destroy_held', 'helmet_off', 'armour_destroyed']) }),
  op({ op: z.enum(['follow_up_attack', 'hit_by_held_weapon']) }),
  op({ op: z.literal('armour_reduced'), value: z.union([z.int().min(0).max(999), formulaSchema]) }),
  op({ op: z.literal('useless'), part: z.enum(['arm', 'hand', 'leg']), ...duration }),
  op({
    op: z.enum(['broken', 'lose']),
    part: z.enum(['eye', 'ear', 'nose', 'fingers', 'hand', 'arm', 'foot', 'leg']),
    count: amount.optional(),
  }),
  op({
    op: z.literal('characteristic'),
    chars: z.array(z.enum(CHARS)).min(1),
    mode: z.enum(['subtract', 'halve', 'set', 'set_if_above_10']),
    value: amount.optional(),
    ...duration,
  }).refine(({ mode, value }) => mode === 'halve' || value !== undefined, { path: ['value'] }),
  op({
    op: z.literal('knockback'),
    metres: amount,
    fatigue_per_metre: z.int().min(0).max(100).optional(),
    direction: z.literal('random').optional(),
  }),
  op({
    op: z.literal('damage'),
    dice: formulaSchema,
    type: z.enum(DAMAGE_TYPES).nullish(),
    location: z.enum(['random', 'head', 'body']).optional(),
    pen: z.int().min(0).max(999).optional(),
    ignores: z.array(z.enum(['armour', 'TB'])).optional(),
  }),
  op({
    op: z.literal('detonate'),
    what: z.enum(['grenades', 'held']),
    delay_rounds: z.int().min(0).optional(),
  }),
])

const nested = (): z.ZodArray<z.ZodType<Effect>> => z.array(effectSchema)

const span = { ...duration, snap_modifier: z.int().min(-60).max(60).optional() }

const conditionEffect = op({
  op: z.enum([
    'absent',
    'attacks_at_random',
    'blinded',
    'cannot_approach',
    'flee',
    'frenzied',
    'half_action_only',
    'half_move',
    'half_move_action_only',
    'hallucinating',
    'helpless',
    'no_actions',
    'no_powers',
    'no_run_or_charge',
    'speech_drowned',
    'speech_impaired',
    'stunned',
    'unconscious',
  ]),
  ...span,
})
const penaltyEffect = op({
  op: z.literal('test_penalty'),
  tests: z.enum(PENALISED_TESTS),
  value: z.int(),
  ...span,
})
const limitEffect = op({ op: z.literal('move_limit'), metres: amount, ...span })
const fearsomeEffect = op({ op: z.literal('gains_fear'), rating, ...span })
const testEffect = op({
  op: z.literal('test'),
  char: z.enum([...CHARS, 'Ag_or_S', 'Dodge']),
  modifier: z.int().min(-60).max(60).optional(),
})
const ifEffect = op({
  op: z.literal('if'),
  cond: z.enum([
    'helmet',
    'armoured',
    'hits_obstacle',
    'carries_ammo',
    'carries_grenades',
    'holds_explosive',
    'holds_powered_weapon',
    'holds_ranged_weapon',
    'has_cybernetics',
    'power_is_helpful',
    'soul_within_50_m',
    'daemon_wins',
    'can_flee',
  ]),
})
const chanceEffect = op({ op: z.literal('chance'), percent })
const rollEffect = op({ op: z.literal('roll'), dice: formulaSchema })
const riskEffect = op({
  op: z.literal('risk_each_round'),
  percent,
  unless: z.enum(['lies_still', 'one_arm_occupied']),
  ...duration,
})
const eachTurnEffect = op({ op: z.literal('each_turn'), ...duration })
const areaEffect = op({
  op: z.literal('area'),
  radius_m: z.union([z.literal('nearby'), amount]).optional(),
  who: z.enum([
    'all',
    'allies',
    'one_random',
    'moving_through',
    'running_or_charging',
    'in_random_path',
    'in_knockback_path',
    'living',
    'sentient',
  ]),
  includes_self: z.boolean().optional(),
  ...duration,
})

/** The effects that hold no others, which a vehicle's table shares. */
export const PLAIN_EFFECTS = [...simpleEffect.options, conditionEffect, penaltyEffect] as const

export type PlainEffect = z.infer<(typeof PLAIN_EFFECTS)[number]>

/** Sets a condition for a time. `after` begins when it ends. */
export type StatusEffect = z.infer<
  typeof conditionEffect | typeof penaltyEffect | typeof limitEffect | typeof fearsomeEffect
> & { after?: Effect[] }

/** Effects that nest are written out, since TypeScript cannot infer a recursive union. */
export type Effect =
  | z.infer<typeof simpleEffect>
  | StatusEffect
  | (z.infer<typeof eachTurnEffect> & { effects: Effect[] })
  | (z.infer<typeof testEffect> & { fail: Effect[]; pass?: Effect[] })
  | (z.infer<typeof ifEffect> & { then: Effect[]; else?: Effect[] })
  | (z.infer<typeof rollEffect> & { rows: { min: number; max: number; effects: Effect[] }[] })
  | (z.infer<typeof chanceEffect> & { effects: Effect[] })
  | (z.infer<typeof riskEffect> & { effects: Effect[] })
  | (z.infer<typeof areaEffect> & { effects: Effect[] })

export const effectSchema: z.ZodType<Effect> = z.lazy(() =>
  z.discriminatedUnion('op', [
    ...simpleEffect.options,
    conditionEffect.extend({ after: nested().optional() }),
    penaltyEffect.extend({ after: nested().optional() }),
    limitEffect.extend({ after: nested().optional() }),
    fearsomeEffect.extend({ after: nested().optional() }),
    eachTurnEffect.extend({ effects: nested() }),
    testEffect.extend({ fail: nested(), pass: nested().optional() }),
    ifEffect.extend({ then: nested(), else: nested().optional() }),
    rollEffect.extend({ rows: z.array(op({ min: z.int(), max: z.int(), effects: nested() })) }),
    chanceEffect.extend({ effects: nested() }),
    riskEffect.extend({ effects: nested() }),
    areaEffect.extend({ effects: nested() }),
  ]),
)
