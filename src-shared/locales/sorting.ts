import { lazy } from '../lazy'
import { tableOf } from '../lists'
import { LANGUAGES, type Language } from './languages'
import type { Text } from './message'
import { translate } from './translate'

const collators = tableOf(LANGUAGES, (language) => lazy(() => new Intl.Collator(language, { numeric: true })))

/** In the alphabetical order of what is shown. */
export function sortByText<Item>(
  language: Language,
  items: readonly Item[],
  textOf: (item: Item) => Text,
): Item[] {
  return items
    .map((item) => ({ item, shown: translate(language, textOf(item)) }))
    .sort((a, b) => collators[language]().compare(a.shown, b.shown))
    .map(({ item }) => item)
}

/** Names that a GM looks up by the alphabet. Other options, such as sizes or characteristics, have their own order. */
const ALPHABETICAL =
  /^(?:skill|condition|quality|talent|trait|horde-trait|threat|wng\.(?:skill|condition|trait))\./

/** Sorts the skills, conditions and the like among a choice's options. Every other option keeps its place. */
export function sortOptions<Option extends { text: Text }>(
  language: Language,
  options: readonly Option[],
): Option[] {
  const isName = ({ text }: Option): boolean => typeof text !== 'string' && ALPHABETICAL.test(text.key)
  const names = sortByText(language, options.filter(isName), ({ text }) => text).values()
  return options.map((option) => (isName(option) && names.next().value) || option)
}
