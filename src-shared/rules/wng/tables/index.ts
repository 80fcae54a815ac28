import tables from '../../../../resources/tables/wng.json'
import { lazy } from '../../../lazy'
import { z } from '../../../schema'
import { formulaSchema } from '../../dice/formula'
import { wordingSchema } from '../../tables/wording'
import { perilSchema } from './peril'
import { vehicleEffectSchema } from './vehicle'

const plainEffect = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.enum(['wounds', 'mortalWounds', 'shock']),
    amount: formulaSchema,
    if: z.literal('targetCarriesExplosivesOrAmmo').optional(),
  }),
  z.strictObject({
    type: z.literal('condition'),
    condition: z.enum(['staggered', 'hindered', 'vulnerable', 'prone', 'onFire', 'restrained', 'blinded']),
    value: z.int().optional(),
    until: z.literal('endOfRound').optional(),
  }),
  z.strictObject({ type: z.enum(['memorableInjury', 'limbDestroyed', 'extraTarget']) }),
])

const criticalEffect = z.discriminatedUnion('type', [
  ...plainEffect.options,
  z.strictObject({
    type: z.literal('test'),
    attribute: z.literal('agility'),
    dn: z.int(),
    onFail: z.array(plainEffect),
  }),
  z.strictObject({
    type: z.literal('chooseOne'),
    optional: z.boolean().optional(),
    options: z.array(plainEffect),
  }),
])

const row = z.strictObject({ min: z.int(), max: z.int(), label: wordingSchema })

const vehicleEffects = z.array(vehicleEffectSchema)

/** `second` and `third` take the place of `effects` when the row comes up again. */
const vehicleRow = row.extend({
  effects: vehicleEffects,
  second: vehicleEffects.optional(),
  third: vehicleEffects.optional(),
  unconfirmed: z.boolean().optional(),
})

export const tablesSchema = z.object({
  criticalHits: z.array(
    row.extend({
      effects: z.array(criticalEffect),
      perGlory: z.array(criticalEffect),
      onceIfAnyGlory: z.array(criticalEffect).optional(),
    }),
  ),
  combatComplications: z
    .array(
      row.extend({
        effects: z.array(
          z.discriminatedUnion('type', [
            plainEffect.options[1],
            z.strictObject({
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
        clear: z.strictObject({ dn: z.int().optional() }).optional(),
        rerollIf: z
          .enum(['weaponUsesNoAmmo', 'weaponCannotMalfunction', 'nothingToDrop', 'notMeleeWeapon'])
          .optional(),
      }),
    )
    // A result that does not fit is rolled again, so one row must always fit.
    .refine((rows) => rows.some(({ rerollIf }) => !rerollIf), { path: [0, 'rerollIf'] }),
  perilsOfTheWarp: z.array(row.extend({ effects: z.array(perilSchema) })),
  /** `escalation` is what the same row becomes when it comes up again. */
  memorableInjuries: z.array(row.extend({ escalation: wordingSchema })),
  vehicleDamage: z.array(vehicleRow),
  vehicleComplications: z.array(vehicleRow),
})

export type Tables = z.infer<typeof tablesSchema>

const builtIn = lazy(() => tablesSchema.parse(tables))

/** The GM's own table of that name, or else the built-in one. */
export function tableIn<Name extends keyof Tables>(
  options: { [Each in keyof Tables]?: Tables[Each] | null },
  name: Name,
): Tables[Name] {
  return (options[name] ?? builtIn()[name]) as Tables[Name]
}

export type CriticalEffect = z.infer<typeof criticalEffect>
export type ConditionEffect = Extract<CriticalEffect, { type: 'condition' }>
