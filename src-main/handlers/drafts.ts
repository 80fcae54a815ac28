import type { DRAFT_CHANNELS } from '@shared/channels/drafts'
import type { HandlersOf } from '../gate'
import type { Services } from './services'

export function draftHandlers({ drafts }: Services): HandlersOf<typeof DRAFT_CHANNELS> {
  return {
    'drafts:read': ({ campaign }) => drafts.read(campaign),
    'drafts:write': ({ campaign, name, draft }) => drafts.write(campaign, name, draft).then(() => null),
  }
}
