import { translatedStems } from './translations'
import { beginsNearly, isCyrillic, soundOf, stemOf } from './word-forms'

/** How far a match is from what was typed. 0 is no match. */
export const MATCH_RANK = { start: 1, form: 2, inside: 3, keyword: 4, typo: 5, keywordTypo: 9 } as const

/** Each field holds folded words, joined by spaces. */
interface Indexed {
  plainName: string
  keywords: string
}

/** A distinct word, with the indexes of the items that have it in each field. */
interface Entry extends Record<keyof Indexed, number[]> {
  word: string
  sound: string
  stem: string
  cyrillic: boolean
}

export interface WordMatch {
  typed: string
  /** The entries that hold the word as typed. A longer word can be only among these. */
  holders: Entry[]
  /** By the item's index. */
  distances: Uint8Array
}

/** An inverted index. Creatures share most of their words, so each distinct word is compared only once. */
export class WordIndex {
  private readonly entries: Entry[]
  /** By stem, and by sound. */
  private readonly forms = new Map<string, Entry[]>()
  private readonly alphabets: Record<'cyrillic' | 'latin', Entry[]> = { cyrillic: [], latin: [] }

  constructor(private readonly items: readonly Indexed[]) {
    const entries = new Map<string, Entry>()
    items.forEach((item, index) => {
      for (const field of ['plainName', 'keywords'] as const) {
        for (const word of item[field].split(' ')) {
          if (!entries.has(word)) entries.set(word, entryFor(word))
          entries.get(word)?.[field].push(index)
        }
      }
    })
    this.entries = [...entries.values()]
    for (const entry of this.entries) {
      this.alphabets[entry.cyrillic ? 'cyrillic' : 'latin'].push(entry)
      for (const form of new Set([entry.stem, entry.sound])) {
        if (!this.forms.has(form)) this.forms.set(form, [])
        this.forms.get(form)?.push(entry)
      }
    }
  }

  /** Finds a word as typed, in another form, or in the other alphabet or language. `earlier` matches save work while typing. */
  match(typed: string, earlier: readonly WordMatch[]): WordMatch {
    const shorter = earlier.find((each) => typed.startsWith(each.typed))
    const holders = (shorter?.holders ?? this.entries).filter(({ word }) => word.includes(typed))
    const distances = new Uint8Array(this.items.length)
    for (const entry of holders)
      mark(
        distances,
        entry,
        entry.word.startsWith(typed) ? MATCH_RANK.start : MATCH_RANK.inside,
        MATCH_RANK.keyword,
      )

    const { sound, stem, cyrillic } = entryFor(typed)
    if (!sound) return { typed, holders, distances }
    const translated = translatedStems(typed)
    // Within one alphabet only a whole word counts, or `cha` would find all that begins with H.
    const foreign = this.alphabets[cyrillic ? 'latin' : 'cyrillic'].filter(
      (each) => each.sound.startsWith(sound) || translated.has(each.stem),
    )
    for (const entry of foreign.concat(this.forms.get(stem) ?? []))
      mark(distances, entry, MATCH_RANK.form, MATCH_RANK.keyword)
    const isInflected = stem !== sound && stem.length > 2
    for (const entry of isInflected ? this.entries.filter((each) => each.stem.endsWith(stem)) : [])
      mark(distances, entry, MATCH_RANK.inside, MATCH_RANK.keyword)
    return { typed, holders, distances }
  }

  /** The match's distances, with the words that are one typo away. A number is never a typo. */
  withTypos({ typed, distances }: WordMatch): Uint8Array {
    if (typed.length < 3 || /\d/.test(typed)) return distances
    const { stem } = entryFor(typed)
    // A short word is one letter away from too many beginnings.
    const isNear = (known: string, given: string): boolean =>
      (given.length > 3 || (known.length <= 4 && given.length === 3 && known[0] === given[0])) &&
      beginsNearly(known, given)
    const wider = distances.slice()
    for (const entry of this.entries) {
      if (isNear(entry.word, typed) || (stem.length > 3 && isNear(entry.sound, stem)))
        mark(wider, entry, MATCH_RANK.typo, MATCH_RANK.keywordTypo)
    }
    return wider
  }
}

function entryFor(word: string): Entry {
  const [sound, stem, cyrillic] = [soundOf(word), stemOf(word), isCyrillic(word)]
  return { word, sound, stem, cyrillic, plainName: [], keywords: [] }
}

function mark(distances: Uint8Array, entry: Entry, inName: number, inKeywords: number): void {
  for (const index of entry.plainName) distances[index] = Math.min(distances[index] || inName, inName)
  for (const index of entry.keywords) distances[index] = Math.min(distances[index] || inKeywords, inKeywords)
}
