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
  readonly found: Summary[]
}

export function useFilters(): Filters {
  const bestiary = useBestiary()
  const [query, shelf, faction, threat] = [ref(''), ref(''), ref(''), ref<Threat | ''>('')]

  const onShelf = ({ pack, system }: Summary): boolean => ['', pack, system].includes(shelf.value)
  const shelved = computed(() => bestiary.search('').filter(onShelf))
  watch(shelved, () => ([faction.value, threat.value] = ['', '']))

  const passes = (each: Summary): boolean =>
    onShelf(each) &&
    ['', each.faction].includes(faction.value) &&
    ['', ...each.threats].includes(threat.value)

  return proxyRefs({
    query,
    shelf,
    faction,
    threat,
    factions: computed(() => [...new Set(shelved.value.map((each) => each.faction))].filter(Boolean).sort()),
    threats: computed(() =>
      THREATS.filter((kind) => shelved.value.some(({ threats }) => threats.includes(kind))),
    ),
    found: computed(() => bestiary.search(query.value).filter(passes)),
  })
}
