import { say } from '@shared/locales/message'
import { offerInPalette, type MenuItem } from '../core/commands'
import { useCampaign } from '../core/campaign/campaign'
import { useLibrary } from './campaign-list'

/** What can be done to a campaign as a whole, from any screen. */
export function offerCampaignCommands(): void {
  const [campaign, library] = [useCampaign(), useLibrary()]

  function forOpenCampaign(): MenuItem[] {
    if (!campaign.history || !campaign.settings) return []
    const [{ folder }, { name }] = [campaign.history, campaign.settings]
    return [
      { text: say('campaign.export-open'), run: () => library.exportFile({ folder, name }) },
      { text: say('campaign.back-up-open'), run: () => library.backUp(folder) },
      { text: say('campaign.show-open'), run: () => library.showFolder(folder) },
    ]
  }

  // Only with a query, since items offered for an empty query go to the top of the palette.
  offerInPalette((query) =>
    query
      ? [
          ...forOpenCampaign(),
          { text: say('campaign.import'), run: () => library.importFile() },
          { text: say('campaign.open-folder'), run: () => library.openFolder() },
        ]
      : [],
  )
}
