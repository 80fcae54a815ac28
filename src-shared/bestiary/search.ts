import uFuzzy from '@leeoniya/ufuzzy'
import type { Creature, System } from '../rules/games'
import { THREAT_CLASSES } from '../rules/wng/creature'
import { wordsOf } from '../text'

export const THREATS = ['single', 'horde', ...THREAT_CLASSES] as const
export type Threat = (typeof THREATS)[number]

/** What a list shows of a creature, and what search reads. */
export interface Summary {
  pack: string
  id: string
  system: System
  name: string
  faction: string
  wounds: number
  magnitude?: number
  /** Its class at any Tier or, in the d100 games, whether it is a horde. */
  threats: Threat[]
  /** Folded for search: its name, and its name with its faction, weapons and traits. */
  plainName: string
  keywords: string
  /** Which slice of its pack holds the stat block. */
  slice?: number
  edited?: boolean
}

const plain = (text: string): string => wordsOf(text).join(' ')

const collator = new Intl.Collator(undefined, { numeric: true })
export const byName = (a: { name: string }, b: { name: string }): number => collator.compare(a.name, b.name)

export function summarise(pack: string, creature: Creature): Summary {
  const { id, system, name, faction, wounds, weapons } = creature
  const magnitude = 'magnitude' in creature ? creature.magnitude : undefined
  const traits = 'traits' in creature ? creature.traits : creature.keywords.map((name) => ({ name }))
  const keywords = plain([name, faction, ...[...weapons, ...traits].map((each) => each.name ?? '')].join(' '))
  const threats: Threat[] =
    'classes' in creature
      ? THREAT_CLASSES.filter((each) => creature.classes.includes(each))
      : [magnitude ? 'horde' : 'single']
  return { pack, id, system, name, faction, wounds, magnitude, threats, plainName: plain(name), keywords }
}

// Forgives one slip in each word. The text is folded first, so there is no case to handle.
const matcher = new uFuzzy({
  unicode: true,
  intraMode: 1,
  interSplit: ' ',
  intraSplit: null,
  intraChars: '[\\p{L}\\p{N}]',
})

/** Returns a search that ranks the exact name first, then names, then weapons, traits and factions. */
export function searchOver(summaries: readonly Summary[]): (query: string) => Summary[] {
  const sorted = summaries.toSorted(byName)
  const [names, texts] = [sorted.map((each) => each.plainName), sorted.map((each) => each.keywords)]

  return (query) => {
    const words = wordsOf(query)
    if (words.length === 0) return sorted
    const matching = (haystack: string[], among?: number[]): number[] =>
      words.reduce(
        (found, word) => (found?.length === 0 ? found : (matcher.filter(haystack, word, found) ?? [])),
        among,
      ) ?? []

    const found = matching(texts)
    const named = new Set(matching(names, found))
    const wanted = words.join(' ')
    const rank = (name: string): number =>
      name.startsWith(wanted) ? 0 : words.every((word) => name.includes(word)) ? 1 : 2
    const hits = found.map((index) => {
      const name = names[index] ?? ''
      // Of two names that match alike, the shorter holds less that was not asked for.
      return named.has(index)
        ? { index, rank: rank(name), excess: name.length }
        : { index, rank: 3, excess: 0 }
    })
    return hits
      .sort((a, b) => a.rank - b.rank || a.excess - b.excess)
      .flatMap(({ index }) => sorted[index] ?? [])
  }
}
