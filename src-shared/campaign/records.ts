import { keysOf, tableOf } from '../lists'
import { textSchema } from '../locales/message'
import { characterFrame, combatantFrame, encounterSchema, worldSchema } from '../rules/fight/scene'
import { creatureSchema, optionsSchema, stanceSchema, stateSchema } from '../rules/games'
import { TYPED_DICE } from '../rules/resolve'
import { idSchema, z } from '../schema'

/** The id of the records that a campaign has one of. */
export const ONLY = 'campaign'

/** A cure, a bionic or XP spent, at a time on the campaign's clock. */
const annalSchema = z.object({ at: z.number(), text: textSchema, xp: z.int().min(0).optional() })

export const RECORD_SCHEMAS = {
  settings: z.object({
    name: z.string().trim().min(1),
    options: optionsSchema,
    typedDice: z.enum(TYPED_DICE),
  }),
  world: worldSchema,
  statBlock: creatureSchema,
  character: characterFrame.extend({ state: stateSchema, annals: z.array(annalSchema).optional() }),
  encounter: encounterSchema,
  combatant: combatantFrame.extend({
    stance: stanceSchema,
    is: z.union([
      z.object({ character: idSchema }),
      z.object({ name: z.string(), statBlock: idSchema, state: stateSchema }),
    ]),
  }),
  /** A note on the campaign, an encounter or a character. It outlives its subject's deletion, which may be undone. */
  notePart: z.object({
    id: idSchema,
    subject: idSchema,
    /** Parts sort by this, as plain text. */
    order: z.string().regex(/^[0-9A-Za-z]{2,}$/),
    text: z.string(),
  }),
}

export type Kind = keyof typeof RECORD_SCHEMAS
export type RecordOf<K extends Kind> = z.infer<(typeof RECORD_SCHEMAS)[K]>
export type Records = { [K in Kind]: Record<string, RecordOf<K>> }
export type Settings = RecordOf<'settings'>
export type Annal = z.infer<typeof annalSchema>
export type Key = `${Kind}/${string}`

export const KINDS = keysOf(RECORD_SCHEMAS)

export function noRecords(): Records {
  return tableOf(KINDS, () => ({}))
}

export function splitKey(key: Key): [Kind, string] {
  return key.split('/') as [Kind, string]
}

export function keysIn(records: Records): Key[] {
  return Object.entries(records).flatMap(([kind, table]) =>
    Object.keys(table).map((id) => `${kind}/${id}` as Key),
  )
}

/** Null where there is none. */
export function recordAt(records: Records, key: Key): unknown {
  const [kind, id] = splitKey(key)
  return Object.hasOwn(records[kind], id) ? records[kind][id] : null
}

/** The records that one cannot do without. */
export function referencesOf(key: Key, record: unknown): Key[] {
  const [kind] = splitKey(key)
  if (record === null) return []
  if (kind === 'character') return [`statBlock/${(record as RecordOf<'character'>).statBlock}`]
  if (kind !== 'combatant') return []
  const { encounter, is } = record as RecordOf<'combatant'>
  return [
    `encounter/${encounter}`,
    'character' in is ? `character/${is.character}` : `statBlock/${is.statBlock}`,
  ]
}
