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

/** Where a word stands: in whose names, and in whose keywords. */
type Places = Record<'plainName' | 'keywords', number[]>

/** Creatures share most of their words, so a query is matched against each word only once. */
function concordanceOf(summaries: readonly Summary[]): (word: string) => Places[] {
  const places = new Map<string, Places>()
  summaries.forEach((summary, index) => {
    for (const field of ['plainName', 'keywords'] as const) {
      for (const word of summary[field].split(' ')) {
        if (!places.has(word)) places.set(word, { plainName: [], keywords: [] })
        places.get(word)?.[field].push(index)
      }
    }
  })
  const [vocabulary, held] = [[...places.keys()], [...places.values()]]
  return (word) => (matcher.filter(vocabulary, word) ?? []).flatMap((match) => held[match] ?? [])
}

/** Tells which of `count` creatures hold a match for every word in this field. */
function holding(matches: Places[][], field: keyof Places, count: number): (index: number) => boolean {
  const held = new Uint32Array(count)
  matches.forEach((places, earlier) => {
    for (const place of places) {
      for (const index of place[field]) if (held[index] === earlier) held[index] = earlier + 1
    }
  })
  return (index) => held[index] === matches.length
}

/** Returns a search that ranks the exact name first, then names, then weapons, traits and factions. */
export function searchOver(summaries: readonly Summary[]): (query: string) => Summary[] {
  const sorted = summaries.toSorted(byName)
  // Of two names that match alike, the shorter holds less that was not asked for.
  const shortestFirst = sorted
    .map((each, index) => ({ each, index }))
    .sort((a, b) => a.each.plainName.length - b.each.plainName.length)
  const lookUp = concordanceOf(sorted)
  // As a query is typed, only its last word changes.
  let recent = new Map<string, Places[]>()

  return (query) => {
    const words = wordsOf(query)
    if (words.length === 0) return sorted
    recent = new Map(words.map((word) => [word, recent.get(word) ?? lookUp(word)]))
    const [matches, wanted] = [[...recent.values()], words.join(' ')]
    const isNamed = holding(matches, 'plainName', sorted.length)
    const isFound = holding(matches, 'keywords', sorted.length)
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
