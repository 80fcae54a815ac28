import { itemSchema } from '../armoury/item'
import { objectIn, type JsonObject } from '../files/json'
import { formatOf } from '../formats/stamp'
import { migratePack } from '../formats/migrate'
import { extrasSchema } from '../import/characters/extras'
import { LIMITS } from '../limits'
import { messageSchema, say, type Message, type Text } from '../locales/message'
import { Refusal } from '../refusal'
import { creatureSchema } from '../rules/schemas'
import { faultIn, keepingUnknown, z } from '../schema'
import { withFieldName } from './field-names'
import { libraryAbilitySchema } from './library'

/** Where the creatures that the GM writes are kept. It names a file, so it is the same in every language. */
export const OWN_PACK = 'Homebrew'

export const problemSchema = z.object({
  /** Relative to what was imported. */
  file: z.string(),
  /** The creature, or its place in the file. */
  entry: z.string().optional(),
  /** The id of the creature that a note is about, since names repeat. */
  creature: z.string().optional(),
  /** In a text or a sheet. */
  line: z.int().optional(),
  /** In a PDF. */
  page: z.int().optional(),
  /** An error left something out; a note asks the GM to check what came in. */
  severity: z.enum(['error', 'note']),
  reason: messageSchema,
})

export const packSchema = z.object({
  muster: z.literal('pack'),
  format: z.int().min(1),
  name: z.string().trim().min(1),
  creatures: z
    .array(creatureSchema)
    .max(LIMITS.creaturesInPack)
    .refine((creatures) => new Set(creatures.map(({ id }) => id)).size === creatures.length),
  /** Those that the GM has edited, as they were imported. */
  originals: z.array(creatureSchema).max(LIMITS.creaturesInPack).optional(),
  /** Its part of the GM's library. */
  abilities: z.array(libraryAbilitySchema).optional(),
  /** Its part of the armoury, beside what its creatures carry. */
  items: z.array(itemSchema).max(LIMITS.itemsInPack).optional(),
  /** Of those creatures that are players' characters, each with its creature's id. */
  extras: z
    .array(extrasSchema.extend({ creature: z.string() }))
    .max(LIMITS.creaturesInPack)
    .optional(),
  problems: z.array(problemSchema),
})

export type Problem = z.infer<typeof problemSchema>
export type Pack = z.infer<typeof packSchema>

/** Brought up to the current format, but not yet checked. Undefined where it has no pack's stamp. */
export function migratedPack(json: unknown, file: string): JsonObject | undefined {
  const format = formatOf(json, 'pack', file)
  return format ? migratePack(objectIn(json), format) : undefined
}

/** The pack that a stored file's JSON holds, with every field that it has. */
export function packFrom(json: unknown, file: string): Pack {
  const pack = migratedPack(json, file)
  if (!pack) throw new Refusal(say('pack.not-a-pack', { file }))
  const { data, error } = keepingUnknown(packSchema).safeParse(pack)
  if (error) throw new Refusal(say('pack.damaged', { file, field: faultIn(error) }))
  return data
}

/** The file, with the line or the page. */
export function placeOf({ file, line, page }: Problem): Text {
  if (page) return say('import.pdf.on-page', { file, page })
  return line ? `${file}:${line}` : file
}

/** A problem with a whole file names that file itself. */
export function describeProblem(problem: Problem): Message {
  const { file, entry, severity } = problem
  const reason = withFieldName(problem.reason)
  if (entry) return say('import.problem', { where: [placeOf(problem), entry], reason })
  return severity === 'error' ? reason : say('import.problem', { where: file, reason })
}
