import { expect, it } from 'vitest'
import { translate } from '@shared/locales/translate'
import { captionOf, linesOf, ownersOf } from './lines'

it('a pool’s dice are captioned with its name and its DN, if it has one', () => {
  const pool = (text) => ({ kind: 'sum', text, total: 7, terms: [] })
  const dice = (id, text = '') => ({ kind: 'roll', id, text, look: 'pips' })
  const dn = { kind: 'need', text: '', total: 3, terms: [] }
  const lines = linesOf([pool('Leap'), dn, dice('a'), dice('b', 'Damage'), pool('Soak'), dice('c')])
  expect(lines.map((_, index) => captionOf(lines, index, (text) => translate('en', text)))).toEqual([
    '',
    '',
    'Leap · Needs 3',
    '',
    '',
    'Soak',
  ])
})

it('a choice is marked with its owner only on a card that asks about several, and only if it does not say', () => {
  const tick = (id, text) => ({ kind: 'choice', id, text, control: { type: 'flag', value: true } })
  const names = new Map(Object.entries({ a: 'Ada', b: 'Bram', c: 'Cole' }))
  const owners = (...ticks) => {
    const lines = linesOf(ticks.flatMap((each) => [each, { kind: 'heading', text: '' }]))
    return [...ownersOf(lines, names, (text) => translate('en', text)).values()]
  }
  const [ada, bram] = [tick('a/run', 'Can run'), tick('a/blast/b/run', 'Can run')]
  expect(
    owners(tick('dark', 'Dark'), ada, bram, tick('c/roll', 'Cole rolls'), tick('c/evade', 'Ada')),
  ).toEqual(['Ada', 'Bram'])
  expect(owners(tick('dark', 'Dark'), ada)).toEqual([])
})
