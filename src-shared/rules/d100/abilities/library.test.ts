import { expect, test } from 'vitest'
import { repeatsIn } from '../../../lists'
import { LANGUAGES, MESSAGES } from '../../../locales/languages'
import { translate } from '../../../locales/translate'
import { faultInRules } from '../../abilities/check'
import { explainRecord } from './explain'
import { idOf, LIBRARY, LIBRARY_KEYS, namesOf, readingOf } from './library'
import { bind } from './names/bind'
import { VOCABULARY } from './vocabulary'

const files = import.meta.glob('../../../../resources/abilities/d100-*.json', {
  eager: true,
  import: 'default',
})

test.each(['first', 'second'])('every record can be played in the %s family', (family) => {
  const faults = LIBRARY_KEYS.flatMap((key) => {
    const { rules, rating } = readingOf(key, family)
    const fault = faultInRules(rules, { words: VOCABULARY, ability: { rating } })
    return fault ? `${key}: ${translate('en', fault)}` : []
  })
  expect(faults).toEqual([])
})

test('no id is in the library twice', () => {
  expect(repeatsIn(Object.values(files).flatMap(Object.keys), idOf)).toEqual([])
})

test.each(LANGUAGES)('every record has a name and an entry in the rules reference in %s', (language) => {
  expect(LIBRARY_KEYS.filter((key) => !MESSAGES[language][key])).toEqual([])
  // A message that fails to format is printed as its key and its values.
  const entries = LIBRARY_KEYS.flatMap(explainRecord).map((text) => translate(language, text))
  expect(entries.filter((text) => /\b[a-z0-9-]+\.[a-z-]+ · |\bnone\b|undefined/.test(text))).toEqual([])
})

test('every name and alias binds to its own record, so none is claimed twice', () => {
  const stolen = LIBRARY_KEYS.flatMap((key) => namesOf(key).filter((name) => bind({ name }).key !== key))
  expect(stolen).toEqual([])
})

test('a record includes only records', () => {
  const included = Object.values(LIBRARY).flatMap(({ includes = [] }) => includes)
  expect(LIBRARY_KEYS).toEqual(expect.arrayContaining(included))
})
