import { z } from '../../../../schema'
import { formulaSchema } from '../../../dice/formula'
import { CHARS, PLAIN_EFFECTS, type PlainEffect } from '../../tables/effect'

// All that a row of a vehicle's critical table can do. Under `occupants`, a creature's effects fall on each of them.

const op = z.strictObject
const percent = z.int().min(0).max(100)
const nested = (): z.ZodArray<z.ZodType<VehicleEffect>> => z.array(vehicleEffectSchema)

const ownEffect = z.discriminatedUnion('op', [
  op({
    op: z.enum([
      'ammo_explodes',
      'armour_halved',
      'crashes',
      'immobilised',
      'open_topped',
      'out_of_control',
      'turret_uses_rear_armour',
      'vehicle_on_fire',
      'wrecked',
    ]),
  }),
  op({ op: z.literal('speed_reduced'), value: formulaSchema }),
  op({ op: z.literal('fumes'), value: z.int().min(-60).max(0) }),
  op({ op: z.literal('share_hit'), fraction: z.enum(['1/2', '1/4']) }),
  op({
    op: z.literal('weapon'),
    which: z.enum(['hit', 'random', 'each', 'turret', 'top']),
    state: z.enum(['jammed', 'locked', 'disabled', 'no_sights', 'unsafe', 'destroyed']),
    percent: percent.optional(),
  }),
  op({ op: z.literal('explodes'), inside: formulaSchema, outside: formulaSchema, radius_m: formulaSchema }),
])
const occupantsEffect = op({
  op: z.literal('occupants'),
  who: z.enum(['all', 'crew', 'unsecured', 'driver', 'gunner', 'turret', 'one_random_crew']),
})
const testEffect = op({
  op: z.literal('test'),
  char: z.enum([...CHARS, 'Drive']),
  modifier: z.int().min(-60).max(60).optional(),
})
const ifEffect = op({ op: z.literal('if'), cond: z.enum(['ranged_hit', 'moving', 'fixed_weapon']) })
const chanceEffect = op({ op: z.literal('chance'), percent })

export type VehicleEffect =
  | PlainEffect
  | z.infer<typeof ownEffect>
  | (z.infer<typeof occupantsEffect> & { effects: VehicleEffect[] })
  | (z.infer<typeof testEffect> & { fail: VehicleEffect[] })
  | (z.infer<typeof ifEffect> & { then: VehicleEffect[]; else?: VehicleEffect[] })
  | (z.infer<typeof chanceEffect> & { effects: VehicleEffect[] })

export type VehicleOp<Name extends VehicleEffect['op']> = VehicleEffect & { op: Name }

export const vehicleEffectSchema: z.ZodType<VehicleEffect> = z.lazy(() =>
  z.discriminatedUnion('op', [
    ...PLAIN_EFFECTS,
    ...ownEffect.options,
    occupantsEffect.extend({ effects: nested() }),
    testEffect.extend({ fail: nested() }),
    ifEffect.extend({ then: nested(), else: nested().optional() }),
    chanceEffect.extend({ effects: nested() }),
  ]),
)
