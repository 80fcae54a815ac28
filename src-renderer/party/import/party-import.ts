import { computed, reactive, shallowRef, watchEffect, type ComputedRef } from 'vue'
import { itemLookup, type ItemLookup } from '@shared/armoury/lookup'
import { lookupIn } from '@shared/bestiary/library'
import { describeProblem } from '@shared/bestiary/pack'
import { incomingOf, refusalOf, type Newcomer } from '@shared/campaign/party/incoming'
import { takeIn } from '@shared/campaign/party/take-in'
import { isAboutExtras } from '@shared/import/characters/noted'
import { say, type Text } from '@shared/locales/message'
import { useArmoury } from '../../armoury/armoury'
import { useBestiary } from '../../bestiary/bestiary'
import type { LoadedPreview } from '../../bestiary/importing'
import { useCampaign } from '../../core/campaign/campaign'
import { newId } from '../../core/ids'

/** More than this is a bestiary or a whole world, of which only the players' characters are listed. */
const MOST_LISTED = 30

interface PartyImport {
  incoming: ComputedRef<Newcomer[]>
  /** What was left out, and notes on whole files. */
  problems: ComputedRef<{ text: Text; isError: boolean }[]>
  /** The GM's own ticks, by creature. */
  ticks: Map<string, boolean>
  chosen: ComputedRef<Newcomer[]>
  /** Takes the chosen in as one change, and returns their ids. */
  keep(): string[]
}

export function usePartyImport(preview: () => LoadedPreview): PartyImport {
  const [campaign, bestiary, armoury] = [useCampaign(), useBestiary(), useArmoury()]
  const items = shallowRef<ItemLookup>()
  watchEffect(async () => (items.value = itemLookup(await armoury.items())))

  const isLarge = computed(() => preview().summaries.length > MOST_LISTED)
  const entries = computed(() => {
    const all = preview().entries()
    return isLarge.value ? all.filter(({ extras }) => extras).slice(0, MOST_LISTED) : all
  })
  const incoming = computed(() => {
    const { records } = campaign
    if (!records || !items.value) return []
    const fitting = entries.value.filter(({ creature }) => !refusalOf(creature, records))
    const all = incomingOf(fitting, records, { items: items.value, library: lookupIn(bestiary.libraryFor()) })
    return all.toSorted((a, b) => Number(b.isMarked) - Number(a.isMarked))
  })

  const problems = computed(() => {
    const [{ records }, { problems, summaries, items }] = [campaign, preview()]
    const refusals = entries.value.flatMap(({ creature }) => (records && refusalOf(creature, records)) ?? [])
    const errors = problems.filter(({ severity }) => severity === 'error').slice(0, MOST_LISTED)
    const ofFiles = problems.filter(
      (each) => each.severity === 'note' && !each.entry && !isAboutExtras(each.reason),
    )
    const notes = [
      ...(isLarge.value ? [say('party-import.too-many', { n: summaries.length })] : []),
      ...(items.length > 0 ? [say('party-import.items', { n: items.length })] : []),
      ...ofFiles.slice(0, MOST_LISTED).map(describeProblem),
    ]
    return [
      ...[...refusals, ...errors.map(describeProblem)].map((text) => ({ text, isError: true })),
      ...notes.map((text) => ({ text, isError: false })),
    ]
  })

  const ticks = reactive(new Map<string, boolean>())
  const chosen = computed(() => {
    const hasPlayers = incoming.value.some(({ isMarked }) => isMarked)
    return incoming.value.filter(
      ({ creature, isMarked }) => ticks.get(creature.id) ?? (isMarked || !hasPlayers),
    )
  })

  function keep(): string[] {
    const taken = chosen.value.map((each) => ({ id: each.updates ?? newId(), each }))
    const label = say('party-import.done', { names: chosen.value.map(({ creature }) => creature.name) })
    campaign.edit(label, (records) => taken.forEach(({ id, each }) => takeIn(records, id, each)))
    return taken.map(({ id }) => id)
  }

  return { incoming, problems, ticks, chosen, keep }
}
