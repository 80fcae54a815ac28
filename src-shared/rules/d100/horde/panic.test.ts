import { describe, expect, it } from 'vitest'
import { Bench } from '../testing/bench'

function afterLoss(from, to, options) {
  const bench = new Bench({ kael: { player: true }, rabble: { magnitude: 40, wp: 40 } }, options)
  bench.set('rabble', { horde: { ...bench.fighter('rabble').state.horde, magnitude: from } })
  bench.ruling('damage', 'rabble', { amount: from - to })
  return bench
}

describe('horde.panic', () => {
  it.each([
    [40, 31, []],
    [40, 30, [40]],
    [30, 20, [40]],
    [29, 19, [30]],
    [28, 21, []],
    [11, 10, []],
  ])('Willpower 40, starting at 40: from %i to %i it tests against %j', (from, to, needs) => {
    expect(afterLoss(from, to).next().needs).toEqual(needs)
  })

  it('panics without a test below a quarter', () => {
    const bench = afterLoss(10, 9)
    expect(bench.next().needs).toEqual([])
    expect(bench.tags('rabble')).toContain('Panic')
  })
})
