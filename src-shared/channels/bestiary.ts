import type { AbilityCounts } from '../import/ability-report'
import type { OpenedPdf } from '../import/import'
import { layoutSchema, type Layout } from '../import/sheets/layout'
import { libraryAbilitySchema } from '../bestiary/library'
import { packSchema, type Problem } from '../bestiary/pack'
import type { PackSlice } from '../bestiary/slices'
import { LIMITS } from '../limits'
import { LANGUAGES } from '../locales/languages'
import type { Message } from '../locales/message'
import { fileNameSchema } from '../preferences'
import { creatureSchema } from '../rules/schemas'
import { keepingUnknown, z } from '../schema'
import { channel, nothing } from './channel'

/** What an import has read, with the layout of each spreadsheet in it. Its creatures come by `import:slice`. */
export interface Preview {
  name: string
  /** The gravest. */
  problems: Problem[]
  problemCount: number
  abilities: AbilityCounts
  /** How many abilities it brings to the GM's library. */
  libraryCount: number
  /** `Item[]`, as JSON. */
  items: string
  layouts: Layout[]
  pdfs: OpenedPdf[]
}

const importChoicesSchema = z.object({
  layouts: z.array(layoutSchema),
  /** The pages to read of each PDF. */
  pdfs: z.array(z.object({ file: z.string(), chosen: z.string().max(500) })),
})
/** How the GM wants a source to be read. */
export type ImportChoices = z.infer<typeof importChoicesSchema>

/** What a request did to the packs. It is one step of undo. */
export interface PackChange {
  label: Message
  /** The packs that were written or removed. */
  files: string[]
  /** The id of the creature that it was about, in the first of those files. */
  creature?: string
}

/** The labels of the steps that undo and redo would take. */
export interface UndoLabels {
  undo?: Message
  redo?: Message
}

const trashIdSchema = z.object({
  /** A whole pack, a deleted creature or ability, or one as it was before an edit. */
  kind: z.enum(['pack', 'deleted', 'edited']),
  file: z.string(),
})
export type TrashId = z.infer<typeof trashIdSchema>

export interface TrashItem extends TrashId {
  /** When it went to the trash. */
  at: number
  /** Its pack's name, or the file's if that cannot be read. */
  pack: string
  creatureCount: number
  vehicleCount: number
  itemCount: number
  /** The name of its first creature or, if it has none, of its first ability. */
  firstName: string
}

const file = fileNameSchema
const { name } = packSchema.shape
const index = z.int().min(0)
const language = z.enum(LANGUAGES)
const ability = keepingUnknown(libraryAbilitySchema)
const abilities = z.array(ability).optional()
/** Replies null if there was nothing to change. */
const change = channel<PackChange | null>()

export const BESTIARY_CHANNELS = {
  'packs:list': channel<{ file: string; stamp: string }[]>()(nothing),
  'packs:slice': channel<PackSlice>()(z.object({ file, index })),
  /** With no file, the creature goes to the GM's own pack. The `abilities` go there in any case. */
  'packs:edit': change(
    z.object({ file: file.optional(), creature: keepingUnknown(creatureSchema), abilities }),
  ),
  /** Saves to the library in the GM's own pack. `replaces` is the key of one there that is being renamed. */
  'packs:save-abilities': change(
    z.object({ abilities: z.array(ability).min(1), replaces: z.string().optional() }),
  ),
  'packs:remove-ability': change(z.object({ file, key: z.string() })),
  /** Puts a creature back as it was imported. */
  'packs:revert': change(z.object({ file, id: z.string() })),
  'packs:remove': change(z.object({ file, id: z.string() })),
  'packs:rename': change(z.object({ file, name })),
  'packs:trash': change(z.object({ file })),
  /** Merges the `others` into `file`, and moves them to the trash. */
  'packs:merge': change(z.object({ file, others: z.array(file) })),
  'packs:step': change(z.enum(['undo', 'redo'])),
  'packs:undo-labels': channel<UndoLabels>()(nothing),
  /** Replies with the name of the file that the GM chose, if any. A pack takes along what it uses of `abilities`. */
  'packs:export': channel<string | null>()(
    z.object({ file, name, as: z.enum(['json', 'csv']), language, abilities }),
  ),

  /** The newest first. */
  'pack-trash:list': channel<TrashItem[]>()(nothing),
  'pack-trash:restore': change(trashIdSchema),
  /** Deletes only what the GM was shown, and not what a sync has brought since. */
  'pack-trash:empty': change(z.array(trashIdSchema)),

  // An import stores nothing until it is kept, and replies null if it is cancelled.
  'import:pick': channel<Preview | null>()(z.enum(['files', 'folder'])),
  'import:paste': channel<Preview | null>()(
    z.object({ name: z.string().min(1), text: z.string().max(LIMITS.fileMegabytes * 2 ** 20) }),
  ),
  'import:starter': channel<Preview>()(z.object({ system: z.enum(['d100', 'wng']), language })),
  /** Only the preload can send this one. */
  'import:dropped': channel<Preview | null>()(z.array(z.string().min(1)).min(1)),
  /** Reads the last source once more, with its columns and pages as the GM has set them. */
  'import:again': channel<Preview | null>()(importChoicesSchema),
  /** Corrects a creature of the preview. The `abilities` go to the library of its pack. */
  'import:edit': channel<Preview>()(z.object({ creature: keepingUnknown(creatureSchema), abilities })),
  /** The bytes of a PDF that the preview has creatures from. */
  'import:pdf': channel<Uint8Array | null>()(z.string()),
  /** From 0 to 1. */
  'import:progress': channel<number>()(nothing),
  'import:slice': channel<PackSlice>()(index),
  /** Stores what was read, in place of the pack in `file` if there is one. */
  'import:keep': change(z.object({ name, file: file.optional(), keepEdits: z.boolean() })),
  'import:cancel': channel<null>()(nothing),
}
