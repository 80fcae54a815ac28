import { describe, expect, it } from 'vitest'
import { toughnessBonus } from './characteristics'
import { Bench } from './testing/bench'
import { Duel, FAMILIES, SWORD } from './testing/duel'

function called(kael, given, options) {
  return new Bench({ kael }, options).ruling('test', 'kael', given)
}

const verdict = (wp, test, options) => called({ wp }, { test }, options).outcomes[0]

describe('d100.test', () => {
  it.each(FAMILIES)('passes at or under the number, in the %s family', (family) => {
    expect(verdict(40, 40, { family })).toMatch(/^Passed/)
    expect(verdict(40, 41, { family })).toMatch(/^Failed/)
  })

  it('caps modifiers at +60: WS 40, +30, +30, +20 needs 100', () => {
    const duel = new Duel(SWORD, { kael: { ws: 40 }, ork: { size: 3 } }).afflict('ork', 'surprised')
    expect(duel.needs({ aim: 'full' })).toEqual([100])
  })

  it('caps modifiers at −60', () => {
    expect(new Duel(SWORD, { kael: { ws: 70 }, ork: { size: -3 } }).needs({ other: -50 })).toEqual([10])
  })

  it.each([
    ['first', /^Failed/, /^Passed/],
    ['second', /^Passed/, /^Failed/],
  ])('in the %s family a hopeless 01 is %s and a certain 100 is %s', (family, one, hundred) => {
    expect(called({ wp: 20 }, { difficulty: '-60', test: 1 }, { family }).outcomes[0]).toMatch(one)
    expect(called({ wp: 50 }, { difficulty: '60', test: 100 }, { family }).outcomes[0]).toMatch(hundred)
  })

  it.each([
    ['first', {}, 23],
    ['second', {}, 26],
    ['first', { Logic: 0 }, 46],
    ['second', { Logic: 10 }, 56],
  ])('in the %s family, Intelligence 46 with skills %j tests Logic at %i', (family, skills, need) => {
    expect(called({ int: 46, skills }, { what: 'logic' }, { family }).needs).toEqual([need])
  })

  it.each(FAMILIES)('takes nothing off an untrained Parry, in the %s family', (family) => {
    expect(called({ ws: 46 }, { what: 'parry' }, { family }).needs).toEqual([46])
  })

  it('tests a skill of the creature’s own against the characteristic that the GM picks', () => {
    const given = { what: 'own:Wrangling', characteristic: 'fel' }
    expect(called({ fel: 42, skills: { Wrangling: 10 } }, given).needs).toEqual([52])
  })

  it('offers difficulties from +60 to −60 in tens, and shows the number', () => {
    const card = called({ wp: 40 }, { difficulty: '-20' })
    expect(card.choices('difficulty').join(' ')).toBe('60 50 40 30 20 10 0 -10 -20 -30 -40 -50 -60')
    expect(card.needs).toEqual([20])
  })
})

describe('d100.degrees', () => {
  const readings = [{ family: 'first' }, { family: 'second' }, { family: 'second', degrees: 'tens-digits' }]
  const degrees = (outcomes) => Number(/\d+/.exec(outcomes) ?? 0)

  it.each([
    [41, 39, [0, 1, 2]],
    [55, 12, [4, 5, 5]],
    [40, 40, [0, 1, 1]],
    [39, 41, [0, 1, 2]],
    [12, 55, [4, 5, 5]],
  ])('target %i, roll %i gives %j in the first family, the second and Dark Heresy 2', (wp, roll, each) => {
    expect(readings.map((options) => degrees(verdict(wp, roll, options)))).toEqual(each)
  })

  it('leaves the first family alone under the Dark Heresy 2 reading', () => {
    expect(verdict(41, 39, { degrees: 'tens-digits' })).toBe('Passed')
  })
})

describe('d100.bonus', () => {
  describe.each(FAMILIES)('in the %s family', (family) => {
    it.each([
      [45, {}, 4],
      [45, { t: { times: 2 } }, 8],
      [45, { t: { plus: 4 } }, 8],
      [52, { t: { times: 2 } }, 10],
    ])('Toughness %i with Unnatural %j has a bonus of %i', (t, unnatural, bonus) => {
      const duel = new Duel({ ...SWORD, damage: '1d10+10' }, { ork: { t, unnatural }, family })
      expect(toughnessBonus(duel.fighter('ork'))).toBe(bonus)
      expect(duel.dealt({ damage: 5 })).toBe(15 - bonus)
    })
  })

  it.each([
    ['second', { plus: 4 }, 45, 'Passed, 3 degrees'],
    ['second', { plus: 3 }, 45, 'Passed, 2 degrees'],
    ['second', { times: 2 }, 45, 'Passed, 3 degrees'],
    ['second', { plus: 4 }, 46, 'Failed, 1 degree'],
    ['first', { times: 2 }, 45, 'Passed'],
  ])('in the %s family, Toughness 45 with Unnatural %j rolling %i: %s', (family, t, test, outcomes) => {
    expect(called({ t: 45, unnatural: { t } }, { what: 't', test }, { family }).outcomes[0]).toBe(outcomes)
  })
})
