import { describe, expect, it } from 'vitest'
import { lift, party, rest, stateOf, wait } from '../wounds/testing/gm'

/** Kael has TB 3, and armour that never helps. */
function inHazard(hazard, given, kael, options) {
  const bench = party({ wounds: 9, armour: 6, ...kael }, options)
  bench.ruling('hazard', 'kael', { hazard, ...given })
  return bench
}

const minutes = (bench, amount, given) => bench.play({ type: 'wait' }, { amount, ...given })
const isOut = (bench) => bench.tags('kael').some((tag) => tag.startsWith('Unconscious'))
const health = (bench) => [bench.gauge('kael'), stateOf(bench).fatigue, isOut(bench)]

describe('hazard.suffocation-calm', () => {
  const calm = (options) => inHazard('suffocation-calm', {}, {}, options)

  it.each([
    ['on-time', 3],
    ['minute-later', 4],
  ])('%s, with all tests failed: unconscious after minute %i, with as much Fatigue', (calmCollapse, n) => {
    const bench = calm({ calmCollapse })
    expect(minutes(bench, n - 1, { test: 99 }).needs).toHaveLength(n - 1)
    wait(bench, 11)
    expect(health(bench)).toEqual([9, n - 1, false])
    wait(bench, 1, { test: 99 })
    expect(health(bench)).toEqual([9, n, true])
  })

  it('collapses on time even with every test passed', () => {
    const bench = calm()
    expect(minutes(bench, 3, { test: 30 }).needs).toEqual([30, 30, 30])
    expect(health(bench)).toEqual([9, 0, true])
  })

  it('then takes 1d10 a round past armour and TB, and dies at 0 Wounds with no Critical Damage', () => {
    const bench = calm()
    minutes(bench, 3)
    wait(bench, 1, { damage: 8 })
    expect([bench.gauge('kael'), stateOf(bench).dead]).toEqual([1, false])
    wait(bench, 1, { damage: 10 })
    expect(stateOf(bench)).toMatchObject({ dead: true, damage: 9 })
  })

  it('shows a countdown', () => {
    const bench = calm()
    expect(bench.tags('kael')).toEqual(['No air, keeping still · 3 min'])
    minutes(bench, 2, { test: 1 })
    wait(bench, 10)
    expect(bench.comingUp()).toEqual(['kael holds out for 2 rounds (No air, keeping still).'])
  })

  it('runs by the minute between fights', () => {
    const bench = calm()
    rest(bench, 3, 'minute', { test: 99 })
    expect(health(bench)).toEqual([9, 3, true])
  })

  it('nobody wakes without air, and with air it sleeps off its minutes', () => {
    const bench = inHazard('suffocation-calm', {}, { t: 90 })
    bench.ruling('condition', 'kael', { condition: 'unconscious', span: 'minute' })
    minutes(bench, 2, { test: 1 })
    expect(isOut(bench)).toBe(true)
    lift(bench, 'kael', 'No air')
    minutes(bench, 1)
    expect(bench.tags('kael')).toEqual([])
  })
})

describe('hazard.suffocation-active', () => {
  it.each(['in', 'after'])(
    'TB 3, 9 Wounds, %s a fight: whole through round 6, out with 5 after round 10',
    (when) => {
      const bench = inHazard('suffocation-active')
      if (when === 'after') bench.leaveFight()
      const after = [6, 1, 2, 1].map((rounds) => wait(bench, rounds) && health(bench))
      expect(after).toEqual([
        [9, 0, false],
        [8, 1, false],
        [6, 3, false],
        [5, 4, true],
      ])
      wait(bench, 1, { damage: 4 })
      expect(health(bench)).toEqual([1, 4, true])
      wait(bench, 1, { damage: 1 })
      expect(stateOf(bench).dead).toBe(true)
    },
  )

  it('strikes at the round’s end, and each by its own TB', () => {
    const bench = inHazard('suffocation-active', { who: ['vex-1', 'kael-1'] }, { t: 20 })
    wait(bench, 4)
    bench.next()
    expect(bench.gauge('kael')).toBe(9)
    bench.next()
    expect([bench.gauge('kael'), bench.gauge('vex')]).toEqual([8, 10])
  })

  it('kills one whose last Wound goes while it is awake', () => {
    const bench = inHazard('suffocation-active').set('kael', { damage: 8 })
    wait(bench, 7)
    expect(stateOf(bench)).toMatchObject({ dead: true, damage: 9 })
  })

  it('is played out at End fight, and then there is air', () => {
    const bench = inHazard('suffocation-active')
    bench.play({ type: 'end-fight' }, { aftermath: 'play', rounds: 10 })
    expect(health(bench.leaveFight())).toEqual([5, 4, true])
    rest(bench, 7, 'minute')
    expect(bench.tags('kael')).toEqual(['Fatigue 3'])
  })
})

