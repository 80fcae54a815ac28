import { say } from '../../../locales/message'
import { z } from '../../../schema'
import type { Context } from '../../fight/context'
import { required } from '../../fight/scene'
import type { RuleKey } from '../../fight/step'
import { sayRowLabel, sayWording, wordingSchema } from '../../tables/wording'
import { catalogueOf, type Fighter } from '../game'
import { effectSchema } from './effect'

const rowSchema = z.strictObject({
  min: z.int(),
  max: z.int(),
  label: wordingSchema,
  unconfirmed: z.boolean().optional(),
  effects: z.array(effectSchema),
})

/** A table that a d100 is rolled on. */
export const rowsSchema = z.array(rowSchema).min(1)

export type Row = z.infer<typeof rowSchema>

/** A total beyond either end takes the nearest row. */
export function rowAt<Each extends { max: number }>(rows: readonly Each[], total: number): Each {
  return required(rows.find(({ max }) => total <= max) ?? rows.at(-1), 'row')
}

export function applyRow(row: Row, victim: Fighter, rule: RuleKey, ctx: Context): void {
  const cause = sayWording(row.label)
  const what = sayRowLabel(row)
  ctx.report(rule, say('status.gains', { who: victim.name, what }), row.effects.length > 0 ? 'harm' : 'plain')
  catalogueOf(victim).applyEffects(row.effects, { victim, location: 'body', cause, rule }, ctx)
}
