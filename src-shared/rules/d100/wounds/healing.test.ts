import { describe, expect, it } from 'vitest'
import { party, rest, stateOf, wait } from './testing/gm'

const MEDIC = { vex: { player: true, int: 45, skills: { Medicae: 0 } } }

/** Kael has TB 3 and 12 Wounds. */
const hurt = (damage) => party({ wounds: 12 }, {}, MEDIC).set('kael', { damage })

describe('d100.healing', () => {
  it.each([
    ['light', 6, 1, 'day', 'active', 5],
    ['light', 6, 1, 'day', 'resting', 3],
    ['light', 6, 23, 'hour', 'resting', 6],
    ['light', 2, 1, 'day', 'resting', 0],
    ['heavy', 7, 6, 'day', 'resting', 7],
    ['heavy', 12, 1, 'week', 'active', 11],
    ['heavy', 12, 1, 'week', 'resting', 9],
    ['heavy, then light', 7, 8, 'day', 'resting', 1],
    ['critical', 14, 9, 'week', 'resting', 14],
    ['critical', 14, 1, 'week', 'tended', 13],
    ['critical, then heavy', 14, 3, 'week', 'tended', 9],
  ])('%s: %i damage after %i %ss, %s, is %i', (_, damage, amount, unit, care, left) => {
    const bench = hurt(damage)
    rest(bench, amount, unit, { care })
    expect(stateOf(bench).damage).toBe(left)
  })

  it('says why Critical Damage did not heal', () => {
    expect(rest(hurt(13), 1, 'week').outcomes).toContain('kael: Critical Damage heals only under care')
  })

  it('shows its rate, and how long the next points will take', () => {
    expect(rest(hurt(12), 9, 'day').outcomes).toEqual(
      expect.arrayContaining([
        'kael (heavily hurt, at rest, TB 3): 1 week heals 3',
        'kael: 3 more will heal in 5 days',
      ]),
    )
  })

  it('lets one lie under care while the rest are active', () => {
    const bench = hurt(14).set('vex', { damage: 5 })
    rest(bench, 1, 'week', { care: 'active', 'kael/regimen': 'tended' })
    expect([stateOf(bench).damage, bench.fighter('vex').state.damage]).toEqual([13, 0])
  })

  it('adds short rests together', () => {
    const bench = hurt(12)
    for (const days of [3, 4]) rest(bench, days, 'day')
    expect(stateOf(bench).damage).toBe(9)
  })

  it.each([
    ['heal', { amount: 6 }],
    ['adjust', { gauge: 6 }],
  ])('days spent on a heavy wound do not count again once %s has made it light', (ruling, given) => {
    const bench = hurt(12)
    rest(bench, 6, 'day')
    bench.ruling(ruling, 'kael', given)
    rest(bench, 1, 'hour')
    expect(stateOf(bench).damage).toBe(6)
  })

  it.each([
    [6, 45, 2],
    [7, 45, 6],
    [14, 45, 13],
    [6, 46, 6],
  ])('first aid with Intelligence 45, on %i damage, with a roll of %i, leaves %i', (damage, test, left) => {
    const bench = hurt(damage)
    bench.manoeuvre('first-aid', 'vex', { test }, 'kael')
    expect(stateOf(bench).damage).toBe(left)
  })

  it.each([
    ['by hand', (bench) => bench.ruling('heal', 'kael', { amount: 2 }), ['kael: Wounds 0 → 1']],
    ['by first aid', (bench) => bench.manoeuvre('first-aid', 'vex', { test: 1 }, 'kael'), []],
    ['under care', (bench) => rest(bench, 2, 'week', { care: 'tended' }), ['kael: Wounds 0 → 3']],
  ])('shows the point that goes on Critical Damage, %s', (_, play, wounds) => {
    expect(play(hurt(13)).mainOutcomes).toEqual(['kael: Critical Damage 1 → 0', ...wounds])
  })

  it('does not heal the dead', () => {
    const bench = hurt(5).set('kael', { dead: true })
    rest(bench, 1, 'week')
    expect(stateOf(bench).damage).toBe(5)
  })
})

describe('d100.blood-loss', () => {
  function bleeding() {
    const bench = hurt(0)
    bench.ruling('condition', 'kael', { condition: 'bleeding' })
    return bench
  }

  it.each([
    [10, true],
    [11, false],
  ])('is rolled once a round, and on %i dead is %s', (chance, dead) => {
    const bench = bleeding()
    expect(wait(bench, 1, { chance }).asked('chance')).toHaveLength(1)
    expect(stateOf(bench).dead).toBe(dead)
  })

  it.each([
    [35, []],
    [36, ['Blood Loss']],
  ])('Medicae 45 at −10, with a roll of %i, leaves %j', (test, tags) => {
    const bench = bleeding()
    expect(bench.manoeuvre('staunch', 'vex', { test }, 'kael').needs).toEqual([35])
    expect(bench.tags('kael')).toEqual(tags)
  })

  it('goes on between fights', () => {
    const bench = bleeding()
    expect(rest(bench, 1, 'minute', { chance: 11 }).asked('chance')).toHaveLength(12)
    rest(bench, 1, 'day', { chance: 10 })
    expect([stateOf(bench).dead, bench.tags('kael')]).toEqual([true, []])
  })
})
