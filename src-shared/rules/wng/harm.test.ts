import { describe, expect, it } from 'vitest'
import { DERIVED } from './creature'
import { conditions, dnOfTest, duel, hurt, icons } from './testing/moves'
import { valueOf } from './values'

const stateOf = (bench, who = 'vex') => bench.fighter(who).state

describe('wng.derived', () => {
  const fighter = { initiative: 5, toughness: 4, willpower: 6, armour: 3, skills: { awareness: 2 } }

  it.each([
    ['defence', 4],
    ['resilience', 8],
    ['wounds', 10],
    ['shock', 9],
    ['determination', 4],
    ['resolve', 5],
    ['passiveAwareness', 3],
  ])(
    'at Tier 3, with Initiative 5, Toughness 4, Willpower 6, armour 3 and Awareness 5, %s is %i',
    (key, value) => {
      expect(valueOf(duel(fighter, {}, { tier: '3' }).fighter('vex'), key)).toBe(value)
    },
  )

  it.each(DERIVED)('a threat keeps its printed %s', (key) => {
    expect(valueOf(duel({}, { [key]: 17 }).fighter('ork'), key)).toBe(17)
  })
})

describe('wng.determination', () => {
  it.each([
    [5, 2, 3],
    [2, 0, 2],
  ])('%i Wounds and 3 Icons are %i Wounds and %i Shock', (amount, wounds, shock) => {
    const bench = duel()
    hurt(bench, 'vex', amount, 'wounds', { pool: 4 })
    expect(stateOf(bench)).toMatchObject({ wounds, shock })
  })

  it.each([
    ['while Exhausted', 5, 'wounds'],
    ['against Mortal Wounds, which ignore Resilience', 0, 'mortal'],
  ])('is not rolled %s', (_, shock, kind) => {
    const bench = duel().set('vex', { shock })
    expect([hurt(bench, 'vex', 2, kind).asked('pool'), stateOf(bench).wounds]).toEqual([[], 2])
  })

  it.each([
    ['troop', 0],
    ['elite', 0],
    ['adversary', 1],
    ['monstrous', 1],
  ])('rolled by a threat of class %s, it leaves %i of 1 Ruin', (rank, ruin) => {
    const bench = duel({}, { class: rank })
    hurt(bench, 'ork', 2, 'wounds', { roll: true, pool: 4 })
    expect([bench.pool('ruin'), stateOf(bench, 'ork').wounds]).toEqual([ruin, 0])
  })
})

describe('wng.wounded', () => {
  it.each([
    [0, 3],
    [1, 4],
    [4, 4],
  ])('with %i Wounds, DN 3 is %i', (wounds, dn) => {
    expect(dnOfTest(duel().set('vex', { wounds }), 'vex')).toBe(dn)
  })

  it('Shock above its maximum is Exhausted, and later Shock is Mortal Wounds', () => {
    const bench = duel()
    hurt(bench, 'vex', 4, 'shock')
    expect(bench.tags('vex')).not.toContain('Exhausted')
    hurt(bench, 'vex', 1, 'shock')
    expect([bench.tags('vex').includes('Exhausted'), stateOf(bench).wounds]).toEqual([true, 0])
    hurt(bench, 'vex', 2, 'shock')
    expect(stateOf(bench)).toMatchObject({ wounds: 2, shock: 5 })
  })

  it.each([
    ['walk', []],
    ['run', ['vex is Exhausted, and may take only basic actions']],
  ])('the Exhausted take basic actions only: a %s warns %j', (pace, warnings) => {
    expect(duel().set('vex', { shock: 5 }).manoeuvre('move', 'vex', { pace }).warnings).toEqual(warnings)
  })
})

