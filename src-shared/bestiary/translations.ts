import glossary from '../../resources/creature-words.json'
import { lazy } from '../lazy'
import { fold } from '../text'
import { isCyrillic, stemOf } from './word-forms'

/** The fewest letters that count as the start of a word. Fewer would match too many. */
const SHORTEST_START = 4

const formsOf = (word: string): { word: string; stem: string } => ({ word, stem: stemOf(word) })

/** The words of creatures' names that are translated, and so do not sound alike. */
const pairs = lazy(() =>
  Object.entries(glossary).flatMap(([english, russian]) =>
    russian.map((each) => ({ en: formsOf(english), ru: formsOf(fold(each)) })),
  ),
)

/** The stems of what a folded word, whole or begun, is in the other language: `genestealer` for «генокрадов». */
export function translatedStems(typed: string): Set<string> {
  const [from, to] = isCyrillic(typed) ? (['ru', 'en'] as const) : (['en', 'ru'] as const)
  const stem = stemOf(typed)
  const meant = pairs().filter(
    ({ [from]: known }) =>
      known.stem === stem || (typed.length >= SHORTEST_START && known.word.startsWith(typed)),
  )
  return new Set(meant.map((pair) => pair[to].stem))
}
