import type { OPENED_CHANNELS } from '@shared/channels/opened'
import type { Handlers, HandlersOf } from '../gate'
import { importCampaign } from '../storage/manage'
import type { Services } from './services'

export function openedHandlers(
  { opened, campaigns }: Services,
  preview: Handlers['import:dropped'],
): HandlersOf<typeof OPENED_CHANNELS> {
  return {
    'opened:wait': () => opened.wait(),
    'opened:campaign'() {
      const path = opened.takeCampaign()
      return path ? importCampaign(campaigns, path) : null
    },
    'opened:bestiary'(_request, sender) {
      const paths = opened.takeBestiaries()
      return paths.length > 0 ? preview(paths, sender) : null
    },
  }
}
