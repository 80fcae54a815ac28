import { IntlMessageFormat } from 'intl-messageformat'
import { expect, test } from 'vitest'
import { MESSAGES, LANGUAGES, languageOf } from './languages'

const files = import.meta.glob('./**/*.json', { eager: true, import: 'default' })
const keysIn = (language) =>
  Object.entries(files).flatMap(([path, messages]) =>
    path.startsWith(`./${language}/`) ? Object.keys(messages) : [],
  )

const flatten = (parts) =>
  parts.flatMap((part) => [part, ...Object.values(part.options ?? {}).flatMap(({ value }) => flatten(value))])
const partsOf = (language, key) =>
  flatten(new IntlMessageFormat(MESSAGES[language][key], language, undefined, { ignoreTag: true }).getAst())
const LITERAL = 0
const placeholders = (language, key) =>
  [...new Set(partsOf(language, key).flatMap(({ type, value }) => (type !== LITERAL && value) || []))].sort()

test.each(LANGUAGES)('%s has every key, each in one file only', (language) => {
  expect(keysIn(language).sort()).toEqual(Object.keys(MESSAGES.en).sort())
})

test.each(LANGUAGES)(
  'every message in %s parses, with the same placeholders as in English',
  (translation) => {
    const all = (language) =>
      Object.fromEntries(Object.keys(MESSAGES.en).map((key) => [key, placeholders(language, key)]))
    expect(all(translation)).toEqual(all('en'))
  },
)

test('a Russian plural with a form for 2 has one for 1 and 21', () => {
  const lacking = Object.keys(MESSAGES.ru).filter((key) =>
    partsOf('ru', key).some(({ pluralType, options }) => pluralType && options.few && !options.one),
  )
  expect(lacking).toEqual([])
})

test.each([
  ['ru', 'ru'],
  ['ru-RU', 'ru'],
  ['ru_RU.UTF-8', 'ru'],
  ['rup', 'en'],
  ['zz-ZZ', 'en'],
  ['', 'en'],
])('the locale %j gets %s', (locale, language) => expect(languageOf(locale)).toBe(language))
