import { expect, test } from 'vitest'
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
