import { fileNameSchema } from './preferences'
import type { Creature } from './rules/games'
import { creatureSchema } from './rules/schemas'
import { z } from './schema'

/** A creature that may still lack a name, or hold a number that is out of range. */
const unfinishedCreature = z.custom<Creature>((value) => {
  const issues = creatureSchema.safeParse(value).error?.issues ?? []
  return issues.every(({ code }) => code === 'too_small' || code === 'too_big')
})

/** A character or creature whose form is open. */
export const draftSchema = z.object({
  id: z.string(),
  player: z.boolean(),
  creature: unfinishedCreature,
  /** The saved version that the form's changes were made on. It tells those changes from a sync's. */
  base: unfinishedCreature.optional(),
  /** Text typed in a field that is not in the creature yet, by the field's path. */
  texts: z.record(z.string(), z.string()).optional(),
  /** The keys of the abilities whose rules will go to the GM's library. */
  shared: z.array(z.string()).optional(),
  /** Set if the creature only carries an ability of the library, whose key this is, and has its name. */
  ability: z.string().optional(),
  /** The pack that a creature of the bestiary belongs to. A new one has none. */
  file: fileNameSchema.optional(),
})

export type StoredDraft = z.infer<typeof draftSchema>
