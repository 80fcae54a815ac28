import { say } from '@shared/locales/message'
import { offerInPalette, type MenuItem } from '../app/commands'
import { useCampaign } from './campaign'
import { useLibrary } from './library'

/** What can be done to a campaign as a whole, from any screen. */
export function offerCampaignCommands(): void {
  const [campaign, library] = [useCampaign(), useLibrary()]

  function forTheOpenOne(): MenuItem[] {
    if (!campaign.history || !campaign.settings) return []
    const [{ folder }, { name }] = [campaign.history, campaign.settings]
    return [
      { text: say('campaign.export-open'), run: () => library.exportFile({ folder, name }) },
      { text: say('campaign.back-up-open'), run: () => library.backUp(folder) },
      { text: say('campaign.show-open'), run: () => library.showFolder(folder) },
    ]
  }

  // Only when sought, since what is offered unasked leads the palette.
  offerInPalette((query) =>
    query
      ? [
          ...forTheOpenOne(),
          { text: say('campaign.import'), run: () => library.importFile() },
          { text: say('campaign.open-folder'), run: () => library.openFolder() },
        ]
      : [],
  )
}
