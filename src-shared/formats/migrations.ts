import type { JsonObject } from '../files/json'
import { TO_FORMAT_2 } from './format-2'

/** Records by their keys, such as `note/campaign`. */
export type RecordsByKey = Record<string, JsonObject>

/**
 * How stored data gets from one format to the next. Each function is pure, and sees only what it is given, since it
 * also runs on the `before` and `after` of every old change.
 */
export interface Migration {
  /** Runs on a campaign's stat blocks and a pack's creatures alike. */
  creature?(creature: JsonObject): JsonObject
  /**
   * By the old kind: returns the records that replace an old record. A different key renames it, and several keys split
   * it. To add a record to every campaign, return it beside `settings`.
   */
  records?: Record<string, (record: JsonObject, id: string) => RecordsByKey>
  /** The fields of a change other than its writes. */
  change?(change: JsonObject): JsonObject
  /** The fields of a pack other than its creatures. */
  pack?(pack: JsonObject): JsonObject
}

/** The first leads from format 1 to format 2, and so on. */
export const MIGRATIONS: Migration[] = [TO_FORMAT_2]
