import { layoutSchema, type Layout } from './bestiary/import/sheets/layout'
import { packSchema, type Pack } from './bestiary/pack'
import { changeSchema, type Change } from './campaign/change'
import type { Records } from './campaign/records'
import { LIMITS } from './limits'
import { LANGUAGES, type Language } from './locales/catalogues'
import type { Message } from './locales/message'
import { fileNameSchema, PAPERS, preferencesSchema, type Preferences } from './preferences'
import type { AnyTable, System } from './rules/games'
import { idSchema, z } from './schema'

export type CampaignListing = { folder: string } & ({ name: string; system: System } | { problem: Message })

export interface OpenCampaign {
  folder: string
  records: Records
  head: string
  /** Why main is holding changes that are not yet on disk. */
  unsaved: Message | null
}

/** What an import has read, with the layout of each spreadsheet in it. */
export interface Preview {
  pack: Pack
  layouts: Layout[]
}

const sheetJobSchema = z.object({
  language: z.enum(LANGUAGES),
  paper: z.enum(PAPERS),
  campaign: z.string(),
  title: z.string(),
  /** Main only hands it on to the sheet's window. */
  table: z.custom<AnyTable>((value) => typeof value === 'object' && value !== null),
})

export type SheetJob = z.infer<typeof sheetJobSchema>

const folder = fileNameSchema
const nothing = z.undefined()

/** Requests are checked when they reach main. Replies come from main, and need only a type. */
function channel<Reply>(): <Request>(request: z.ZodType<Request>) => {
  request: z.ZodType<Request>
  reply?: Reply
} {
  return (request) => ({ request })
}

/** Everything that a window can ask of main. A page can name no path. */
export const CHANNELS = {
  'preferences:read': channel<{ preferences: Preferences; systemLanguage: Language }>()(nothing),
  'preferences:write': channel<null>()(preferencesSchema),

  'campaigns:list': channel<CampaignListing[]>()(nothing),
  'campaigns:create': channel<OpenCampaign>()(changeSchema),
  'campaigns:open': channel<OpenCampaign>()(z.object({ folder })),
  /** Replies once the change is synced to disk, or with why it is not. */
  'campaigns:append': channel<{ unsaved: Message | null }>()(z.object({ folder, change: changeSchema })),
  'campaigns:retry': channel<{ unsaved: Message | null }>()(z.object({ folder })),
  /** The changes after `since` or, if that one is unknown, the whole history. */
  'campaigns:history': channel<{ whole: boolean; changes: Change[] }>()(
    z.object({ folder, since: idSchema.nullable() }),
  ),

  'packs:list': channel<{ file: string; stamp: string }[]>()(nothing),
  'packs:read': channel<Pack>()(z.object({ file: fileNameSchema })),
  /** Replies with the name of its file. */
  'packs:save': channel<string>()(packSchema),
  'packs:trash': channel<null>()(z.object({ file: fileNameSchema })),

  // An import stores nothing, and replies null if it is cancelled.
  'import:pick': channel<Preview | null>()(z.enum(['files', 'folder'])),
  'import:paste': channel<Preview | null>()(
    z.object({ name: z.string().min(1), text: z.string().max(LIMITS.fileMegabytes * 2 ** 20) }),
  ),
  /** Only the preload can send this one. */
  'import:dropped': channel<Preview | null>()(z.array(z.string().min(1)).min(1)),
  /** Reads the last source once more, with its columns as the GM has set them. */
  'import:again': channel<Preview | null>()(z.array(layoutSchema)),
  'import:progress': channel<number>()(nothing),
  'import:cancel': channel<null>()(nothing),

  // These open a dialog, and reply null if the GM cancels it.
  'json:open': channel<{ file: string; value: unknown } | null>()(nothing),
  'json:save': channel<string | null>()(z.object({ name: z.string(), value: z.unknown() })),
  'csv:save': channel<string | null>()(z.object({ name: z.string(), text: z.string() })),
  'sheet:save': channel<string | null>()(sheetJobSchema),

  'sheet:job': channel<SheetJob>()(nothing),
  'sheet:ready': channel<null>()(z.object({ failure: z.string().nullable() })),
}

export type Channel = keyof typeof CHANNELS
export type RequestOf<C extends Channel> = z.infer<(typeof CHANNELS)[C]['request']>
export type ReplyOf<C extends Channel> = Required<(typeof CHANNELS)[C]>['reply']

/** A thrown error would lose all but its message on the way. */
export type Outcome<Value> = { value: Value } | { reason: Message }

/** What the preload gives a page. */
export interface Bridge {
  call<C extends Channel>(channel: C, request: RequestOf<C>): Promise<Outcome<ReplyOf<C>>>
  /** Takes the `File`s of a drop. */
  importDropped(files: object[]): Promise<Outcome<Preview | null>>
}
