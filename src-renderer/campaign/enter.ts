import type { Screen } from '@shared/preferences'
import { useNavigation } from '../app/navigation'
import { usePreferences } from '../app/preferences'
import { useCampaign } from './campaign'

/** Goes into the campaign that has just been opened or created, and comes back to it on the next launch. */
export function enterCampaign(screen: Screen, encounter: string | null = null): void {
  usePreferences().set({ campaign: useCampaign().history?.folder })
  useNavigation().go(screen, encounter)
}
