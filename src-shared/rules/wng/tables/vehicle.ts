import { z } from '../../../schema'
import { formulaSchema } from '../../dice/formula'
import { isWorded, wordingShape } from '../../tables/wording'
import { ATTRIBUTES } from '../creature'

const value = z.int().min(1).max(99)

/** If left out, until repaired. */
const until = z.enum(['repaired', 'endOfNextRound', 'endOfScene']).optional()

/** If `who` is left out, the effect falls on the vehicle. */
const subject = {
  who: z.enum(['pilot', 'occupants', '1d3Occupants']).optional(),
  if: z.enum(['onFire', 'losingFuel']).optional(),
}

/** An effect that stays on a vehicle, as part of a fault. */
export const impairmentSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('vehicleStat'),
    stats: z.array(z.enum(['speed', 'manoeuvrability', 'resilience'])).min(1),
    mode: z.enum(['subtract', 'halve']),
    value: value.optional(),
    until,
  }),
  z.strictObject({ type: z.literal('dnPenalty'), value, tests: z.literal('pilot'), until }),
  z.strictObject({ type: z.enum(['immobilised', 'losesFuel', 'powerFalters', 'cannotTurn']), until }),
])

const plain = z.discriminatedUnion('type', [
  ...impairmentSchema.options,
  z.strictObject({ type: z.enum(['shock', 'mortalWounds']), amount: formulaSchema, ...subject }),
  z.strictObject({
    type: z.literal('condition'),
    condition: z.enum(['staggered', 'hindered', 'vulnerable', 'prone', 'onFire', 'restrained', 'blinded']),
    value: value.optional(),
    ...subject,
  }),
  z.strictObject({ type: z.enum(['outOfControl', 'rollVehicleDamage', 'ammoLost', 'weaponHit']) }),
  z.strictObject({ type: z.literal('note'), ...wordingShape }).refine(isWorded, { path: ['en'] }),
])

export const vehicleEffectSchema = z.discriminatedUnion('type', [
  ...plain.options,
  z
    .strictObject({
      type: z.literal('test'),
      ...subject,
      who: subject.who.unwrap(),
      skill: z.enum(['pilot', 'tech', 'athletics']).optional(),
      attribute: z.enum(ATTRIBUTES).optional(),
      dn: z.union([z.int().min(0).max(99), z.literal('woundsDealt')]),
      onFail: z.array(plain),
    })
    .refine(({ skill, attribute }) => (skill === undefined) !== (attribute === undefined), {
      path: ['skill'],
    }),
])

export type Impairment = z.infer<typeof impairmentSchema>
export type VehicleEffect = z.infer<typeof vehicleEffectSchema>

export function isImpairment(effect: VehicleEffect): effect is Impairment {
  return impairmentSchema.safeParse(effect).success
}
