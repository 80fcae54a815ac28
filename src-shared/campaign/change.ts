import equal from 'fast-deep-equal'
import { objectIn, type JsonObject } from '../files/json'
import { NewerData } from '../formats/stamp'
import { isKeyOf, ownAt, repeatsIn } from '../lists'
import { say, textSchema } from '../locales/message'
import { stepSchema } from '../rules/fight/step'
import { memo } from '../rules/memo'
import { idSchema, z } from '../schema'
import {
  KINDS,
  SINGLETON_ID,
  RECORD_SCHEMAS,
  recordAt,
  referencesOf,
  splitKey,
  type Key,
  type Records,
} from './records'

/** The scope of whatever is done outside an encounter. Any other scope is an encounter's id. */
export const CAMPAIGN_SCOPE = 'campaign'

const keySchema = z.custom<Key>((key) => {
  const [kind, id, ...rest] = typeof key === 'string' ? key.split('/') : []
  return isKeyOf(RECORD_SCHEMAS, kind) && idSchema.safeParse(id).success && rest.length === 0
})

const writeSchema = z.object({
  key: keySchema,
  /** The whole record, or null if it does not exist. */
  before: z.unknown(),
  after: z.unknown(),
  /** On a deletion: the id of the record that came next, so that undo puts this one back in its place. */
  precedes: idSchema.optional(),
})

export const changeSchema = z.object({
  id: idSchema,
  parent: idSchema.nullable(),
  scope: idSchema,
  /** Only for display. Order comes from `parent` alone. */
  at: z.number(),
  label: textSchema,
  round: z.int().optional(),
  steps: z.array(stepSchema),
  writes: z.array(writeSchema),
  /** On an undo or a redo: the changes that it takes back or repeats, in that order. */
  reverts: z
    .object({ as: z.enum(['undo', 'redo']), changes: z.array(z.object({ id: idSchema, scope: idSchema })) })
    .optional(),
  /** Marks a placeholder with the id of a lost change. The real change replaces it if it arrives. */
  standIn: z.literal(true).optional(),
  /** After a fork or a restore: the last change of each abandoned branch. */
  settles: z.array(idSchema).optional(),
})

export type Write = z.infer<typeof writeSchema>
export type Change = z.infer<typeof changeSchema>

/** Every scope that a change affects. An undo or a redo may affect several. */
export function scopesOf({ scope, reverts }: Change): string[] {
  return [scope, ...(reverts?.changes.map((each) => each.scope) ?? [])]
}

/** The writes that turn one set of records into another. Either may be a part of the campaign. */
export function diff(before: Partial<Records>, after: Partial<Records>): Write[] {
  return KINDS.flatMap((kind) => {
    const [was = {}, is = {}]: Record<string, unknown>[] = [before[kind] ?? {}, after[kind] ?? {}]
    if (was === is) return []
    const successors = successorsOfDeleted(was, is)
    return Object.keys({ ...was, ...is }).flatMap((id): Write[] => {
      const [old, next] = [ownAt(was, id), ownAt(is, id)]
      if (old === next) return []
      // A JSON round trip drops `undefined` fields, so that memory matches the journal.
      const stored: unknown = JSON.parse(JSON.stringify(next ?? null))
      const write = { key: `${kind}/${id}`, before: old ?? null, after: stored } as const
      const precedes = successors.get(id)
      return equal(write.before, write.after) ? [] : [precedes ? { ...write, precedes } : write]
    })
  })
}

/** For each deleted record, the first one after it that stays. */
function successorsOfDeleted(was: JsonObject, is: JsonObject): Map<string, string> {
  const successors = new Map<string, string>()
  let next: string | undefined
  for (const id of Object.keys(was).reverse()) {
    if (Object.hasOwn(is, id)) next = id
    else if (next) successors.set(id, next)
  }
  return successors
}

