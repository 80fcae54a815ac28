import type { OPENED_CHANNELS } from '@shared/channels/opened'
import type { Handlers, HandlersOf } from './ipc'
import { isCampaign } from '../desktop/opened-files'
import { importCampaign } from '../storage/campaigns/manage'
import type { Services } from './services'

export function openedHandlers(
  { opened, campaigns }: Services,
  preview: Handlers['import:dropped'],
): HandlersOf<typeof OPENED_CHANNELS> & Pick<Handlers, 'import:dropped'> {
  return {
    // A campaign that is dropped on the window is opened too, rather than taken for a bestiary.
    'import:dropped'(paths, sender) {
      opened.add(paths.filter(isCampaign))
      const others = paths.filter((path) => !isCampaign(path))
      return others.length > 0 ? preview(others, sender) : null
    },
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
