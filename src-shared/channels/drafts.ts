import { draftSchema, type StoredDraft } from '../draft'
import type { Message } from '../locales/message'
import { fileNameSchema } from '../preferences'
import { idSchema, keepingUnknown, z } from '../schema'
import { channel } from './channel'

/** The folder of the campaign whose Party holds the draft. The Bestiary's belongs to none. */
const campaign = fileNameSchema.nullable()

export interface FoundDraft {
  /** `name` is the file's name without its extension. */
  found: { name: string; draft: StoredDraft } | null
  /** Why each unreadable draft file was skipped. */
  problems: Message[]
}

export const DRAFT_CHANNELS = {
  'drafts:read': channel<FoundDraft>()(z.object({ campaign })),
  /** A null draft deletes the file. */
  'drafts:write': channel<null>()(
    z.object({ campaign, name: idSchema, draft: keepingUnknown(draftSchema).nullable() }),
  ),
}
