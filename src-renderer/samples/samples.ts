import type { System } from '@shared/rules/games'
import { usePreferences } from '../core/preferences'
import { useCampaign } from '../core/campaign/campaign'
import { useNavigation } from '../core/navigation'

/** Makes a new sample campaign in the GM's language, and goes to its paused fight. */
export async function openSample(system: System): Promise<void> {
  const campaign = useCampaign()
  const { PAUSED, sampleCampaign } = await import('@shared/samples')
  const { settings, changes } = sampleCampaign(system, usePreferences().language)
  await campaign.create(settings)
  for (const change of changes) campaign.commit(change)
  // Load the history first, so that the log and Undo show as soon as the tracker does.
  await campaign.history?.load(PAUSED)
  useNavigation().enterCampaign('tracker', PAUSED)
}
