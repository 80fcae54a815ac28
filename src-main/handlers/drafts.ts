import type { DRAFT_CHANNELS } from '@shared/channels/drafts'
import type { HandlersOf } from './ipc'
import type { Services } from './services'

export function draftHandlers({ drafts }: Services): HandlersOf<typeof DRAFT_CHANNELS> {
  return {
    'drafts:read': ({ campaign, encounter }) => drafts.read(campaign, encounter),
    'drafts:write': ({ campaign, encounter, name, draft }) =>
      drafts.write(campaign, name, draft, encounter).then(() => null),
  }
}
