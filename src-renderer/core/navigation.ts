import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { CAMPAIGN_SCOPE } from '@shared/campaign/change'
import { sceneOf } from '@shared/campaign/scene'
import type { Screen } from '@shared/preferences'
import { withRules, type AnySituation } from '@shared/rules/games'
import { useCampaign } from './campaign/campaign'
import { useNotices } from './notices'
import { usePreferences } from './preferences'

/** The current screen, and the part of the campaign that it shows. */
export const useNavigation = defineStore('navigation', () => {
  const [preferences, campaign, notices] = [usePreferences(), useCampaign(), useNotices()]

  const encounterId = computed(() => preferences.current.encounter ?? '')
  const encounter = computed(() =>
    campaign.isLoaded(encounterId.value) ? campaign.records?.encounter[encounterId.value] : undefined,
  )
  watch([encounterId, () => campaign.history], ([id]) => campaign.loadFights([id]), { immediate: true })

  function canShow(wanted: Screen): boolean {
    if (wanted === 'tracker') return encounter.value !== undefined
    return campaign.records !== null || wanted === 'campaigns' || wanted === 'bestiary' || wanted === 'rules'
  }

  const screen = computed(
    () => ([preferences.current.screen, 'encounters'] as const).find(canShow) ?? 'campaigns',
  )

  /** The history scope of undo and the log: the encounter's id in the tracker, else the campaign's scope. */
  const scope = computed(() => (screen.value === 'tracker' && encounter.value?.id) || CAMPAIGN_SCOPE)

  const situation = computed((): AnySituation | null => {
    const { records, settings } = campaign
    if (!records || !settings) return null
    return withRules({
      scene: sceneOf(records, scope.value === CAMPAIGN_SCOPE ? undefined : scope.value),
      options: settings.options,
    })
  })

  /** Defaults to d100 when no campaign is open. */
  const system = computed(() => campaign.settings?.options.system ?? 'd100')

  function go(to: Screen, id = preferences.current.encounter): void {
    notices.show(null)
    preferences.set({ screen: to, encounter: id })
  }

  /** Shows the campaign that was just opened or created, and remembers it for the next launch. */
  function enterCampaign(to: Screen, id: string | null = null): void {
    preferences.set({ campaign: campaign.history?.folder })
    go(to, id)
  }

  return { screen, scope, encounter, situation, system, canShow, go, enterCampaign }
})
