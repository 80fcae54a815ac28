import { draftSchema, type StoredDraft } from '../draft'
import type { Message } from '../locales/message'
import { fileNameSchema } from '../preferences'
import { idSchema, keepingUnknown, z } from '../schema'
import { channel } from './channel'

/** The folder of the campaign whose Party holds the draft. The Bestiary's belongs to none. */
const campaign = fileNameSchema.nullable()
/** Given for the form that changes a stat block in this encounter, in place of the Party's. */
const encounter = idSchema.optional()

export interface FoundDraft {
  /** `name` is the file's name without its extension. */
  found: { name: string; draft: StoredDraft } | null
  /** Why each unreadable draft file was skipped. */
  problems: Message[]
}

export const DRAFT_CHANNELS = {
  'drafts:read': channel<FoundDraft>()(z.object({ campaign, encounter })),
  /** A null draft deletes the file. */
  'drafts:write': channel<null>()(
    z.object({ campaign, encounter, name: idSchema, draft: keepingUnknown(draftSchema).nullable() }),
  ),
}
