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
  keywords: string
}

export function summarise(pack: string, creature: Creature): Summary {
  const { id, system, name, faction, wounds, weapons } = creature
  const magnitude = 'magnitude' in creature ? creature.magnitude : undefined
  const traits = 'traits' in creature ? creature.traits : creature.keywords.map((name) => ({ name }))
  const keywords = [faction, ...[...weapons, ...traits].map((each) => each.name ?? '')].join(' ')
  const threats: Threat[] =
    'classes' in creature
      ? THREAT_CLASSES.filter((each) => creature.classes.includes(each))
      : [magnitude ? 'horde' : 'single']
  return { pack, id, system, name, faction, wounds, magnitude, threats, keywords }
}

// Forgives one slip in each word. The text is folded first, so there is no case to handle.
const matcher = new uFuzzy({
  unicode: true,
  intraMode: 1,
  interSplit: ' ',
  intraSplit: null,
  intraChars: '[\\p{L}\\p{N}]',
})

const plain = (text: string): string => wordsOf(text).join(' ')

/** Returns a search that ranks the exact name first, then names, then weapons, traits and factions. */
export function searchOver(summaries: readonly Summary[]): (query: string) => Summary[] {
  const sorted = summaries.toSorted((a, b) => a.name.localeCompare(b.name))
  const names = sorted.map(({ name }) => plain(name))
  const texts = sorted.map(({ name, keywords }) => plain(`${name} ${keywords}`))

  return (query) => {
    const words = wordsOf(query)
    if (words.length === 0) return sorted
    const matching = (haystack: string[], among?: number[]): number[] =>
      words.reduce(
        (found, word) => (found?.length === 0 ? found : (matcher.filter(haystack, word, found) ?? [])),
        among,
      ) ?? []

    const found = matching(texts)
    const byName = new Set(matching(names, found))
    const wanted = words.join(' ')
    const rank = (index: number): number => {
      const name = names[index] ?? ''
      const tests = [
        name === wanted,
        name.startsWith(wanted),
        words.every((word) => name.includes(word)),
        byName.has(index),
      ]
      return [...tests, true].indexOf(true)
    }
    const ranks = new Map(found.map((index) => [index, rank(index)]))
    // Of two names that match alike, the shorter holds less that was not asked for.
    const excess = (index: number): number => (byName.has(index) ? (names[index]?.length ?? 0) : 0)
    return found
      .sort((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0) || excess(a) - excess(b))
      .flatMap((index) => sorted[index] ?? [])
  }
}