/** Changes `records` in place. */
export function applyWrites(records: Records, writes: readonly Write[]): void {
  for (const { key, after, precedes } of writes) {
    const [kind, id] = splitKey(key)
    const table: JsonObject = records[kind]
    if (after === null) Reflect.deleteProperty(table, id)
    else if (precedes && !Object.hasOwn(table, id))
      Reflect.set(records, kind, withInserted(table, [id, after], precedes))
    else table[id] = after
  }
}

/** Lists on screen follow the order of a table's keys. */
function withInserted(table: JsonObject, entry: [string, unknown], before: string): JsonObject {
  const entries = Object.entries(table)
  const index = entries.findIndex(([id]) => id === before)
  return Object.fromEntries(entries.toSpliced(index < 0 ? entries.length : index, 0, entry))
}

/** Copies only the tables that are written to. */
export function withWrites(records: Records, writes: readonly Write[]): Records {
  const next = { ...records }
  for (const kind of new Set(writes.map(({ key }) => splitKey(key)[0])))
    Reflect.set(next, kind, { ...records[kind] })
  applyWrites(next, writes)
  return next
}

export function inverse(writes: readonly Write[]): Write[] {
  return writes.map((write) => ({ ...write, before: write.after, after: write.before }))
}

/** Merges consecutive writes into one write for each record. */
export function combine(writes: readonly Write[]): Write[] {
  const combined = new Map<Key, Write>()
  for (const write of writes) {
    const earlier = combined.get(write.key) ?? write
    // Spreading `earlier` keeps the `precedes` of an undone deletion.
    combined.set(write.key, { ...earlier, ...write, before: earlier.before })
  }
  return [...combined.values()].filter(({ before, after }) => !equal(before, after))
}

/** The key of the first invalid write: one that fails its schema, has the wrong id, or repeats a key. */
export function firstInvalidKey(writes: readonly Write[]): Key | undefined {
  const [twice] = repeatsIn(writes, ({ key }) => key)
  return writes.find((write) => write === twice || !isValidWrite(write))?.key
}

/** Throws `NewerData` if a stored record fails its schema. Its checksum was right, so it is not damaged. */
export function requireUnderstood(records: Records, keys: Key[], file: string): void {
  const record = firstInvalidKey(keys.map((key) => ({ key, before: null, after: recordAt(records, key) })))
  if (record) throw new NewerData(say('campaign.not-understood', { file, record }))
}

const isValidWrite = memo(({ key, after }: Write): boolean => {
  if (!keySchema.safeParse(key).success) return false
  const [kind, id] = splitKey(key)
  const schema = RECORD_SCHEMAS[kind]
  if (kind === 'settings' || kind === 'world') return id === SINGLETON_ID && schema.safeParse(after).success
  // A stat block keeps the id that it had in the bestiary.
  return (
    after === null || (schema.safeParse(after).success && (kind === 'statBlock' || objectIn(after).id === id))
  )
})

/** The records that prevent these writes: changed since `before`, needed but missing, or about to be orphaned. */
export function conflictingKeys(records: Records, writes: readonly Write[]): Key[] {
  const written = new Map(writes.map(({ key, after }) => [key, after]))
  const afterwards = (key: Key): unknown => (written.has(key) ? written.get(key) : recordAt(records, key))

  const stale = writes
    .filter(({ key, before }) => !equal(recordAt(records, key), before))
    .map(({ key }) => key)
  const missing = writes
    .flatMap(({ key, after }) => referencesOf(key, after))
    .filter((key) => afterwards(key) === null)
  const deletes = writes.some(({ after }) => after === null)
  const orphans = (deletes ? (['character', 'combatant', 'drawing'] as const) : [])
    .flatMap((kind) => Object.keys(records[kind]).map((id): Key => `${kind}/${id}`))
    .filter((key) => referencesOf(key, afterwards(key)).some((needed) => afterwards(needed) === null))
  return [...stale, ...missing, ...orphans]
}
