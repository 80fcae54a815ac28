import { wordsOf } from '../../../../text'

const SAME: [RegExp, string][] = [
  [/^the$/, ''],
  [/(?<=\p{L}{3})iz(?=e|at|ing)/u, 'is'],
  [/(?<=\p{L}{3})our/u, 'or'],
  [/^defense/, 'defence'],
  [/^demon/, 'daemon'],
  [/(?<=\p{L}{3})(?:ый|ий|ой|ая|яя|ое|ее|ые|ие)$/u, ''],
]

/**
 * What the spellings of one name share. It ignores case, ё, spaces and punctuation, "the", a final -s, American
 * spelling, and the gender and number of a Russian adjective.
 */
export function stemOf(name: string): string {
  return wordsOf(name.normalize('NFKC'))
    .map((word) => SAME.reduce((stem, [from, to]) => stem.replace(from, to), word))
    .join('')
    .replace(/s+$/, '')
}
