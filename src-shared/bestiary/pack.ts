import { isStamped, PACK_FORMAT } from '../format'
import { LIMITS } from '../limits'
import { messageSchema, say, type Message } from '../locales/message'
import { Refusal } from '../refusal'
import { creatureSchema } from '../rules/games'
import { faultIn, keepingUnknown, z } from '../schema'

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
  /** An error left something out; a note asks the GM to check what came in. */
  severity: z.enum(['error', 'note']),
  reason: messageSchema,
})

export const packSchema = z.object({
  muster: z.literal('pack'),
  format: z.int().min(1).max(PACK_FORMAT),
  name: z.string().trim().min(1),
  creatures: z
    .array(creatureSchema)
    .max(LIMITS.creaturesInPack)
    .refine((creatures) => new Set(creatures.map(({ id }) => id)).size === creatures.length),
  /** Those that the GM has edited, as they were imported. */
  originals: z.array(creatureSchema).max(LIMITS.creaturesInPack).optional(),
  problems: z.array(problemSchema),
})

export type Problem = z.infer<typeof problemSchema>
export type Pack = z.infer<typeof packSchema>

/** The pack that a stored file's JSON holds, with every field that it has. */
export function packFrom(json: unknown, file: string): Pack {
  if (!isStamped(json, 'pack', file)) throw new Refusal(say('pack.not-a-pack', { file }))
  const { data, error } = keepingUnknown(packSchema).safeParse(json)
  if (error) throw new Refusal(say('pack.damaged', { file, field: faultIn(error) }))
  return data
}

/** A problem with a whole file names that file itself. */
export function describeProblem({ file, entry, line, severity, reason }: Problem): Message {
  if (entry) return say('import.problem', { where: [line ? `${file}:${line}` : file, entry], reason })
  return severity === 'error' ? reason : say('import.problem', { where: file, reason })
}
