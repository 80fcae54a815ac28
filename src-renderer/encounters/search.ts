import { computed, nextTick, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import { searchItemsOf, makeSearch, type SearchItem } from '@shared/campaign/search'
import type { HistoryEntry } from '@shared/campaign/undo'
import { useNavigation } from '../core/navigation'
import { usePreferences } from '../core/preferences'
import { useCampaign } from '../core/campaign/campaign'
import { noteFieldId } from '../party/note'
import { useSelection } from '../tracker/selection'
import { usePendingLine } from '../tracker/log/pending-line'

export const SEARCH_FIELD = 'campaign-search'

/** The notes and log lines that match. Undefined until the history has been read. */
export function useHits(query: Ref<string>): ComputedRef<SearchItem[] | undefined> {
  const [campaign, preferences] = [useCampaign(), usePreferences()]
  const entries = shallowRef<HistoryEntry[]>()
  watch(
    () => campaign.records,
    async () => (entries.value = await campaign.history?.activeEntries()),
    { immediate: true },
  )
  const search = computed(() => {
    if (!campaign.records || !entries.value) return undefined
    return makeSearch(searchItemsOf(campaign.records, entries.value, preferences.language))
  })
  return computed(() => search.value?.(query.value))
}

export async function goToPassage({ place, subject, entry }: SearchItem): Promise<void> {
  const navigation = useNavigation()
  usePendingLine().seek(entry?.id)
  if (place === 'encounter') navigation.go('tracker', subject)
  else if (place === 'character' || entry) navigation.go('party')
  if (place === 'character') useSelection().aimAt(subject)
  await nextTick()
  // An encounter's notes are scrolled to but not focused, so that the tracker's shortcuts keep working.
  const field = entry ? null : document.getElementById(noteFieldId(subject))
  if (place === 'encounter') field?.scrollIntoView({ block: 'nearest' })
  else field?.focus()
}

export async function searchCampaign(): Promise<void> {
  useNavigation().go('encounters')
  await nextTick()
  document.getElementById(SEARCH_FIELD)?.focus()
}
