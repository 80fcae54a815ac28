import { expect, test } from 'vitest'
import { Duel, SWORD } from './d100/testing/duel'
import { conditionOn as d100Condition } from './d100/conditions/active'
import { conditionsOf } from './fight/timer'
import { duel } from './wng/attack/testing/duel'

const breathOf = (bench) => conditionsOf(bench.fighter('ork')).map(({ id, rounds }) => [id, rounds])

// Toughness Bonus 3: 3 minutes (36 rounds) when calm, 6 rounds when active.
test.each([
  ['calm', 18, 'active', 3],
  ['active', 2, 'calm', 12],
  ['active', 8, 'calm', 38],
])('hazard.suffocation-%s after %i rounds gives way to %s, at round %i', (from, rounds, to, carried) => {
  const bench = new Duel(SWORD)
  bench.ruling('hazard', 'ork', { hazard: `suffocation-${from}` })
  bench.edit(() => (d100Condition(bench.fighter('ork'), `suffocation-${from}`).rounds = rounds))
  bench.ruling('hazard', 'ork', { hazard: `suffocation-${to}` })
  expect(breathOf(bench)).toEqual([[`suffocation-${to}`, carried]])
})

test('wng.hazards: half a calm breath is half an active one', () => {
  const bench = duel().set('ork', {
    conditions: [{ id: 'holding-breath', rounds: 18, until: { ends: 'cure' } }],
  })
  bench.ruling('hazard', 'ork', { hazard: 'suffocating' })
  expect(breathOf(bench)).toEqual([['suffocating', 3]])
})
