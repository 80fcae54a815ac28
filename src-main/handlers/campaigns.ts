import type { CAMPAIGN_CHANNELS } from '@shared/channels/campaigns'
import type { HandlersOf } from '../gate'
import type { Services } from './services'

export function campaignHandlers({ campaigns }: Services): HandlersOf<typeof CAMPAIGN_CHANNELS> {
  return {
    'campaigns:list': () => campaigns.list(),
    'campaigns:create': async (first) => (await campaigns.create(first)).view,
    'campaigns:open': async ({ folder }) => (await campaigns.open(folder)).view,
    'campaigns:append': async ({ folder, change }) => ({
      unsaved: await (await campaigns.open(folder)).append(change),
    }),
    'campaigns:retry': async ({ folder }) => ({ unsaved: await (await campaigns.open(folder)).flush() }),
    'campaigns:history': async ({ folder, since }) => (await campaigns.open(folder)).history(since),
  }
}
