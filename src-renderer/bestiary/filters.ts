import { computed, proxyRefs, ref, watch } from 'vue'
import { THREATS, type Summary, type Threat } from '@shared/bestiary/search'
import { useBestiary } from './bestiary'

/** An empty filter lets everything through. */
interface Filters {
  query: string
  /** A pack's file, or a game. */
  shelf: string
  faction: string
  threat: Threat | ''
  /** Those on the shelf, to choose from. */
  readonly factions: string[]
  readonly threats: Threat[]
  /** Changes whenever a filter does. */
  readonly topic: string
  readonly found: Summary[]
}

export function useFilters(): Filters {
  const bestiary = useBestiary()
  const [query, shelf, faction, threat] = [ref(''), ref(''), ref(''), ref<Threat | ''>('')]

  const onShelf = ({ pack, system }: Summary): boolean =>
    !shelf.value || shelf.value === pack || shelf.value === system
  const shelved = computed(() => bestiary.search('').filter(onShelf))
  const factions = computed(() =>
    [...new Set(shelved.value.map((each) => each.faction))].filter(Boolean).sort(),
  )
  const threats = computed(() =>
    THREATS.filter((kind) => shelved.value.some((each) => each.threats.includes(kind))),
  )

  // A choice that is no longer on offer would hide everything.
  watch(shelved, () => {
    if (shelf.value.endsWith('.json') && !bestiary.packs.some(({ file }) => file === shelf.value))
      shelf.value = ''
    if (!factions.value.includes(faction.value)) faction.value = ''
    if (threat.value && !threats.value.includes(threat.value)) threat.value = ''
  })

  const passes = (each: Summary): boolean =>
    onShelf(each) &&
    (!faction.value || faction.value === each.faction) &&
    (!threat.value || each.threats.includes(threat.value))

  return proxyRefs({
    query,
    shelf,
    faction,
    threat,
    factions,
    threats,
    topic: computed(() => JSON.stringify([query.value, shelf.value, faction.value, threat.value])),
    found: computed(() => bestiary.search(query.value).filter(passes)),
  })
}
