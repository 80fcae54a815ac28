import tables from '../../../../resources/tables/wng.json'
import type { Text } from '../../../locales/message'
import { z } from '../../../schema'
import { formulaSchema } from '../../dice/formula'
import type { Context } from '../../fight/context'
import { required } from '../../fight/scene'
import type { Fighter } from '../game'

const plainEffect = z.discriminatedUnion('type', [
  z.object({
    type: z.enum(['wounds', 'mortalWounds', 'shock']),
    amount: formulaSchema,
    if: z.literal('targetCarriesExplosivesOrAmmo').optional(),
  }),
  z.object({
    type: z.literal('condition'),
    condition: z.enum(['staggered', 'hindered', 'vulnerable', 'prone', 'onFire', 'restrained', 'blinded']),
    value: z.int().optional(),
    until: z.literal('endOfRound').optional(),
  }),
  z.object({ type: z.enum(['memorableInjury', 'limbDestroyed', 'extraTarget']) }),
])

const criticalEffect = z.discriminatedUnion('type', [
  ...plainEffect.options,
  z.object({
    type: z.literal('test'),
    attribute: z.literal('agility'),
    dn: z.int(),
    onFail: z.array(plainEffect),
  }),
  z.object({ type: z.literal('chooseOne'), optional: z.boolean().optional(), options: z.array(plainEffect) }),
])

const row = z.object({ min: z.int(), max: z.int() })

const schema = z.object({
  criticalHits: z.array(
    row.extend({
      effects: z.array(criticalEffect),
      perGlory: z.array(criticalEffect),
      onceIfAnyGlory: z.array(criticalEffect).optional(),
    }),
  ),
  combatComplications: z.array(
    row.extend({
      effects: z.array(
        z.discriminatedUnion('type', [
          plainEffect.options[1],
          z.object({
            type: z.enum([
              'needsReload',
              'weaponDisabled',
              'weaponDropped',
              'weaponImmobilised',
              'gearLost',
              'retarget',
            ]),
          }),
        ]),
      ),
      clear: z.object({ dn: z.int().optional() }).optional(),
      rerollIf: z
        .enum(['weaponUsesNoAmmo', 'weaponCannotMalfunction', 'nothingToDrop', 'notMeleeWeapon'])
        .optional(),
    }),
  ),
})

export const { criticalHits: CRITICALS, combatComplications: COMPLICATIONS } = schema.parse(tables)

export type CriticalEffect = z.infer<typeof criticalEffect>
export type ConditionEffect = Extract<CriticalEffect, { type: 'condition' }>

export function rollD66<Row extends z.infer<typeof row>>(
  rows: Row[],
  by: Fighter,
  text: Text,
  ctx: Context,
): { row: Row; result: number } {
  const spec = { rule: 'wng.wrath-die', dice: { count: 2, sides: 6 }, look: 'd66', totals: null, by } as const
  const [tens = 1, units = 1] = ctx.roll({ ...spec, name: 'd66', text }).faces ?? []
  const result = 10 * tens + units
  return {
    row: required(
      rows.find(({ min, max }) => min <= result && result <= max),
      `row ${result}`,
    ),
    result,
  }
}
