import { computed, proxyRefs, ref, watch } from 'vue'
import { THREATS, type CreatureSummary, type Threat } from '@shared/bestiary/search'
import { useBestiary } from './bestiary'

/** An empty filter lets everything through. */
interface Filters {
  query: string
  /** A pack's file, or a game. */
  source: string
  faction: string
  threat: Threat | ''
  /** The factions and threats that occur in `source`, for the drop-downs. */
  readonly factions: string[]
  readonly threats: Threat[]
  /** Changes whenever a filter does. */
  readonly key: string
  readonly found: CreatureSummary[]
}

export function useFilters(): Filters {
  const bestiary = useBestiary()
  const [query, source, faction, threat] = [ref(''), ref(''), ref(''), ref<Threat | ''>('')]

  const isInSource = ({ pack, system }: CreatureSummary): boolean =>
    !source.value || source.value === pack || source.value === system
  const inSource = computed(() => bestiary.search('').filter(isInSource))
  const factions = computed(() =>
    [...new Set(inSource.value.map((each) => each.faction))].filter(Boolean).sort(),
  )
  const threats = computed(() =>
    THREATS.filter((kind) => inSource.value.some((each) => each.threats.includes(kind))),
  )

  // Clear a filter whose value no longer exists, or it would hide everything.
  watch(inSource, () => {
    if (source.value.endsWith('.json') && !bestiary.packs.some(({ file }) => file === source.value))
      source.value = ''
    if (!factions.value.includes(faction.value)) faction.value = ''
    if (threat.value && !threats.value.includes(threat.value)) threat.value = ''
  })

  const passes = (each: CreatureSummary): boolean =>
    isInSource(each) &&
    (!faction.value || faction.value === each.faction) &&
    (!threat.value || each.threats.includes(threat.value))

  return proxyRefs({
    query,
    source,
    faction,
    threat,
    factions,
    threats,
    key: computed(() => JSON.stringify([query.value, source.value, faction.value, threat.value])),
    found: computed(() => bestiary.search(query.value).filter(passes)),
  })
}