describe('hazard.vacuum-sudden', () => {
  it('TB 3: the first 1d10+3 comes at the end of round 4, less TB and not armour', () => {
    const bench = inHazard('vacuum-sudden', { air: true })
    expect(wait(bench, 3).asked('damage')).toEqual([])
    expect(wait(bench, 1, { damage: 5 }).needs).toEqual([])
    expect(health(bench)).toEqual([4, 0, false])
  })

  it('without air it suffocates too, its breath already spent', () => {
    const bench = inHazard('vacuum-sudden')
    wait(bench, 3)
    expect(health(bench)).toEqual([9, 0, false])
    wait(bench, 1, { damage: 5 })
    expect(health(bench)).toEqual([3, 1, false])
  })

  it('one who is given air stops suffocating and can wake, while the vacuum goes on', () => {
    const bench = inHazard('vacuum-sudden', {}, { wounds: 30 })
    wait(bench, 7, { damage: 1 })
    bench.ruling('hazard', 'kael', { hazard: 'vacuum-sudden', air: true })
    expect(bench.tags('kael')).toContain('Unconscious · 7 min')
    wait(bench, 1, { damage: 2 })
    expect(health(bench)).toEqual([20, 4, true])
  })

  it.each([
    [30, [1]],
    [31, [1, 4]],
  ])('in open space, Toughness 30 with a roll of %i takes %j', (test, sums) => {
    const bench = inHazard('vacuum-sudden', { air: true, space: true })
    const cold = test > 30 && { 'cold/damage': 7 }
    expect(wait(bench, 4, { damage: 1, test, ...cold }).sums).toEqual(sums)
  })

  it('bursts with Explosive damage, and freezes with Energy', () => {
    const bench = inHazard('vacuum-sudden', { air: true, space: true }).set('kael', { damage: 9 })
    wait(bench, 3)
    const { outcomes } = wait(bench, 1, { damage: 1, test: 99, 'cold/damage': 4 })
    expect(outcomes).toContain('kael: critical 1 (Explosive, Body) — Blown over')
    expect(outcomes).toContain('kael: critical 2 (Energy, Body) — Wall of hot air')
  })
})

describe('hazard.vacuum-gradual', () => {
  it('TB 3: whole for 6 rounds, then Toughness at −10 in round 7 and −30 in round 9', () => {
    const bench = inHazard('vacuum-gradual', { air: true }, { t: 39 })
    expect(wait(bench, 6).needs).toEqual([])
    expect(wait(bench, 3, { damage: 1 }).needs).toEqual([29, 19, 9])
  })

  it.each([
    [20, 5],
    [21, 10],
  ])('a roll of %i against 20 takes 1d%i Explosive, less TB', (test, sides) => {
    const bench = inHazard('vacuum-gradual', { air: true }).set('kael', { damage: 9 })
    const card = wait(bench, 7, { test, damage: 4 })
    expect(card.asked('damage')[0].sides).toBe(sides)
    expect(card.outcomes).toContain('kael: critical 1 (Explosive, Body) — Blown over')
  })

  it('suffocates from round 7', () => {
    const bench = inHazard('vacuum-gradual')
    wait(bench, 7, { damage: 1 })
    expect(health(bench)).toEqual([8, 1, false])
  })
})

describe('hazard.frozen', () => {
  function deadAfterRound4(space, when) {
    const bench = inHazard('vacuum-sudden', { space }).set('kael', { damage: 8 })
    if (when === 'after') bench.leaveFight()
    wait(bench, 4)
    return bench
  }

  it.each(['in', 'after'])('%s a fight, a body in open space freezes five rounds after death', (when) => {
    const bench = deadAfterRound4(true, when)
    wait(bench, 4)
    bench.ruling('damage', 'kael')
    expect(bench.tags('kael')).toEqual(['Freezing · 1 round'])
    wait(bench, 1)
    expect(bench.tags('kael')).toEqual(['Frozen'])
  })

  it.each([
    ['called damage', (bench) => bench.ruling('damage', 'kael')],
    ['a blow', (bench) => bench.attack('vex', 'kael', { test: 1, damage: 10 })],
  ])('%s then shatters it', (_, strike) => {
    const bench = deadAfterRound4(true)
    wait(bench, 5)
    strike(bench)
    expect(bench.tags('kael')).toEqual(['Shattered'])
  })

  it('a body in a hull does not freeze', () => {
    const bench = deadAfterRound4(false)
    wait(bench, 9)
    expect([stateOf(bench).dead, bench.tags('kael')]).toEqual([true, []])
  })

  it.each([
    ['before', ['adjust', 'hazard']],
    ['after', ['hazard', 'adjust']],
  ])('freezes one marked dead by hand %s it is thrown out', (_, rulings) => {
    const bench = party()
    const given = { adjust: { dead: true }, hazard: { hazard: 'vacuum-sudden', space: true } }
    for (const ruling of rulings) bench.ruling(ruling, 'kael', given[ruling])
    wait(bench, 6)
    expect(bench.tags('kael')).toEqual(['Frozen'])
  })
})
