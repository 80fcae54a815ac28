import { draftSchema, type StoredDraft } from '../draft'
import type { Message } from '../locales/message'
import { fileNameSchema } from '../preferences'
import { idSchema, keepingUnknown, z } from '../schema'
import { channel } from './channel'

/** The folder of the campaign whose Party holds the draft. The Bestiary's belongs to none. */
const campaign = fileNameSchema.nullable()

export interface FoundDraft {
  /** `name` is its file's, without the ending. */
  found: { name: string; draft: StoredDraft } | null
  /** Why each other file was passed over. */
  problems: Message[]
}

export const DRAFT_CHANNELS = {
  'drafts:read': channel<FoundDraft>()(z.object({ campaign })),
  /** Null ends the draft. */
  'drafts:write': channel<null>()(
    z.object({ campaign, name: idSchema, draft: keepingUnknown(draftSchema).nullable() }),
  ),
}
