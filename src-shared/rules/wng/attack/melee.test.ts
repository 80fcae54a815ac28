import { describe, expect, it } from 'vitest'
import { give } from '../testing/moves'
import {
  duel,
  engage,
  extraDice,
  FOE,
  HIT,
  MISS,
  odds,
  spentBy,
  strike,
  SWORD,
  WHOLE_HAND,
} from './testing/duel'

describe('wng.pistols', () => {
  it('fire while engaged at +2 DN, with no Aim and no short-range die; Rapid Fire still counts', () => {
    const bench = engage(duel({ traits: ['Pistol', 'Rapid Fire (2)'] }), 'vex', 'ork')
    const card = strike(bench, { wrath: 4, pool: [4, 4, 4, 4, 1] })
    expect(odds(card)).toEqual({ dice: 6, dn: 5 })
    expect(extraDice(card)).toBe(3)
    expect([card.asked('aim'), card.warnings]).toEqual([[], []])
  })

  it('any other gun draws a warning', () => {
    const card = strike(engage(duel(), 'vex', 'ork'), MISS)
    expect(card.warnings).toEqual(['vex is engaged, and may fire only a Pistol'])
  })
})

describe('wng.all-out', () => {
  const ALL_OUT = { ...MISS, way: 'all-out' }
  const defenceOf = (bench) =>
    bench.preview({ type: 'attack', who: 'ork-1', target: 'vex-1', weapon: 'unarmed' }).needs[0]

  it('gives +2 dice and −2 Defence', () => {
    const bench = duel(SWORD, { vex: { defence: 4 } })
    expect(odds(strike(bench, ALL_OUT)).dice).toBe(8)
    expect(defenceOf(bench)).toBe(2)
  })

  it.each([
    ['source', 4],
    ['rulebook', 2],
  ])('by the %s, Defence 4 is %i in the next round, before its own turn', (allOut, defence) => {
    const bench = duel(SWORD, { vex: { defence: 4 }, kael: { player: true } }, { allOut })
    strike(bench, ALL_OUT)
    bench.next()
    bench.next()
    expect(defenceOf(bench)).toBe(2)
    bench.next({ who: 'kael-1' })
    expect([bench.round, defenceOf(bench)]).toEqual([2, defence])
    bench.next()
    bench.next()
    expect([bench.acting, defenceOf(bench)]).toEqual(['vex', 4])
  })

  it('is not part of a multi-action', () => {
    const bench = duel(SWORD)
    bench.manoeuvre('multi-action', 'vex')
    expect(strike(bench, ALL_OUT).warnings).toEqual(['An all-out attack cannot be part of a multi-action'])
  })

  it('is allowed with a multi-attack', () => {
    const card = strike(duel(SWORD, { nob: FOE }), { ...ALL_OUT, more: ['nob-1'] })
    expect([odds(card).dice, card.needs, card.warnings]).toEqual([8, [3, 5], []])
  })

  it('is for melee only', () => {
    expect(strike(duel({ salvo: 1 }), MISS).choices('way')).not.toContain('all-out')
  })
})

describe('wng.charge', () => {
  it('warns one who is Prone, and so can only Crawl', () => {
    const bench = duel(SWORD)
    give(bench, 'vex', 'prone')
    expect(strike(bench, { ...HIT, way: 'charge' }).outcomes.join()).toMatch('cannot do this: Prone')
  })

  it('is a Full-Round move of 4 m to double Speed, then one melee attack with +1 die', () => {
    const bench = duel(SWORD, { nob: FOE })
    const card = strike(bench, { ...HIT, way: 'charge' })
    expect(card.outcomes).toContain('Moves 4 to 12 m first')
    expect([odds(card).dice, card.asked('more')]).toEqual([7, []])
    expect(spentBy(bench)).toEqual(WHOLE_HAND)
    expect(bench.tags('ork')).toContain('Engaged')
  })
})
