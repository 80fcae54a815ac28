import { lazy } from '../../../../../lazy'
import { groupBy } from '../../../../../lists'
import { fold } from '../../../../../text'
import { ENGLISH } from './english'
import { RUSSIAN } from './russian'

/** The grammar knows one plain English word for each meaning. The lexicons turn both languages into those. */
export interface Word {
  is: string
  /** Where the sentence has it. */
  from: number
  to: number
}

interface Entry {
  spelt: string[]
  means: string[]
}

/** Dice, a number, a word, a possessive ending, a sign, or any other mark that may mean something. */
const TOKEN =
  /(?<![\p{L}\d])\d{0,2}[dкд]\d{1,3}|\d+|\p{L}+(?:['’](?!s(?!\p{L}))\p{L}+)?|['’]s(?!\p{L})|(?<![\p{L}\d])[-−–](?=\d)|[+,:;/*×%?]/giu
const MARKS: Record<string, string> = { ':': ',', ';': ',', '−': '-', '–': '-' }

/** Takes the final s off an English noun or verb. */
export function stem(word: string): string {
  if (word.length <= 3 || !word.endsWith('s') || /(ss|us|is)$/.test(word)) return word
  return word.replace(/ies$/, 'y').replace(/(?<=ss|sh|ch|nus)es$|s$/, '')
}

const lexicon = lazy(
  () =>
    new Map(
      groupBy(
        [...Object.entries(ENGLISH), ...Object.entries(RUSSIAN)]
          .flatMap(([means, spellings]) =>
            spellings.split('|').map((spelt): Entry => ({
              spelt: spelt.split(' ').map(stem),
              means: means.split(' ').filter(Boolean).map(stem),
            })),
          )
          .sort(
            (a, b) => b.spelt.length - a.spelt.length || b.spelt.join('').length - a.spelt.join('').length,
          ),
        ({ spelt }) => spelt[0]?.slice(0, 2),
      ).map((entries) => [entries[0].spelt[0]?.slice(0, 2), entries]),
    ),
)

/** A spelling that ends in a star is a stem, and takes any ending. */
function spells(spelt: string, word = ''): boolean {
  return spelt.endsWith('*') ? word.startsWith(spelt.slice(0, -1)) : word === spelt
}

function tokensIn(text: string): Word[] {
  const tokens: Word[] = []
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const plain = /^\w+$/.test(token)
      ? token.toLowerCase()
      : (MARKS[token] ?? fold(token).replace(/^(\d*)[кд](?=\d)/, '$1d'))
    if (!/^['’]/.test(token)) tokens.push({ is: stem(plain), from: index, to: index + token.length })
  }
  return tokens
}

export function wordsIn(text: string): Word[] {
  const tokens = tokensIn(text)
  const words: Word[] = []
  let next = 0
  for (const [at, token] of tokens.entries()) {
    if (at < next) continue
    const entry = lexicon()
      .get(token.is.slice(0, 2))
      ?.find(({ spelt }) => spelt.every((each, nth) => spells(each, tokens[at + nth]?.is)))
    next = at + (entry?.spelt.length ?? 1)
    const to = tokens[next - 1]?.to ?? token.to
    for (const is of entry?.means ?? [token.is]) words.push({ is, from: token.from, to })
  }
  return words
}
