import { z } from '../../schema'
import { defaultOptionsOf, type OptionSet } from '../option-set'
import { tablesSchema } from './tables'

const schema = z.object({
  tier: z.enum(['1', '2', '3', '4', '5']),
  ambush: z.enum(['source', 'rulebook']),
  seize: z.enum(['source', 'rulebook']),
  deny: z.enum(['source', 'rulebook']),
  ap: z.enum(['all', 'armour']),
  glancing: z.enum(['source', 'rulebook']),
  multiAttack: z.enum(['source', 'rulebook']),
  fullDefence: z.enum(['source', 'rulebook']),
  allOut: z.enum(['source', 'rulebook']),
  reloads: z.enum(['source', 'rulebook']),
  intoMelee: z.enum(['source', 'rulebook']),
  scatter: z.enum(['source', 'rulebook']),
  transcendent: z.enum(['scaled', 'flat']),
  damageRoll: z.enum(['rolled', 'none']),
})

export const OPTION_SET: OptionSet<typeof schema.shape> = {
  schema,
  rules: {
    tier: 'wng.threats',
    ambush: 'wng.ambush',
    seize: 'wng.seize',
    deny: 'wng.deny',
    ap: 'wng.damage',
    glancing: 'wng.damage',
    multiAttack: 'wng.multi-attack',
    fullDefence: 'wng.full-defence',
    allOut: 'wng.all-out',
    reloads: 'wng.ammo',
    intoMelee: 'wng.into-melee',
    scatter: 'wng.blast',
    transcendent: 'wng.psychic-level',
    damageRoll: 'vehicle.wng-damage',
  },
}

export const optionsSchema = schema.extend({
  system: z.literal('wng'),
  // The GM's own tables.
  criticalHits: tablesSchema.shape.criticalHits.nullish(),
  combatComplications: tablesSchema.shape.combatComplications.nullish(),
  perilsOfTheWarp: tablesSchema.shape.perilsOfTheWarp.nullish(),
  memorableInjuries: tablesSchema.shape.memorableInjuries.nullish(),
  vehicleDamage: tablesSchema.shape.vehicleDamage.nullish(),
  vehicleComplications: tablesSchema.shape.vehicleComplications.nullish(),
  // A campaign that is older than an option plays its first reading.
  transcendent: schema.shape.transcendent.default('scaled'),
  damageRoll: schema.shape.damageRoll.default('rolled'),
})

export type Options = z.infer<typeof optionsSchema>

export const DEFAULT_OPTIONS: Options = { system: 'wng', ...defaultOptionsOf(schema) }
