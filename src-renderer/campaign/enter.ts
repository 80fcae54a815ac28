import type { Screen } from '@shared/preferences'
import { useNavigation } from '../core/navigation'
import { usePreferences } from '../core/preferences'
import { useCampaign } from '../core/campaign/campaign'

/** Shows the campaign that was just opened or created, and remembers it for the next launch. */
export function enterCampaign(screen: Screen, encounter: string | null = null): void {
  usePreferences().set({ campaign: useCampaign().history?.folder })
  useNavigation().go(screen, encounter)
}
