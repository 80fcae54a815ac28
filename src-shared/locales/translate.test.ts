import { IntlMessageFormat } from 'intl-messageformat'
import { expect, test } from 'vitest'
import { LANGUAGES, MESSAGES } from './languages'
import { say } from './message'
import { translate } from './translate'

test.each([
  [0, '0 дней'],
  [1, '1 день'],
  [2, '2 дня'],
  [5, '5 дней'],
  [11, '11 дней'],
  [21, '21 день'],
  [1.5, '1,5 дня'],
])('Russian counts %d as “%s”', (n, text) => expect(translate('ru', say('duration.day', { n }))).toBe(text))

test.each(['gone.for-good', 'constructor', '__proto__'])(
  'the unknown key %s still shows its values',
  (key) => {
    const text = translate('en', { key, params: { who: 'Kael', n: 7, time: say('duration.day', { n: 2 }) } })
    for (const part of [key, 'Kael', '7', '2 days']) expect(text).toContain(part)
  },
)

test('a message saved with other values than today’s wording wants still shows them', () => {
  expect(translate('en', { key: 'fight.joins', params: { name: 'Kael' } })).toContain('Kael')
})

test.each(['{who}', '{n, plural, other {#}}', '<b>x</b>', "it's '{", '$&', 'common.close'])(
  'the user’s %s stays text',
  (who) => {
    expect(translate('ru', who)).toBe(who)
    expect(translate('en', say('fight.joins', { who }))).toBe(`Added: ${who}`)
    expect(translate('en', say('fight.joins', { who: [who, say('common.nobody')] }))).toBe(
      `Added: ${who}, Nobody`,
    )
  },
)

test('a message with only places for values reads as ICU formats it', () => {
  for (const language of LANGUAGES) {
    for (const [key, pattern] of Object.entries(MESSAGES[language])) {
      const names = [...pattern.matchAll(/\{(\w+)\}/g)].map(([, name]) => name)
      if (names.length === 0 || /\{\w+,/.test(pattern)) continue
      const params = Object.fromEntries(names.map((name, index) => [name, 1234.5 * index]))
      const format = new IntlMessageFormat(pattern, language, undefined, { ignoreTag: true })
      expect(translate(language, { key, params })).toBe(format.format(params))
    }
  }
})
