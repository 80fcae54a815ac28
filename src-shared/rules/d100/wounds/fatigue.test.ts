import { describe, expect, it } from 'vitest'
import { party, rest, stateOf, target, wait } from './testing/gm'

function tired(fatigue, kael) {
  const bench = party(kael)
  bench.ruling('adjust', 'kael', { fatigue })
  return bench
}

describe('d100.fatigue', () => {
  it.each([
    [0, 30],
    [1, 20],
    [3, 20],
  ])('%i levels make every test of 30 one of %i', (levels, needed) => {
    expect(['ws', 't', 'fel'].map((what) => target(tired(levels), what))).toEqual([needed, needed, needed])
  })

  it('TB 3: awake with 3 levels, and out for 7 minutes with 4', () => {
    expect(tired(3).tags('kael')).toEqual(['Fatigue 3'])
    expect(tired(4).tags('kael')).toEqual(['Fatigue 4', 'Unconscious · 7 min'])
    expect(tired(4).next().warnings).toEqual(['kael loses the turn: Unconscious'])
  })

  it.each(['in', 'after'])('wakes on time %s a fight, with TB levels', (when) => {
    const bench = tired(9)
    if (when === 'after') bench.leaveFight()
    bench.play({ type: 'wait' }, { amount: 6 })
    wait(bench, 11)
    expect(bench.tags('kael')).toEqual(['Fatigue 9', 'Unconscious · 1 round'])
    wait(bench, 1)
    expect(bench.tags('kael')).toEqual(['Fatigue 3'])
  })

  it('is out for a minute even with TB 10', () => {
    expect(tired(11, { t: 100 }).tags('kael')).toContain('Unconscious · 1 min')
  })

  it.each([
    [59, 'minute', 'resting', 3],
    [2, 'hour', 'resting', 1],
    [1, 'day', 'tended', 0],
    [2, 'hour', 'active', 3],
  ])('%i %ss, %s, leave %i of 3 levels', (amount, unit, care, left) => {
    const bench = tired(3)
    rest(bench, amount, unit, { care })
    expect(stateOf(bench).fatigue).toBe(left)
  })

  it('two half hours of rest remove a level', () => {
    const bench = tired(3)
    for (const minutes of [30, 30]) rest(bench, minutes, 'minute')
    expect(stateOf(bench).fatigue).toBe(2)
  })
})
