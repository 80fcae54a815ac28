import { keysOf, tableOf } from '../lists'
import { textSchema } from '../locales/message'
import { characterFrame, combatantFrame, encounterSchema, worldSchema } from '../rules/fight/scene'
import { creatureSchema, optionsSchema, stanceSchema, stateSchema, TYPED_DICE } from '../rules/schemas'
import { drawingSchema } from '../rules/space/map/schema'
import { idSchema, z } from '../schema'

/** The id of `settings` and `world`, of which a campaign has one each. */
export const SINGLETON_ID = 'campaign'

/** An entry of a character's `annals`: a cure, a bionic, loot or XP, at a time on the campaign's clock. */
const characterEventSchema = z.object({
  at: z.number(),
  text: textSchema,
  /** Spent. */
  xp: z.int().min(0).optional(),
  xpEarned: z.int().min(0).optional(),
})

export const RECORD_SCHEMAS = {
  settings: z.object({
    name: z.string().trim().min(1),
    options: optionsSchema,
    typedDice: z.enum(TYPED_DICE),
    /** The GM's order and groups of planned encounters. It is kept here so that tidying blocks no fight's undo. */
    outline: z.array(z.object({ encounter: idSchema, group: z.string().optional() })).optional(),
  }),
  world: worldSchema,
  statBlock: creatureSchema,
  character: characterFrame.extend({
    state: stateSchema,
    annals: z.array(characterEventSchema).optional(),
    gear: z.array(z.string()).optional(),
    /** The keys of the weapons, abilities and gear that its last import listed. Any others came from the campaign. */
    imported: z.array(z.string()).optional(),
  }),
  encounter: encounterSchema,
  combatant: combatantFrame.extend({
    stance: stanceSchema,
    is: z.union([
      z.object({ character: idSchema }),
      z.object({ name: z.string(), statBlock: idSchema, state: stateSchema }),
    ]),
  }),
  drawing: drawingSchema,
  /** Part of a note on the campaign, an encounter or a character. Deleting the subject keeps it, for undo. */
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
export type CharacterEvent = z.infer<typeof characterEventSchema>
export type Key = `${Kind}/${string}`

export const KINDS = keysOf(RECORD_SCHEMAS)

export function noRecords(): Records {
  return tableOf(KINDS, () => ({}))
}

export function initCampaign(records: Records, settings: Settings): void {
  records.settings[SINGLETON_ID] = settings
  records.world[SINGLETON_ID] = { clock: 0, pools: {} }
}

export function splitKey(key: Key): [Kind, string] {
  return key.split('/') as [Kind, string]
}

export function keysIn(records: Records): Key[] {
  return Object.entries(records).flatMap(([kind, table]) =>
    Object.keys(table).map((id) => `${kind}/${id}` as Key),
  )
}

/** Null if there is no such record. */
export function recordAt(records: Records, key: Key): unknown {
  const [kind, id] = splitKey(key)
  return Object.hasOwn(records[kind], id) ? records[kind][id] : null
}

/** The keys of the records that this record refers to. */
export function referencesOf(key: Key, record: unknown): Key[] {
  const [kind] = splitKey(key)
  if (record === null) return []
  if (kind === 'character') return [`statBlock/${(record as RecordOf<'character'>).statBlock}`]
  if (kind === 'drawing') return [`encounter/${(record as RecordOf<'drawing'>).encounter}`]
  if (kind !== 'combatant') return []
  const { encounter, is } = record as RecordOf<'combatant'>
  return [
    `encounter/${encounter}`,
    'character' in is ? `character/${is.character}` : `statBlock/${is.statBlock}`,
  ]
}
