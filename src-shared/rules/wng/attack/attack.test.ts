import { describe, expect, it } from 'vitest'
import { Bench } from '../testing/bench'

describe('wng.attack', () => {
  it.each([
    [4, true],
    [5, false],
  ])('6 5 4 2 1 is 4 Icons: against Defence %i, a hit is %s', (defence, hit) => {
    const bench = new Bench({
      vex: { player: true, skills: { ballistic: 2 }, weapons: [{}] },
      ork: { defence },
    })
    const card = bench.attack('vex', 'ork', { wrath: 5, pool: [6, 4, 2, 1] })
    expect(card.told).toContain(`4 Icons: ${hit ? 'passed' : 'failed'}`)
    expect(card.asked('damage')).toHaveLength(Number(hit))
  })
})
