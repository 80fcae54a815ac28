import equal from 'fast-deep-equal'
import { isObject, objectIn, type JsonObject } from '../files/json'
import { ownAt } from '../lists'
import { DEFAULT_OPTIONS as D100_OPTIONS } from '../rules/d100/options'
import { DEFAULT_OPTIONS as WNG_OPTIONS } from '../rules/wng/options'
import { MIGRATIONS, type Migration, type RecordsByKey } from './migrations'

// Stored data is migrated as it is read, and validated afterwards. Malformed data passes through unchanged.

const SETTINGS = 'settings/campaign'

/** Migrates a checkpoint's tables of records. */
export function migrateTables(tables: unknown, format: number): Record<string, JsonObject> {
  const migrated: Record<string, JsonObject> = {}
  for (const [oldKind, table] of Object.entries(objectIn(tables))) {
    for (const [oldId, old] of Object.entries(objectIn(table))) {
      for (const [key, record] of Object.entries(migrateRecord(`${oldKind}/${oldId}`, old, format))) {
        const [kind = '', id = ''] = key.split('/')
        migrated[kind] = Object.assign(ownAt(migrated, kind) ?? {}, { [id]: record })
      }
    }
  }
  return migrated
}

export function migrateChange(change: JsonObject, format: number): JsonObject {
  const migrated = migrationsFrom(format).reduce((old, step) => step.change?.(old) ?? old, change)
  if (!Array.isArray(change.writes)) return migrated
  return { ...migrated, writes: change.writes.flatMap((write) => migrateWrite(objectIn(write), format)) }
}

export function migratePack(pack: JsonObject, format: number): JsonObject {
  return migrationsFrom(format).reduce((old, step, index) => {
    const next: JsonObject = { ...(step.pack?.(old) ?? old), format: format + index + 1 }
    for (const list of ['creatures', 'originals']) {
      if (Array.isArray(next[list])) next[list] = next[list].map((each) => migrateCreature(each, step))
    }
    return next
  }, pack)
}

export function migrateDraft(draft: JsonObject, format: number): JsonObject {
  const migrate = (creature: unknown): unknown => migrationsFrom(format).reduce(migrateCreature, creature)
  return { ...draft, creature: migrate(draft.creature), base: migrate(draft.base) }
}

function migrationsFrom(format: number): Migration[] {
  return MIGRATIONS.slice(format - 1)
}

/** One write for each part of the record that changed. They stay in one change, so they are undone together. */
function migrateWrite(write: JsonObject, format: number): JsonObject[] {
  const oldKey = String(write.key)
  const [before, after] = [
    migrateRecord(oldKey, write.before, format),
    migrateRecord(oldKey, write.after, format),
  ]
  const keys = Object.keys({ ...before, ...after })
  return keys
    .map((key) => ({ ...write, key, before: before[key] ?? null, after: after[key] ?? null }))
    .filter((part) => keys.length === 1 || !equal(part.before, part.after))
}

function migrateRecord(key: string, record: unknown, format: number): Record<string, unknown> {
  if (!isObject(record)) return record === null ? {} : { [key]: record }
  let records: RecordsByKey = { [key]: record }
  for (const step of migrationsFrom(format)) {
    records = Object.fromEntries(
      Object.entries(records).flatMap(([each, old]) => Object.entries(applyTo(each, old, step))),
    )
  }
  const settings = records[SETTINGS]
  return settings ? { ...records, [SETTINGS]: withDefaultOptions(settings) } : records
}

function applyTo(key: string, old: JsonObject, step: Migration): RecordsByKey {
  const [kind = '', id = ''] = key.split('/')
  const record = kind === 'statBlock' ? (step.creature?.(old) ?? old) : old
  return ownAt(step.records ?? {}, kind)?.(record, id) ?? { [key]: record }
}

function migrateCreature(creature: unknown, step: Migration): unknown {
  return isObject(creature) && step.creature ? step.creature(creature) : creature
}

/** An option that is newer than the campaign has its default, so a new option needs no migration of its own. */
function withDefaultOptions(settings: JsonObject): JsonObject {
  const options = objectIn(settings.options)
  const defaults = [D100_OPTIONS, WNG_OPTIONS].find(({ system }) => system === options.system)
  return defaults ? { ...settings, options: { ...defaults, ...options } } : settings
}
