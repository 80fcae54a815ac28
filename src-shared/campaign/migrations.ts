import type { JsonObject } from '../files/json'
import type { Kind } from './records'

/** How each kind of record that differs gets from one format to the next. */
export type Migration = Partial<Record<Kind, (record: JsonObject) => JsonObject>>

/** The first leads from format 1 to 2. They run as a file is read, on present state and history alike. */
export const MIGRATIONS: Migration[] = []

export function migrated(kind: Kind, record: unknown, format: number): unknown {
  if (record === null) return null
  return MIGRATIONS.slice(format - 1).reduce((old, step) => step[kind]?.(old) ?? old, record as JsonObject)
}
