import { expect, test } from 'vitest'
import { translate } from '../../locales/translate'
import { Bench } from '../d100/testing/bench'
import { summaryOf } from './step'

test.each([
  [1, ['orc takes no damage']],
  [9, ['orc: Wounds 20 → 14']],
])('the log of three hits, of which two are soaked and one rolls %i, is %j', (die, lines) => {
  const gun = { damage: '1d10', rate: { single: false, semi: 0, full: 3 } }
  const bench = new Bench({ kael: { bs: 30, weapons: [gun] }, orc: { t: 30, wounds: 20 } })
  const { steps } = bench.attack('kael', 'orc', { test: 25, how: 'none', damage: 2, 'hit/3/damage': die })
  expect(summaryOf(steps).map(({ text }) => translate('en', text))).toEqual(lines)
})
