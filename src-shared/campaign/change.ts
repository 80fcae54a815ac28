import equal from 'fast-deep-equal'
import { objectIn } from '../files/json'
import { isKeyOf, ownAt, repeatsIn } from '../lists'
import { textSchema } from '../locales/message'
import { stepSchema } from '../rules/fight/step'
import { idSchema, z } from '../schema'
import {
  KINDS,
  ONLY,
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

/** Whole records; null where there was, or is, none. */
const writeSchema = z.object({ key: keySchema, before: z.unknown(), after: z.unknown() })

export const changeSchema = z.object({
  id: idSchema,
  parent: idSchema.nullable(),
  scope: idSchema,
  /** For people to read. Order comes from `parent` alone. */
  at: z.number(),
  label: textSchema,
  round: z.int().optional(),
  steps: z.array(stepSchema),
  writes: z.array(writeSchema),
  reverts: z.object({ change: idSchema, as: z.enum(['undo', 'redo']) }).optional(),
  /** It has the id and the place of a change that is lost, and gives way if that one turns up. */
  standIn: z.literal(true).optional(),
  /** The last changes of the sides that were left behind, at a fork or a restore. */
  settles: z.array(idSchema).optional(),
})

export type Write = z.infer<typeof writeSchema>
export type Change = z.infer<typeof changeSchema>

/** The writes that turn one set of records into another. Either may be a part of the campaign. */
export function diff(before: Partial<Records>, after: Partial<Records>): Write[] {
  return KINDS.flatMap((kind) => {
    const [was = {}, is = {}]: Record<string, unknown>[] = [before[kind] ?? {}, after[kind] ?? {}]
    if (was === is) return []
    return Object.keys({ ...was, ...is }).flatMap((id): Write[] => {
      const [old, next] = [ownAt(was, id), ownAt(is, id)]
      if (old === next) return []
      // As the journal will hold it, so that memory and disk never differ by an `undefined`.
      const stored: unknown = JSON.parse(JSON.stringify(next ?? null))
      const write = { key: `${kind}/${id}`, before: old ?? null, after: stored } as const
      return equal(write.before, write.after) ? [] : [write]
    })
  })
}

/** Changes `records` in place. */
export function applyWrites(records: Records, writes: readonly Write[]): void {
  for (const { key, after } of writes) {
    const [kind, id] = splitKey(key)
    if (after === null) Reflect.deleteProperty(records[kind], id)
    else Reflect.set(records[kind], id, after)
  }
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
  return writes.map(({ key, before, after }) => ({ key, before: after, after: before }))
}

/** The first write that no campaign could take: an invalid or misfiled record, or a key written twice. */
export function malformed(writes: readonly Write[]): Key | undefined {
  const [twice] = repeatsIn(writes, ({ key }) => key)
  return writes.find((write) => write === twice || !isSound(write))?.key
}

function isSound({ key, after }: Write): boolean {
  if (!keySchema.safeParse(key).success) return false
  const [kind, id] = splitKey(key)
  const schema = RECORD_SCHEMAS[kind]
  if (kind === 'settings' || kind === 'world') return id === ONLY && schema.safeParse(after).success
  // A stat block keeps the id that it had in the bestiary.
  return (
    after === null || (schema.safeParse(after).success && (kind === 'statBlock' || objectIn(after).id === id))
  )
}

/** The records that stand in the way of these writes: changed since, missing, or left with nothing to refer to. */
export function obstacles(records: Records, writes: readonly Write[]): Key[] {
  const written = new Map(writes.map(({ key, after }) => [key, after]))
  const afterwards = (key: Key): unknown => (written.has(key) ? written.get(key) : recordAt(records, key))

  const stale = writes
    .filter(({ key, before }) => !equal(recordAt(records, key), before))
    .map(({ key }) => key)
  const missing = writes
    .flatMap(({ key, after }) => referencesOf(key, after))
    .filter((key) => afterwards(key) === null)
  const deletes = writes.some(({ after }) => after === null)
  const orphans = (deletes ? (['character', 'combatant'] as const) : [])
    .flatMap((kind) => Object.keys(records[kind]).map((id): Key => `${kind}/${id}`))
    .filter((key) => referencesOf(key, afterwards(key)).some((needed) => afterwards(needed) === null))
  return [...stale, ...missing, ...orphans]
}
