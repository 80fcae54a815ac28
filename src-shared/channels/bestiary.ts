import { layoutSchema, type Layout } from '../bestiary/import/sheets/layout'
import { packSchema, type Problem } from '../bestiary/pack'
import type { Slice } from '../bestiary/slices'
import { LIMITS } from '../limits'
import { LANGUAGES } from '../locales/catalogues'
import { fileNameSchema } from '../preferences'
import { creatureSchema } from '../rules/games'
import { keepingUnknown, z } from '../schema'
import { channel, nothing } from './channel'

/** What an import has read, with the layout of each spreadsheet in it. Its creatures come by `import:slice`. */
export interface Preview {
  name: string
  /** The gravest. */
  problems: Problem[]
  problemCount: number
  layouts: Layout[]
}

const file = fileNameSchema
const { name } = packSchema.shape
const index = z.int().min(0)
const language = z.enum(LANGUAGES)

export const BESTIARY_CHANNELS = {
  'packs:list': channel<{ file: string; stamp: string }[]>()(nothing),
  'packs:slice': channel<Slice>()(z.object({ file, index })),
  /** With no file, the creature begins the GM's own pack. */
  'packs:edit': channel<null>()(
    z.object({ file: file.optional(), creature: keepingUnknown(creatureSchema) }),
  ),
  /** Puts a creature back as it was imported. */
  'packs:revert': channel<null>()(z.object({ file, id: z.string() })),
  'packs:remove': channel<null>()(z.object({ file, id: z.string() })),
  'packs:rename': channel<null>()(z.object({ file, name })),
  'packs:trash': channel<null>()(z.object({ file })),
  /** Takes back the last change to a pack. */
  'packs:undo': channel<null>()(nothing),
  /** Replies with the name of the file that the GM chose, if any. */
  'packs:export': channel<string | null>()(z.object({ file, name, as: z.enum(['json', 'csv']), language })),

  // An import stores nothing until it is kept, and replies null if it is cancelled.
  'import:pick': channel<Preview | null>()(z.enum(['files', 'folder'])),
  'import:paste': channel<Preview | null>()(
    z.object({ name: z.string().min(1), text: z.string().max(LIMITS.fileMegabytes * 2 ** 20) }),
  ),
  'import:starter': channel<Preview>()(z.object({ system: z.enum(['d100', 'wng']), language })),
  /** Only the preload can send this one. */
  'import:dropped': channel<Preview | null>()(z.array(z.string().min(1)).min(1)),
  /** Reads the last source once more, with its columns as the GM has set them. */
  'import:again': channel<Preview | null>()(z.array(layoutSchema)),
  /** From 0 to 1. */
  'import:progress': channel<number>()(nothing),
  'import:slice': channel<Slice>()(index),
  /** Stores what was read, in place of the pack in `file` if there is one. */
  'import:keep': channel<null>()(z.object({ name, file: file.optional(), keepEdits: z.boolean() })),
  'import:cancel': channel<null>()(nothing),
}
