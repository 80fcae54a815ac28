import { describe, expect, it } from 'vitest'
import { odds } from '../attack/testing/duel'
import { duel } from '../testing/moves'

describe('wng.corruption', () => {
  const tainted = () => duel({ willpower: 4 }).set('vex', { corruption: 9 })

  it.each([
    [2, 11],
    [1, 13],
  ])(
    '9 points, DN 3 and 2 Icons, with a Wrath %i, come to %i and a mutation test at DN 5',
    (wrath, points) => {
      const bench = tainted()
      expect(bench.ruling('corruption', 'vex', { wrath, pool: [4, 4, 2] }).needs).toEqual([4, 5])
      expect([bench.leaveFight().fighter('vex').state.corruption, bench.pool('ruin')]).toEqual([points, 2])
    },
  )

  it.each([
    ['a Wrath 6 lowers the DN by 2', { wrath: 6, pool: 2 }],
    ['1 Wrath lowers it by 1', { steels: true, wrath: 2, pool: 4 }],
  ])('%s', (_, given) => {
    const bench = tainted()
    bench.ruling('corruption', 'vex', given)
    expect(bench.fighter('vex').state.corruption).toBe(9)
  })

  it('at 26 the character is lost', () => {
    const bench = duel().set('vex', { corruption: 25 })
    expect(bench.ruling('corruption', 'vex', { wrath: 2, pool: 2 }).outcomes).toContain(
      'vex is lost to Chaos',
    )
  })

  it('a threat rolls the Conviction in its notes', () => {
    expect(odds(duel({}, { notes: 'Conviction: 6' }).ruling('corruption', 'ork')).dice).toBe(6)
  })
})
