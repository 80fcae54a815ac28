import { say } from '@shared/locales/message'
import { offerInPalette, type MenuItem } from '../core/commands'
import { useCampaign } from '../core/campaign/campaign'
import { useCampaignList } from './campaign-list'

/** What can be done to a campaign as a whole, from any screen. */
export function offerCampaignCommands(): void {
  const [campaign, campaignList] = [useCampaign(), useCampaignList()]

  function forOpenCampaign(): MenuItem[] {
    if (!campaign.history || !campaign.settings) return []
    const [{ folder }, { name }] = [campaign.history, campaign.settings]
    return [
      { text: say('campaign.export-open'), run: () => campaignList.exportFile({ folder, name }) },
      { text: say('campaign.back-up-open'), run: () => campaignList.backUp(folder) },
      { text: say('campaign.show-open'), run: () => campaignList.showFolder(folder) },
    ]
  }

  // Only with a query, since items offered for an empty query go to the top of the palette.
  offerInPalette((query) =>
    query
      ? [
          ...forOpenCampaign(),
          { text: say('campaign.import'), run: () => campaignList.importFile() },
          { text: say('campaign.open-folder'), run: () => campaignList.openFolder() },
        ]
      : [],
  )
}
