import { z } from '../../schema'
import { defaultOptionsOf, type OptionSet } from '../option-set'
import { rowsSchema } from './tables/rows'
import { vehicleTablesSchema } from './vehicles/damage/tables'
import { criticalTablesSchema } from './wounds/critical-tables'

export const BOOK_IDS = [
  'dark-heresy',
  'rogue-trader',
  'deathwatch',
  'black-crusade',
  'only-war',
  'dark-heresy-2',
] as const

const schema = z.object({
  family: z.enum(['first', 'second']),
  degrees: z.enum(['tens-between', 'tens-digits']),
  unnatural: z.enum(['down', 'up']),
  fatigue: z.enum(['penalty', 'halving']),
  cohesion: z.enum(['off', 'on']),
  ammunition: z.enum(['players', 'all', 'none']),
  smallHorde: z.enum(['steps', 'flat']),
  meleeHits: z.enum(['at-least-one', 'no-minimum']),
  explosive: z.enum(['per-attack', 'per-hit']),
  panicShare: z.enum(['starting', 'before-loss']),
  panicSpan: z.enum(['one-turn', 'since-its-turn']),
  bloodFury: z.enum(['all-hits', 'melee']),
  criticals: z.enum(['first', 'second']),
  rendingHead: z.enum(['example', 'rulebook']),
  shock: z.enum(['family', 'second']),
  calmCollapse: z.enum(['on-time', 'minute-later']),
  devastation: z.enum(['once', 'per-hit']),
  focus: z.enum(['strength', 'threshold', 'effective']),
  push: z.enum(['chosen', 'fixed']),
  phenomena: z.enum(['family', 'first', 'rogue_trader', 'second']),
  perils: z.enum(['family', 'first', 'rogue_trader', 'deathwatch', 'second', 'dark_heresy_2']),
  degreeDie: z.enum(['off', 'on']),
  fields: z.enum(['per-attack', 'per-hit']),
})

export const optionsSchema = schema.extend({
  system: z.literal('d100'),
  // A campaign that is older than an option plays its first reading.
  devastation: schema.shape.devastation.default('once'),
  focus: schema.shape.focus.default('strength'),
  push: schema.shape.push.default('chosen'),
  phenomena: schema.shape.phenomena.default('family'),
  perils: schema.shape.perils.default('family'),
  criticals: schema.shape.criticals.default('first'),
  shock: schema.shape.shock.default('family'),
  degreeDie: schema.shape.degreeDie.default('off'),
  fields: schema.shape.fields.default('per-attack'),
  unnatural: schema.shape.unnatural.default('down'),
  fatigue: schema.shape.fatigue.default('penalty'),
  cohesion: schema.shape.cohesion.default('off'),
  /** The book that was last picked. No rule reads it: picking it has set the readings. */
  book: z.enum(BOOK_IDS).optional(),
  /** The GM's own critical tables, or null for the built-in ones. */
  criticalTables: criticalTablesSchema.nullable(),
  shockTable: rowsSchema.nullish(),
  phenomenaTable: rowsSchema.nullish(),
  perilsTable: rowsSchema.nullish(),
  vehicleTables: vehicleTablesSchema.nullish(),
})

export type Options = z.infer<typeof optionsSchema>

export const OPTION_SET: OptionSet<typeof schema.shape> = {
  schema,
  rules: {
    family: 'd100.test',
    degrees: 'd100.degrees',
    unnatural: 'd100.dh2-unnatural',
    fatigue: 'd100.dh2-fatigue',
    cohesion: 'd100.cohesion',
    ammunition: 'd100.jam',
    smallHorde: 'horde.size',
    meleeHits: 'horde.melee-hits',
    explosive: 'horde.explosive',
    panicShare: 'horde.panic',
    panicSpan: 'horde.panic',
    bloodFury: 'horde.blood-fury',
    criticals: 'wounds.critical',
    shock: 'd100.fear',
    rendingHead: 'wounds.critical',
    calmCollapse: 'hazard.suffocation-calm',
    devastation: 'horde.damage',
    focus: 'psychic.system',
    push: 'psychic.phenomena',
    phenomena: 'psychic.phenomena',
    perils: 'psychic.phenomena',
    degreeDie: 'd100.degree-die',
    fields: 'd100.fields',
  },
}

export const DEFAULT_OPTIONS: Options = { system: 'd100', criticalTables: null, ...defaultOptionsOf(schema) }
