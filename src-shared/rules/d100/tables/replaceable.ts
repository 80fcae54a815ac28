import { rowReader, type ReplaceableTable } from '../../tables/replaceable'
import type { Options } from '../options'
import { perilsOf, phenomenaOf } from '../psychic/warp-tables'
import { readVehicleTables, vehicleTablesOf } from '../vehicles/damage/tables'
import { criticalTablesOf } from '../wounds/critical-effects'
import { readCriticalTables } from '../wounds/critical-tables'
import { rowsSchema } from './rows'
import { shockTableOf } from './shock'

const read = rowReader(rowsSchema, { first: 1, after: (result) => result + 1 })

export const TABLES: (ReplaceableTable<Options> & { field: keyof Options })[] = [
  {
    field: 'criticalTables',
    title: 'tables.title',
    rule: 'wounds.critical',
    file: 'critical-tables',
    inUse: criticalTablesOf,
    read: readCriticalTables,
  },
  {
    field: 'shockTable',
    title: 'tables.shock',
    rule: 'd100.fear',
    file: 'shock-table',
    inUse: shockTableOf,
    read,
  },
  {
    field: 'phenomenaTable',
    title: 'tables.phenomena',
    rule: 'psychic.phenomena',
    file: 'phenomena-table',
    inUse: phenomenaOf,
    read,
  },
  {
    field: 'perilsTable',
    title: 'tables.perils',
    rule: 'psychic.phenomena',
    file: 'perils-table',
    inUse: perilsOf,
    read,
  },
  {
    field: 'vehicleTables',
    title: 'd100-vehicle.tables',
    rule: 'vehicle.integrity',
    file: 'vehicle-critical-tables',
    inUse: vehicleTablesOf,
    read: readVehicleTables,
  },
]
