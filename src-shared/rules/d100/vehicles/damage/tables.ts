import builtIn from '../../../../../resources/tables/d100-vehicle-critical.json'
import { lazy } from '../../../../lazy'
import { tableOf } from '../../../../lists'
import { say } from '../../../../locales/message'
import { Refusal } from '../../../../refusal'
import { z } from '../../../../schema'
import { rowReader } from '../../../tables/replaceable'
import { wordingSchema } from '../../../tables/wording'
import { VEHICLE_PARTS, type VehiclePart } from '../profile'
import { vehicleEffectSchema } from './effect'

export const LAST_ROW = 10

const rowSchema = z.strictObject({
  min: z.int(),
  max: z.int(),
  label: wordingSchema,
  unconfirmed: z.boolean().optional(),
  effects: z.array(vehicleEffectSchema),
})
const rowsSchema = z.array(rowSchema).min(1)

/** One table for the whole vehicle, as in the first family, or one for each part. */
export const vehicleTablesSchema = z.union([rowsSchema, z.record(z.enum(VEHICLE_PARTS), rowsSchema)])

export type VehicleRow = z.infer<typeof rowSchema>
export type VehicleTables = z.infer<typeof vehicleTablesSchema>

interface TableOptions {
  family: 'first' | 'second'
  vehicleTables?: VehicleTables | null
}

const TABLES = tableOf(['first', 'second'] as const, (family) =>
  lazy(() => vehicleTablesSchema.parse(builtIn[family])),
)

export function vehicleTablesOf({ vehicleTables, family }: TableOptions): VehicleTables {
  return vehicleTables ?? TABLES[family]()
}

export function vehicleRowsFor(options: TableOptions, part: VehiclePart): VehicleRow[] {
  const tables = vehicleTablesOf(options)
  return Array.isArray(tables) ? tables : tables[part]
}

const readRows = rowReader(rowsSchema, { first: 1, last: LAST_ROW, after: (result) => result + 1 })

/** Checks a GM's own tables, naming the first faulty row. */
export function readVehicleTables(value: unknown, file: string): VehicleTables {
  if (Array.isArray(value)) return readRows(value, file)
  const { data } = z.record(z.enum(VEHICLE_PARTS), z.array(z.unknown())).safeParse(value)
  if (!data) throw new Refusal(say('d100-vehicle.not-tables', { file, parts: [...VEHICLE_PARTS] }))
  return tableOf(VEHICLE_PARTS, (part) => readRows(data[part], `${file} (${part})`))
}