describe('wng.dying', () => {
  function dying(tier = '1') {
    const bench = duel({ wounds: 5 }, {}, { tier })
    hurt(bench, 'vex', 6)
    return bench
  }

  it.each([
    [5, [], false],
    [6, ['dying', 'memorable', 'prone'], false],
    [10, ['dying', 'memorable', 'prone'], false],
    [11, [], true],
  ])('%i Wounds against a maximum of 5 leave %j; dead: %s', (amount, after, dead) => {
    const bench = duel()
    hurt(bench, 'vex', amount)
    expect([conditions(bench, 'vex'), stateOf(bench).dead]).toEqual([after, dead])
  })

  it.each(['hand', 'arm', 'foot', 'leg', 'torso', 'eye'].map((part, n) => [n + 1, part]))(
    'a further wounding hit is a Traumatic Injury: %i is the %s',
    (face, part) => {
      const bench = dying()
      hurt(bench, 'vex', 1, 'mortal', { part: face })
      expect(stateOf(bench).conditions.at(-1)).toMatchObject({ id: 'traumatic', part })
    },
  )

  it('tests use 1 + that many Wrath dice, and a 1 on any adds another', () => {
    const bench = dying()
    hurt(bench, 'vex', 1)
    expect(bench.ruling('test', 'vex', { wrath: [4, 1] }).asked('wrath')[0].dice).toHaveLength(2)
    expect(bench.ruling('test', 'vex', { wrath: 4 }).asked('wrath')[0].dice).toHaveLength(3)
  })

  it.each([1, 3])('at Tier %i, it is dead above Tier + 1 of them', (tier) => {
    const bench = dying(String(tier))
    for (let hit = 0; hit <= tier; hit++) hurt(bench, 'vex', 1)
    expect(stateOf(bench).dead).toBe(false)
    hurt(bench, 'vex', 1)
    expect(stateOf(bench).dead).toBe(true)
  })

  it('healing a Wound ends it', () => {
    const bench = dying()
    hurt(bench, 'vex', 3)
    bench.ruling('heal', 'vex')
    expect(conditions(bench, 'vex')).toEqual(['memorable', 'traumatic', 'prone'])
  })
})

describe('wng.threats', () => {
  it.each([
    ['troop', 5, 'mortal', false],
    ...['troop', 'elite', 'adversary', 'monstrous'].map((rank) => [rank, 6, 'mortal', true]),
    ['troop', 4, 'shock', false],
    ['troop', 5, 'shock', true],
    ['elite', 5, 'shock', false],
  ])('a %s with 5 Wounds and 4 Shock takes %i %s; dead: %s', (rank, amount, kind, dead) => {
    const bench = duel({}, { class: rank })
    hurt(bench, 'ork', amount, kind)
    expect(stateOf(bench, 'ork').dead).toBe(dead)
  })

  it('an Adversary may be Dying instead', () => {
    const bench = duel()
    hurt(bench, 'ork', 6, 'mortal', { lingers: true })
    expect(conditions(bench, 'ork')).toContain('dying')
  })

  it('Shock printed as a dash takes none', () => {
    const bench = duel({}, { class: 'troop', shock: null })
    hurt(bench, 'ork', 20, 'shock')
    expect(stateOf(bench, 'ork')).toMatchObject({ shock: 0, wounds: 0, dead: false })
  })

  it.each([
    ['1', true],
    ['2', false],
  ])(
    'at Tier %s, an Elite that is a Troop from Tier 2 has criticals, complications and Salvo: %s',
    (tier, has) => {
      const ork = { classes: ['elite', 'troop', null, null, null], weapons: [{ salvo: 2 }] }
      const shoot = (given) => duel({}, ork, { tier }).attack('ork', 'vex', given)
      const asked = [
        shoot({ wrath: 6 }).asked('d66'),
        shoot({ wrath: 1 }).asked('d66'),
        shoot(icons(0)).asked('way'),
      ]
      expect(asked.map(({ length }) => length > 0)).toEqual([has, has, has])
    },
  )
})

describe('wng.hazards', () => {
  it.each([
    [4, {}, 0],
    [5, {}, 1],
    [10, { amount: 3 }, 4],
    [15, { amount: [3, 1] }, 5],
  ])('a fall of %i m with %j is %i Mortal Wounds', (metres, dice, wounds) => {
    const bench = duel()
    bench.ruling('hazard', 'vex', { metres, ...dice })
    expect(stateOf(bench).wounds).toBe(wounds)
  })

  it.each([
    ['suffocating', 6, 6],
    ['holding-breath', 36, 3],
  ])(
    '%s at Toughness 3 lasts %i rounds and %i tests; then it is unconscious, and dead in 3 rounds',
    (hazard, rounds, tests) => {
      const bench = duel({ shock: 30 })
      const wait = (given) => bench.play({ type: 'wait' }, { unit: 'round', ...given })
      const fails = { ...icons(2), [`${hazard}/amount`]: 2 }
      bench.ruling('hazard', 'vex', { hazard })
      for (let round = 1; round <= rounds; round++) {
        const isTested = round % (rounds / tests) === 0
        expect([conditions(bench, 'vex'), wait(isTested && fails).needs]).toEqual([
          [hazard],
          isTested ? [3] : [],
        ])
      }
      wait({ amount: 2 })
      expect([conditions(bench, 'vex'), stateOf(bench)]).toMatchObject([
        [hazard, 'unconscious'],
        { shock: 2 * tests, dead: false },
      ])
      wait()
      expect(stateOf(bench).dead).toBe(true)
    },
  )
})

describe('a death from one great hit', () => {
  it('says why there is no Dying', () => {
    expect(hurt(duel({ wounds: 8 }), 'vex', 17).outcomes).toContain(
      '17 Wounds at once are more than twice the maximum of 8',
    )
  })
})
