import { lazy } from '../lazy'
import { LANGUAGES } from '../locales/languages'
import type { Text } from '../locales/message'
import { translate } from '../locales/translate'
import type { Creature, System } from '../rules/games'
import { wordsOf } from '../text'
import { bookOf, factionsOf, threatsOf, type Threat } from './filing'
import { inOtherLayout } from './word-forms'
import { MATCH_RANK, WordIndex, type WordMatch } from './word-index'

/** Raise this when `summarise` changes: the window then summarises the packs that it has indexed again. */
export const SUMMARY_VERSION = 3

/** What a list shows of a creature, and what search reads. */
export interface CreatureSummary {
  pack: string
  id: string
  system: System
  name: string
  faction: string
  wounds: number
  magnitude?: number
  /** As `filing.ts` reads them. */
  book?: string
  factions: Text[]
  threats: Threat[]
  /** Normalised for search. `keywords` holds the factions, weapons and traits. */
  plainName: string
  keywords: string
  /** Which slice of its pack holds the stat block. */
  slice?: number
  edited?: boolean
}

export type Search<Found = CreatureSummary> = (query: string, isWanted?: (each: Found) => boolean) => Found[]
export type Searchable = Pick<CreatureSummary, 'name' | 'plainName' | 'keywords'>

const collator = lazy(() => new Intl.Collator(undefined, { numeric: true }))
export const byName = (a: { name: string }, b: { name: string }): number => collator().compare(a.name, b.name)

export function summarise(pack: string, creature: Creature): CreatureSummary {
  const { id, system, name, faction, wounds, weapons } = creature
  const magnitude = 'magnitude' in creature ? creature.magnitude : undefined
  const factions = factionsOf(creature)
  const keywords = [
    ...factions.flatMap((each) => LANGUAGES.map((language) => translate(language, each))),
    ...[...weapons, ...('traits' in creature ? creature.traits : [])].map((each) => each.name ?? ''),
  ]
  return {
    ...{ pack, id, system, name, faction, wounds, magnitude, factions },
    book: bookOf(creature),
    threats: threatsOf(creature),
    plainName: wordsOf(name).join(' '),
    keywords: [...new Set(wordsOf(keywords.join(' ')))].join(' '),
  }
}

/** Its threats in a campaign of this Tier or, with none, at any Tier. */
export function threatsAt({ system, threats }: CreatureSummary, tier: number | undefined): Threat[] {
  return system === 'wng' && tier ? threats.slice(tier - 1, tier) : [...new Set(threats)]
}

/**
 * Returns a search that ranks names as typed first, then names in another form or alphabet, then weapons, traits and
 * factions. Only if those find nothing does it suspect the keyboard layout, and then a typo.
 */
export function searchOver<Found extends Searchable>(summaries: readonly Found[]): Search<Found> {
  const sorted = summaries.toSorted(byName)
  // Of two names that match equally well, the shorter is the closer match.
  const lengths = sorted.map(({ plainName }) => plainName.length)
  const shortestFirst = Uint32Array.from(sorted.keys()).sort(
    (a, b) => (lengths[a] ?? 0) - (lengths[b] ?? 0) || a - b,
  )
  const index = new WordIndex(sorted)
  // While typing, only the last word needs a new look-up.
  let recent: WordMatch[] = []

  const matchesOf = (words: string[]): WordMatch[] =>
    words.map((word) => recent.find(({ typed }) => typed === word) ?? index.match(word, recent))

  return (query, isWanted) => {
    const words = [...new Set(wordsOf(query))]
    if (words.length === 0) return isWanted ? sorted.filter(isWanted) : sorted
    const start = words.join(' ')

    function ranked(distances: Uint8Array[]): Found[] {
      const sums = sumsOf(distances)
      const [asTyped, byKeywords] = [
        MATCH_RANK.start * distances.length,
        MATCH_RANK.keyword * distances.length,
      ]
      const ranks: Found[][] = []
      const ofKeywords: number[] = []
      function place(at: number): void {
        const each = sorted[at]
        const sum = sums[at] ?? 0
        if (!each || isWanted?.(each) === false) return
        const rank = sum === asTyped && each.plainName.startsWith(start) ? 0 : sum
        ;(ranks[rank] ??= []).push(each)
      }
      for (const at of matchesAmong(shortestFirst, sums)) {
        if (sums[at] === byKeywords) ofKeywords.push(at)
        else place(at)
      }
      // A name that did not match stays in the order of the alphabet.
      Uint32Array.from(ofKeywords).sort().forEach(place)
      return ([] as Found[]).concat(...Object.values(ranks))
    }

    recent = matchesOf(words)
    let found = ranked(recent.map(({ distances }) => distances))
    if (found.length === 0 && start.length > 2)
      found = ranked(matchesOf(wordsOf(inOtherLayout(query))).map(({ distances }) => distances))
    // Three letters alone are a typo of almost anything.
    return found.length > 0 || start.length <= 3 ? found : ranked(recent.map((each) => index.withTypos(each)))
  }
}

/** The only pass over every creature, so it touches nothing but numbers. */
function matchesAmong(order: Uint32Array, sums: Uint32Array): number[] {
  const matches: number[] = []
  for (const at of order) if (sums[at]) matches.push(at)
  return matches
}

/** Each creature's distance from all the words: 0 unless it matches every one. */
function sumsOf([first, ...others]: Uint8Array[]): Uint32Array {
  const sums = new Uint32Array(first ?? [])
  for (const distances of others) {
    for (let at = 0; at < sums.length; at += 1) {
      const sum = sums[at]
      const distance = distances[at]
      sums[at] = sum && distance ? sum + distance : 0
    }
  }
  return sums
}
