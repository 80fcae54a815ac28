import type { IdsOf } from '../../../locales/message'
import type { RuleKey } from '../../fight/step'
import { rowReader, type ReplaceableTable, type Results } from '../../tables/replaceable'
import type { Options } from '../options'
import { tableIn, tablesSchema, type Tables } from '.'

const D6: Results = { first: 1, last: 6, after: (result) => result + 1 }
const D66: Results = { first: 11, last: 66, after: (result) => result + (result % 10 === 6 ? 5 : 1) }

function table(
  field: keyof Tables,
  name: IdsOf<'wng-table'>,
  rule: RuleKey,
  results: Results,
): ReplaceableTable<Options> {
  return {
    field,
    title: `wng-table.${name}`,
    rule,
    file: `${name}-table`,
    inUse: (options) => tableIn(options, field),
    read: rowReader<Tables[typeof field][number]>(tablesSchema.shape[field], results),
  }
}

export const TABLES = [
  table('criticalHits', 'critical', 'wng.wrath-die', D66),
  table('combatComplications', 'complication', 'wng.wrath-die', D66),
  table('perilsOfTheWarp', 'perils', 'wng.psychic-perils', D66),
  table('memorableInjuries', 'injury', 'wng.injuries', D6),
  table('vehicleDamage', 'vehicle-damage', 'vehicle.wng-damage', D66),
  table('vehicleComplications', 'vehicle-complication', 'vehicle.wng-move', D6),
]
