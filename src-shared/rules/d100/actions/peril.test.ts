import { describe, expect, it } from 'vitest'
import { party } from '../wounds/testing/gm'

const fall = (bench, metres, given) => bench.ruling('hazard', 'kael', { hazard: 'falling', metres, ...given })

describe('hazard.falling', () => {
  it('10 m with a die of 6 and TB 3 deals 10, whatever the armour', () => {
    const bench = party({ armour: 8, wounds: 12 })
    fall(bench, 10, { damage: 6 })
    expect([bench.gauge('kael'), bench.tags('kael')]).toEqual([2, []])
  })

  it.each([
    [3, 5, 3],
    [6, 8, 5],
    [9, 11, 7],
    [12, 14, 9],
    [15, 17, 11],
    [18, 20, 13],
    [21, 23, 15],
    [24, 24, 17],
    [25, 900, 20],
  ])('from %i m to %i m adds %i to the die', (from, to, bonus) => {
    for (const metres of [from, to]) {
      expect(fall(party({ wounds: 30 }), metres, { damage: 3 }).sums).toEqual([bonus])
    }
  })

  it('does nothing under 3 m', () => expect(fall(party(), 2).asked('damage')).toEqual([]))

  it('is Impact, to a location rolled for each who falls', () => {
    const where = { 'vex-1/location': 10, 'kael-1/location': 86 }
    const { outcomes } = fall(party(), 12, { who: ['vex-1', 'kael-1'], damage: 5, ...where })
    expect(outcomes).toContain('vex: critical 1 (Impact, Head) — Ears ring')
    expect(outcomes).toContain('kael: critical 1 (Impact, Left leg) — Barked shin')
  })

  it('hurts between fights too', () => {
    const bench = party().leaveFight()
    fall(bench, 3, { damage: 4 })
    expect(bench.gauge('kael')).toBe(6)
  })
})
