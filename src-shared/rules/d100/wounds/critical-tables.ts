import builtIn from '../../../../resources/tables/d100-critical.json'
import { say } from '../../../locales/message'
import { Refusal } from '../../../refusal'
import { z } from '../../../schema'
import { formulaSchema } from '../../dice/formula'
import { DAMAGE_TYPES } from '../creature'

export const BODY_PARTS = ['head', 'arm', 'body', 'leg'] as const
export const PENALISED_TESTS = ['WS_BS', 'all_except_T', 'using_limb'] as const
export const ROWS = 10

/** People write an amount as `2` as readily as `"2"`. */
const amount = z.union([formulaSchema, z.int().min(0).max(9_999).transform(String)])
const percent = z.int().min(0).max(100)
const duration = {
  rounds: amount.optional(),
  hours: amount.optional(),
  until: z.enum(['permanent', 'treated', 'encounter', 'unstated']).optional(),
}
const op = z.strictObject

const simpleEffect = z.discriminatedUnion('op', [
  op({ op: z.literal('fatigue'), levels: amount }),
  op({
    op: z.enum(['stunned', 'blinded', 'deafened', 'half_move', 'half_action_only', 'flee']),
    ...duration,
  }),
  op({ op: z.enum(['speech_impaired', 'speech_drowned']), ...duration }),
  op({ op: z.enum(['prone', 'on_fire', 'blood_loss', 'death', 'stand_needs_full_action']) }),
  op({ op: z.enum(['drop_held', 'destroy_held', 'helmet_off', 'armour_destroyed']) }),
  op({ op: z.enum(['follow_up_attack', 'hit_by_held_weapon']) }),
  op({ op: z.literal('armour_reduced'), value: z.int().min(0).max(999) }),
  op({ op: z.literal('useless'), part: z.enum(['arm', 'hand']), ...duration }),
  op({
    op: z.enum(['broken', 'lose']),
    part: z.enum(['eye', 'ear', 'nose', 'fingers', 'hand', 'arm', 'foot', 'leg']),
    count: amount.optional(),
  }),
  op({ op: z.literal('test_penalty'), tests: z.enum(PENALISED_TESTS), value: z.int(), ...duration }),
  op({
    op: z.literal('characteristic'),
    chars: z.array(z.enum(['WS', 'BS', 'S', 'T', 'Ag', 'Int', 'Per', 'WP', 'Fel'])).min(1),
    mode: z.enum(['subtract', 'halve', 'set', 'set_if_above_10']),
    value: amount.optional(),
    ...duration,
  }).refine(({ mode, value }) => mode === 'halve' || value !== undefined, { path: ['value'] }),
  op({ op: z.literal('knockback'), metres: amount, fatigue_per_metre: z.int().min(0).max(100).optional() }),
  op({ op: z.literal('damage'), dice: formulaSchema, type: z.enum(DAMAGE_TYPES).nullish() }),
  op({
    op: z.literal('detonate'),
    what: z.enum(['grenades', 'held']),
    delay_rounds: z.int().min(0).optional(),
  }),
])

const nested = (): z.ZodArray<z.ZodType<Effect>> => z.array(effectSchema)

const testEffect = op({
  op: z.literal('test'),
  char: z.enum(['T', 'Ag', 'WP', 'Dodge']),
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
  ]),
  ...duration,
})

/** Effects that nest are written out, since TypeScript cannot infer a recursive union. */
export type Effect =
  | z.infer<typeof simpleEffect>
  | (z.infer<typeof testEffect> & { fail: Effect[]; pass?: Effect[] })
  | (z.infer<typeof ifEffect> & { then: Effect[]; else?: Effect[] })
  | (z.infer<typeof rollEffect> & { rows: { min: number; max: number; effects: Effect[] }[] })
  | (z.infer<typeof chanceEffect> & { effects: Effect[] })
  | (z.infer<typeof riskEffect> & { effects: Effect[] })
  | (z.infer<typeof areaEffect> & { effects: Effect[] })

export const effectSchema: z.ZodType<Effect> = z.lazy(() =>
  z.discriminatedUnion('op', [
    ...simpleEffect.options,
    testEffect.extend({ fail: nested(), pass: nested().optional() }),
    ifEffect.extend({ then: nested(), else: nested().optional() }),
    rollEffect.extend({ rows: z.array(op({ min: z.int(), max: z.int(), effects: nested() })) }),
    chanceEffect.extend({ effects: nested() }),
    riskEffect.extend({ effects: nested() }),
    areaEffect.extend({ effects: nested() }),
  ]),
)

export const criticalTablesSchema = z.record(
  z.enum(DAMAGE_TYPES),
  z.record(z.enum(BODY_PARTS), z.array(z.array(effectSchema)).length(ROWS)),
)

export type CriticalTables = z.infer<typeof criticalTablesSchema>

const RULEBOOK = criticalTablesSchema.parse(builtIn)

/** Rending, head, row 3 under the `example` option: the victim loses an eye, helmet or not. */
const EXAMPLE_ROW: Effect[] = [
  { op: 'lose', part: 'eye' },
  { op: 'fatigue', levels: '1d5' },
  { op: 'stunned', rounds: '1' },
]

export const BUILT_IN_TABLES: Record<'example' | 'rulebook', CriticalTables> = {
  rulebook: RULEBOOK,
  example: {
    ...RULEBOOK,
    rending: { ...RULEBOOK.rending, head: RULEBOOK.rending.head.with(2, EXAMPLE_ROW) },
  },
}

/** Checks a GM's own tables, naming the first faulty row. */
export function readCriticalTables(value: unknown, file: string): CriticalTables {
  const result = criticalTablesSchema.safeParse(value)
  if (result.success) return result.data

  const [issue] = result.error.issues
  const [type, part, row, effect = 0, ...field] = issue?.path ?? []
  const table = { file, type: String(type), part: String(part) }
  if (part === undefined) throw new Refusal(say('tables.not-tables', { file, types: [...DAMAGE_TYPES] }))
  if (typeof row !== 'number') throw new Refusal(say('tables.not-ten-rows', table))
  if (issue?.code === 'unrecognized_keys') field.push(...issue.keys.slice(0, 1))
  const where = { row: row + 1, effect: Number(effect) + 1, field: field.join('.') || 'op' }
  throw new Refusal(say('tables.bad-row', { ...table, ...where }))
}
