import uFuzzy from '@leeoniya/ufuzzy'
import type { Creature, System } from '../rules/games'
import { THREAT_CLASSES } from '../rules/wng/creature'
import { wordsOf } from '../text'

export const THREATS = ['single', 'horde', ...THREAT_CLASSES] as const
export type Threat = (typeof THREATS)[number]

/** What a list shows of a creature, and what search reads. */
export interface CreatureSummary {
  pack: string
  id: string
  system: System
  name: string
  faction: string
  wounds: number
  magnitude?: number
  /** Its class at any Tier or, in the d100 games, whether it is a horde. */
  threats: Threat[]
  /** Normalised for search. `keywords` holds the name, faction, weapons and traits. */
  plainName: string
  keywords: string
  /** Which slice of its pack holds the stat block. */
  slice?: number
  edited?: boolean
}

const plain = (text: string): string => wordsOf(text).join(' ')

const collator = new Intl.Collator(undefined, { numeric: true })
export const byName = (a: { name: string }, b: { name: string }): number => collator.compare(a.name, b.name)

export function summarise(pack: string, creature: Creature): CreatureSummary {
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

// Allows one typo in each word. The text is already in lower case.
const matcher = new uFuzzy({
  unicode: true,
  intraMode: 1,
  interSplit: ' ',
  intraSplit: null,
  intraChars: '[\\p{L}\\p{N}]',
})

/** For one word, the indexes of the creatures that have it in their name, and in their keywords. */
type Postings = Record<'plainName' | 'keywords', number[]>

/** An inverted index. Creatures share most of their words, so each distinct word is fuzzy-matched only once. */
function wordIndexOf(summaries: readonly CreatureSummary[]): (word: string) => Postings[] {
  const postings = new Map<string, Postings>()
  summaries.forEach((summary, index) => {
    for (const field of ['plainName', 'keywords'] as const) {
      for (const word of summary[field].split(' ')) {
        if (!postings.has(word)) postings.set(word, { plainName: [], keywords: [] })
        postings.get(word)?.[field].push(index)
      }
    }
  })
  const [vocabulary, held] = [[...postings.keys()], [...postings.values()]]
  return (word) => (matcher.filter(vocabulary, word) ?? []).flatMap((match) => held[match] ?? [])
}

/** Tells which of `count` creatures hold a match for every word in this field. */
function matchingEveryWord(
  matches: Postings[][],
  field: keyof Postings,
  count: number,
): (index: number) => boolean {
  const held = new Uint32Array(count)
  matches.forEach((postings, earlier) => {
    for (const posting of postings) {
      for (const index of posting[field]) if (held[index] === earlier) held[index] = earlier + 1
    }
  })
  return (index) => held[index] === matches.length
}

/** Returns a search that ranks the exact name first, then names, then weapons, traits and factions. */
export function searchOver(summaries: readonly CreatureSummary[]): (query: string) => CreatureSummary[] {
  const sorted = summaries.toSorted(byName)
  // Of two names that match equally well, the shorter is the closer match.
  const shortestFirst = sorted
    .map((each, index) => ({ each, index }))
    .sort((a, b) => a.each.plainName.length - b.each.plainName.length)
  const lookUp = wordIndexOf(sorted)
  // The previous query's matches by word. While typing, only the last word needs a new look-up.
  let recent = new Map<string, Postings[]>()

  return (query) => {
    const words = wordsOf(query)
    if (words.length === 0) return sorted
    recent = new Map(words.map((word) => [word, recent.get(word) ?? lookUp(word)]))
    const [matches, wanted] = [[...recent.values()], words.join(' ')]
    const isNamed = matchingEveryWord(matches, 'plainName', sorted.length)
    const isFound = matchingEveryWord(matches, 'keywords', sorted.length)
    const ranks: [CreatureSummary[], CreatureSummary[], CreatureSummary[]] = [[], [], []]
    for (const { each, index } of shortestFirst) {
      if (!isNamed(index)) continue
      const name = each.plainName
      ranks[name.startsWith(wanted) ? 0 : words.every((word) => name.includes(word)) ? 1 : 2].push(each)
    }
    const others = sorted.filter((_, index) => isFound(index) && !isNamed(index))
    return ranks[0].concat(ranks[1], ranks[2], others)
  }
}
