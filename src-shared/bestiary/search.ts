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

/** Tells which texts hold every word of a query. Texts share most of their words, so each is matched only once. */
function matcherOver(texts: string[]): (query: string[]) => (index: number) => boolean {
  const places = new Map<string, number[]>()
  texts.forEach((text, index) => {
    for (const word of text.split(' ')) {
      const known = places.get(word)
      if (known) known.push(index)
      else places.set(word, [index])
    }
  })
  const [vocabulary, holders] = [[...places.keys()], [...places.values()]]

  return (query) => {
    const held = new Uint32Array(texts.length)
    query.forEach((word, earlier) => {
      for (const match of matcher.filter(vocabulary, word) ?? []) {
        for (const index of holders[match] ?? []) if (held[index] === earlier) held[index] = earlier + 1
      }
    })
    return (index) => held[index] === query.length
  }
}

/** Returns a search that ranks the exact name first, then names, then weapons, traits and factions. */
export function searchOver(summaries: readonly Summary[]): (query: string) => Summary[] {
  const sorted = summaries.toSorted(byName)
  // Of two names that match alike, the shorter holds less that was not asked for.
  const shortestFirst = sorted
    .map((each, index) => ({ each, index }))
    .sort((a, b) => a.each.plainName.length - b.each.plainName.length)
  const inNames = matcherOver(sorted.map((each) => each.plainName))
  const inKeywords = matcherOver(sorted.map((each) => each.keywords))

  return (query) => {
    const words = wordsOf(query)
    if (words.length === 0) return sorted
    const [isNamed, isFound, wanted] = [inNames(words), inKeywords(words), words.join(' ')]
    const ranks: [Summary[], Summary[], Summary[]] = [[], [], []]
    for (const { each, index } of shortestFirst) {
      if (!isNamed(index)) continue
      const name = each.plainName
      ranks[name.startsWith(wanted) ? 0 : words.every((word) => name.includes(word)) ? 1 : 2].push(each)
    }
    const others = sorted.filter((_, index) => isFound(index) && !isNamed(index))
    return ranks[0].concat(ranks[1], ranks[2], others)
  }
}
