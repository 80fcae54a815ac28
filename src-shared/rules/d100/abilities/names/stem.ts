import { wordsOf } from '../../../../text'

/** A word has only letters and digits, so `\D` is a letter. It compiles far quicker than `\p{L}`. */
const SAME: [RegExp, string][] = [
  [/^the$/, ''],
  [/(?<=\D{3})iz(?=e|at|ing)/, 'is'],
  [/(?<=\D{3})our/, 'or'],
  [/^defense/, 'defence'],
  [/^demon/, 'daemon'],
  [/(?<=\D{3})(?:ый|ий|ой|ая|яя|ое|ее|ые|ие)$/, ''],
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
