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
  /** The campaign's path, if it is outside Muster's own folder. Only for display. */
  place?: string
  changed?: number
} & ({ system: System } | { problem: Message })

export interface OpenCampaign {
  folder: string
  /** Without the combatants and stat blocks of finished fights. */
  records: Records
  head: string
  /** Why main is holding changes that are not yet on disk. */
  unsaved: Message | null
  /** The damage that was found and repaired on opening. */
  report: Message[]
  /** Lost changes may have arrived, so the window must rebuild its history index. */
  reindex?: boolean
}

/** The records are sent as JSON text, which reaches a sandboxed page several times quicker than objects do. */
export type SentCampaign = Omit<OpenCampaign, 'records'> & { records: string }

/** One branch of a campaign's history. */
export interface Branch {
  head: string
  at: number
  changes: number
  last: Text
}

/** A campaign that stays unopened until the GM picks a branch: it has forked, or a sync looks unfinished. */
export interface SyncConflict {
  folder: string
  name: string
  branches: Branch[]
  /** The head of this computer's branch. Known only if the campaign was open earlier in this run. */
  localHead?: string
  report: Message[]
}

export interface SaveReply {
  /** Why main is holding changes that are not yet on disk. */
  unsaved: Message | null
  /** Another computer's changes have arrived. The window must reopen the campaign, which saves the held changes. */
  synced?: boolean
}

export interface HistoryPage {
  /** Whether the page starts at the campaign's first change. */
  whole: boolean
  changes: Change[]
  more: boolean
}

export interface MovedCampaign extends Pick<OpenCampaign, 'folder' | 'report'> {
  /** The new path, if the link to it could not be written. Only for display. */
  unlisted?: string
}

export interface BackupListing extends Backup {
  file: string
  bytes: number
}

/** A folder that the GM picked. A window names it by its handle. */
export interface PickedFolder {
  handle: string
  shown: string
}

/** A campaign's entry in the list: never a path. */
const folder = fileNameSchema
const campaign = z.object({ folder })
const name = z.string().trim().min(1).max(200)

/** The branch to continue. Every other branch is kept as a new campaign called `otherName`. */
const choiceSchema = z.object({ head: idSchema, otherName: name })
export type BranchChoice = z.infer<typeof choiceSchema>

// A channel whose reply is a value or null opens a dialog, and replies null if the GM cancels.
export const CAMPAIGN_CHANNELS = {
  'campaigns:list': channel<{ kept: CampaignListing[]; trashed: CampaignListing[] }>()(nothing),
  'campaigns:pick-place': channel<PickedFolder | null>()(nothing),
  'campaigns:create': channel<string>()(z.object({ first: changeSchema, place: idSchema.optional() })),
  'campaigns:open': channel<SentCampaign | SyncConflict>()(
    z.object({ folder, choice: choiceSchema.optional() }),
  ),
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
  'campaigns:save-elsewhere': channel<MovedCampaign | null>()(campaign),
  /** One page of the changes after `since`, or from the start if `since` is not in the history. */
  'campaigns:history': channel<HistoryPage>()(z.object({ folder, since: idSchema.nullable() })),
  /** Replies with the damage that was found and repaired in the older history. */
  'campaigns:verify': channel<Message[]>()(campaign),

  'backups:list': channel<BackupListing[]>()(campaign),
  'backups:make': channel<null>()(campaign),
  /** Replies with the cause, when an automatic backup next fails. */
  'backups:until-failed': channel<Message>()(nothing),
  'backups:restore': channel<null>()(z.object({ folder, file: fileNameSchema })),

  /** Says that the window has sent every change, and replies when main next wants to close it. */
  'window:until-closing': channel<null>()(nothing),
}
