import { useNavigation } from '../core/navigation'
import { useCampaign } from '../core/campaign/campaign'
import { useDraft, type DraftSlot } from '../editor/drafts'

/** The draft of a combatant's stat block in the encounter on screen. Its `id` is the combatant's. */
export function useRestatDraft(): DraftSlot {
  const [campaign, navigation] = [useCampaign(), useNavigation()]
  return useDraft(() =>
    campaign.history && navigation.screen === 'tracker'
      ? { campaign: campaign.history.folder, encounter: navigation.scope }
      : null,
  )
}
