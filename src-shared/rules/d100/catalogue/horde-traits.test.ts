import { describe, expect, it } from 'vitest'
import { reactionsLeft } from '../economy'
import { Duel, RIFLE, SWORD } from '../testing/duel'

/** Kael's turn, against a horde with one trait, worn down to `now`. */
function facing(trait, start, { now = start, weapon = RIFLE, ...options } = {}) {
  const weapons = [{ ...SWORD, damage: '1d10+5' }, RIFLE, SWORD]
  const duel = new Duel(weapon, { ork: { magnitude: start, traits: [trait].flat(), weapons }, ...options })
  duel.ruling('adjust', 'ork', { gauge: now })
  return duel
}

const blows = (duel, given) => duel.attack('ork', 'kael', given)
const shots = (duel, given) => duel.attack('ork', 'kael', given, 'w2')

function expectFearless(duel) {
  duel.ruling('damage', 'ork', { amount: duel.gauge('ork') - 1 })
  expect([duel.next().needs, duel.tags('ork')]).toEqual([[], ['Horde']])
  expect(duel.ruling('fear', 'kael').needs).toEqual([])
}

describe('horde.overwhelming', () => {
  const dice = (card) => card.steps.filter(({ id }) => id?.includes('/1/hit/1/')).flatMap(({ dice }) => dice)

  it.each([
    [25, 4],
    [20, 4],
    [19, 2],
  ])('at Magnitude %i turns 1d10+5 into %id10+5', (now, count) => {
    const card = blows(facing('Overwhelming', 25, { now }), { test: 5 })
    const rolled = dice(card).reduce((sum, { face }) => sum + face, 0)
    expect([dice(card).length, card.sums]).toEqual([count, [rolled + 5 - 3]])
  })

  it('adds nothing to shooting', () => {
    expect(dice(shots(facing('Overwhelming', 25), { test: 5 }))).toHaveLength(3)
  })
})

describe('horde.regenerating', () => {
  it.each([
    [27, 30, 31],
    [38, 30, 40],
    [27, 31, 27],
  ])(
    'start 40, X 2, at %i: Toughness 30 rolling %i at the start of its turn leaves %i',
    (now, test, then) => {
      const duel = facing('Regenerating (2)', 40, { now })
      duel.next({ test })
      expect(duel.gauge('ork')).toBe(then)
      expect(duel.next().needs).toEqual([])
    },
  )

  it('makes no test at full strength', () => {
    expect(facing('Regenerating (2)', 40).next().needs).toEqual([])
  })
})

describe('horde.implacable', () => {
  const against = (qualities) => facing('Implacable', 30, { weapon: { ...RIFLE, qualities } })
  const burst = { mode: 'semi', test: 1, damage: 9 }

  it('is Fearless', () => expectFearless(facing('Implacable', 30)))

  it('warns of a Run or a Charge', () => {
    const duel = facing('Implacable', 30)
    expect(duel.manoeuvre('move', 'ork', { pace: 'run' }).warnings).toContain('ork cannot Run or Charge')
    expect(blows(duel, { mode: 'charge' }).warnings).toContain('ork cannot Run or Charge')
  })

  it('loses 2 to 3 damaging las hits, and none to 1 or to 0', () => {
    expect([burst, { damage: 9 }, { damage: 1 }].map((given) => against([]).dealt(given))).toEqual([2, 0, 0])
  })

  it.each(['Tearing', 'Blast (1)', 'Power Field', 'Scatter'])('loses 3 to 3 hits with %s', (quality) => {
    expect(against([quality]).dealt(burst)).toBe(3)
  })

  it('loses 1 to a hit with Spray', () => {
    expect(against(['Spray']).dealt({ damage: 9 })).toBe(1)
  })
})

describe('horde.fire-drill', () => {
  it('makes 3 ranged attacks at Magnitude 25, and no more blows', () => {
    expect(shots(facing('Fire Drill', 25), { test: 90 }).needs).toHaveLength(3)
    expect(blows(facing('Fire Drill', 25), { test: 90 }).needs).toHaveLength(1)
  })
})

describe('horde.blood-fury', () => {
  const ones = { test: 5, damage: 1, 'bonus-damage': 1 }

  it('is Fearless', () => expectFearless(facing('Blood Fury', 60)))

  it.each([
    [51, 0, 0],
    [50, 1, 2],
    [38, 2, 4],
    [15, 3, 6],
  ])('start 60, at %i: +%i melee attacks and +%i damage', (now, attacks, damage) => {
    const dice = now < 20 ? 2 : 3
    const { sums } = blows(facing('Blood Fury', 60, { now }), ones)
    expect(sums).toEqual(Array(1 + attacks).fill(dice + 5 + damage - 3))
  })

  it('adds its attacks on each adjacent enemy, to Swift and two-weapon attacks', () => {
    const traits = ['Blood Fury', 'Swift Attack', 'Two-Weapon Wielder']
    const duel = facing(traits, 60, { now: 38, others: { brand: { side: 'party' } } })
    const card = blows(duel, { second: 'w3', 'brand-1/adjacent': true, test: 90 })
    expect(card.needs).toHaveLength(2 * (2 + 1 + 2))
  })

  it.each([
    ['all-hits', 4],
    ['melee', 0],
  ])('with its damage on %s, three shots at 38 gain %i each', (bloodFury, damage) => {
    const duel = () => facing('Blood Fury', 60, { now: 38, bloodFury })
    expect(shots(duel(), ones).sums).toEqual([damage, damage, damage])
    expect(blows(duel(), ones).sums[0]).toBe(3 + 5 + 4 - 3)
  })
})

describe('horde.splitting', () => {
  function after(losses) {
    const duel = facing('Splitting', 30)
    for (const amount of losses) duel.ruling('damage', 'ork', { amount })
    return duel
  }

  it.each([
    [[2], { test: 30 }, 31],
    [[6], { test: 30, growth: 3 }, 33],
    [[6], { test: 31 }, 24],
    [[6], { how: 'no' }, 24],
    [[3, 3], { test: 30 }, 31],
  ])('30 loses %j, and with %j at the end of the turn stands at %i', (losses, given, magnitude) => {
    const duel = after(losses)
    duel.next(given)
    expect(duel.gauge('ork')).toBe(magnitude)
  })

  it.each([
    [4, []],
    [5, [5]],
    [9, [5]],
    [10, [10]],
  ])('after one attack removes %i, grows by dice with %j sides', (lost, sides) => {
    const card = after([lost]).next({ test: 1 })
    expect(card.asked('growth').map((roll) => roll.sides)).toEqual(sides)
  })

  it('cancels the loss for panic too', () => {
    expect(after([10]).next({ test: 30 }).asked('panic/test')).toEqual([])
    expect(after([10]).next({ test: 31 }).asked('panic/test')).toHaveLength(1)
  })

  it('tests once, and not without a loss or at 0', () => {
    const duel = after([2])
    expect([duel.next({ test: 90 }).needs, duel.next().needs]).toEqual([[30], []])
    expect([after([]).next().needs, after([30]).next().needs]).toEqual([[], []])
  })

  it.each([
    ['free', 1],
    ['reaction', 0],
  ])('as a %s action leaves %i Reactions', (how, left) => {
    const duel = after([2])
    duel.next({ how })
    expect(reactionsLeft(duel.fighter('ork'))).toBe(left)
  })

  it('warns when it has no Reaction left to split with', () => {
    const duel = after([2])
    duel.next({ how: 'reaction' })
    duel.ruling('damage', 'ork', { amount: 2 })
    expect(duel.next({ how: 'reaction' }).warnings).toEqual(['ork has no Reaction left this round'])
  })
})
