import { changeSchema, type Change } from '../campaign/change'
import type { Records } from '../campaign/records'
import type { Message } from '../locales/message'
import { fileNameSchema } from '../preferences'
import type { System } from '../rules/games'
import { idSchema, z } from '../schema'
import { channel, nothing } from './channel'

export type CampaignListing = { folder: string } & ({ name: string; system: System } | { problem: Message })

export interface OpenCampaign {
  folder: string
  records: Records
  head: string
  /** Why main is holding changes that are not yet on disk. */
  unsaved: Message | null
}

const folder = fileNameSchema

export const CAMPAIGN_CHANNELS = {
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
}
