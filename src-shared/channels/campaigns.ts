import { changeSchema, type Change } from '../campaign/change'
import type { Records } from '../campaign/records'
import type { Backup } from '../campaign/retention'
import type { Message, Text } from '../locales/message'
import { fileNameSchema } from '../preferences'
import type { System } from '../rules/games'
import { idSchema, z } from '../schema'
import { channel, nothing } from './channel'

export type CampaignListing = {
  folder: string
  name: string
  /** Where it is, if not among Muster's own folders. Only to be shown. */
  place?: string
  changed?: number
} & ({ system: System } | { problem: Message })

export interface OpenCampaign {
  folder: string
  /** Without those of finished fights. */
  records: Records
  head: string
  /** Why main is holding changes that are not yet on disk. */
  unsaved: Message | null
  /** The damage that was found and mended on opening. */
  report: Message[]
  /** Lost changes may have turned up since its history was last indexed. */
  reindex?: boolean
}

/** Its records are JSON text, which crosses into a sandboxed page several times quicker than objects do. */
export type SentCampaign = Omit<OpenCampaign, 'records'> & { records: string }

/** One way that a campaign's history goes. */
export interface Side {
  head: string
  at: number
  changes: number
  last: Text
}

/** A campaign that is left as it is until the GM picks a side: it forks, or changes are missing that may yet come. */
export interface Dilemma {
  folder: string
  name: string
  sides: Side[]
  report: Message[]
}

export interface SaveReply {
  /** Why main is holding changes that are not yet on disk. */
  unsaved: Message | null
  /** Another computer's changes have come. The window must open the campaign again, which settles what is held. */
  synced?: boolean
}

export interface HistoryPage {
  /** It starts at the founding of the campaign. */
  whole: boolean
  changes: Change[]
  more: boolean
}

export interface Moved extends Pick<OpenCampaign, 'folder' | 'report'> {
  /** Where it is, if Muster's own folder would not take a note of that. Only to be shown. */
  unlisted?: string
}

export interface BackupListing extends Backup {
  file: string
  bytes: number
}

/** A folder that the GM picked. A window names it by its handle. */
export interface Place {
  handle: string
  shown: string
}

/** A campaign's entry on the shelf: never a path. */
const folder = fileNameSchema
const campaign = z.object({ folder })
const name = z.string().trim().min(1).max(200)

/** Every side but this one is kept as a campaign of the other name. */
const choiceSchema = z.object({ head: idSchema, otherName: name })
export type Choice = z.infer<typeof choiceSchema>

// Those that may reply with a value or null open a dialog, and reply null if the GM cancels it.
export const CAMPAIGN_CHANNELS = {
  'campaigns:list': channel<{ kept: CampaignListing[]; trashed: CampaignListing[] }>()(nothing),
  'campaigns:pick-place': channel<Place | null>()(nothing),
  'campaigns:create': channel<string>()(z.object({ first: changeSchema, place: idSchema.optional() })),
  'campaigns:open': channel<SentCampaign | Dilemma>()(z.object({ folder, choice: choiceSchema.optional() })),
  'campaigns:add-folder': channel<string | null>()(nothing),
  'campaigns:rename': channel<null>()(z.object({ folder, name })),
  'campaigns:duplicate': channel<string>()(z.object({ folder, name })),
  /** Replies with its entry in the trash. */
  'campaigns:trash': channel<string>()(campaign),
  'campaigns:untrash': channel<null>()(campaign),
  'campaigns:show': channel<null>()(campaign),
  'campaigns:export': channel<string | null>()(z.object({ folder, name: z.string() })),
  'campaigns:import': channel<string | null>()(nothing),

  /** Replies once the change is synced to disk, or with why it is not. */
  'campaigns:append': channel<SaveReply>()(z.object({ folder, change: changeSchema })),
  'campaigns:retry': channel<SaveReply>()(campaign),
  /** Whether another computer's changes have come since it was opened. */
  'campaigns:synced': channel<boolean>()(campaign),
  /** Replies with JSON text: the `FightRecords` of each, by its id. */
  'campaigns:fights': channel<string>()(z.object({ folder, ids: z.array(idSchema) })),
  'campaigns:save-elsewhere': channel<Moved | null>()(campaign),
  /** Some of the changes after `since` or, if that one is not in the history, of those from the first. */
  'campaigns:history': channel<HistoryPage>()(z.object({ folder, since: idSchema.nullable() })),
  /** Replies with the damage that it found and mended in the older history. */
  'campaigns:verify': channel<Message[]>()(campaign),

  'backups:list': channel<BackupListing[]>()(campaign),
  'backups:make': channel<null>()(campaign),
  /** Replies with the cause, when an automatic backup next fails. */
  'backups:until-failed': channel<Message>()(nothing),
  'backups:restore': channel<null>()(z.object({ folder, file: fileNameSchema })),

  /** Says that the window has sent every change, and replies when main next wants to close it. */
  'window:until-closing': channel<null>()(nothing),
}
