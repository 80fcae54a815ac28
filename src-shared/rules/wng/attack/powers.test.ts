import { describe, expect, it } from 'vitest'
import { conditionsOn, duel, HIT, MISS, odds, strike, woundsOf } from './testing/duel'

const POWER = { kind: 'power', dn: 4, range: null }

describe('wng.powers', () => {
  it('is a Psychic Mastery test against the power’s DN, with its damage', () => {
    const bench = duel(POWER, { vex: { willpower: 5 }, ork: { defence: 9 } })
    expect(odds(strike(bench, { ...HIT, damage: 1 }))).toEqual({ dice: 8, dn: 4 })
    expect(woundsOf(bench)).toBe(2)
  })

  it.each([
    [HIT, ['hindered 2']],
    [MISS, []],
  ])('may bring a condition and no damage: %j leaves %j', (roll, conditions) => {
    const bench = duel({ ...POWER, damage: null, traits: ['Inflict (Hindered 2)'] })
    strike(bench, roll)
    expect([woundsOf(bench), conditionsOn(bench)]).toEqual([0, conditions])
  })

  it('does not scatter when it fails, though it has a Blast', () => {
    const card = strike(duel({ ...POWER, traits: ['Blast (6)'] }), MISS)
    expect([card.asked('direction'), card.asked('damage')]).toEqual([[], []])
  })

  it('rolls Perils of the Warp on a Wrath 1, and no complication', () => {
    const card = strike(duel(POWER), { wrath: 1, d66: 1 })
    expect(card.outcomes).toContain('Perils of the Warp 11 (Lamps blink)')
    expect(card.asked('d66')).toHaveLength(1)
  })

  it('a Ruin action spends its Ruin and logs its text', () => {
    const bench = duel({}, { ork: { abilities: [{ name: 'Bellow', text: 'All cower.', ruin: 1 }] } })
    const { action } = bench.rules
      .manoeuvres(bench.fighter('ork'), null)
      .find((offer) => offer.action.type === 'use-ability')
    expect(bench.play(action).outcomes).toContain('ork · Bellow: All cower.')
    expect(bench.pool('ruin')).toBe(0)
  })
})
