import { describe, expect, it } from 'vitest'
import { duel, FOE, HIT, MISS, odds, strike, woundsOf } from './attack/testing/duel'
import { Bench } from './testing/bench'

const wrathOf = (bench) => bench.fighter('vex').state.wrath

function party(players) {
  const fighters = Array.from({ length: players }, (_, index) => [`p${index}`, { player: true }])
  return new Bench({ ...Object.fromEntries(fighters), ork: FOE })
}

describe('wng.pools', () => {
  it.each([
    [4, 6, 8],
    [2, 6, 4],
    [5, 7, 10],
  ])('%i players: Glory from 0 to %i; Ruin from their number to %i', (players, glory, ruin) => {
    const bench = party(players)
    expect(bench.rules.pools(bench.situation)).toMatchObject([
      { value: 0, max: glory },
      { value: players, max: ruin },
    ])
    for (const pool of ['glory', 'ruin']) bench.play({ type: 'pool', pool, by: 20 })
    expect([bench.pool('glory'), bench.pool('ruin')]).toEqual([glory, ruin])
  })

  it('Wrath is 2 each per game session', () => {
    const bench = duel()
    expect(wrathOf(bench)).toBe(2)
    expect(strike(bench.set('vex', { wrath: 0 }), MISS).asked('reroll')).toEqual([])
    bench.leaveFight().command('session')
    expect(wrathOf(bench)).toBe(2)
  })

  it('1 Wrath rerolls the failures', () => {
    const bench = duel()
    const card = strike(bench, {
      wrath: 3,
      pool: [6, 4, 3, 2, 1],
      reroll: true,
      'reroll/wrath': 4,
      'reroll/pool': 4,
    })
    expect(card.outcomes).toContain('7 Icons: passed')
    expect(wrathOf(bench)).toBe(1)
  })

  it('a Wrath 1 is not rerolled', () => {
    const card = strike(duel(), { wrath: 1, pool: 1, reroll: true, 'reroll/pool': 4, d66: [1, 1] })
    expect(card.outcomes).toEqual(expect.arrayContaining(['5 Icons: passed', 'Complication 11 (Runs dry)']))
  })

  it('Glory buys dice and damage, one for one', () => {
    const bench = duel().setPools({ glory: 6 })
    expect(odds(strike(bench, { ...HIT, 'glory-dice': 2, 'glory-damage': 3, damage: 1 })).dice).toBe(8)
    expect([woundsOf(bench), bench.pool('glory')]).toEqual([5, 1])
  })

  it('Glory for dice and damage is in view on the buyer’s own turn', () => {
    const card = strike(duel().setPools({ glory: 1 }), HIT)
    expect(['glory-dice', 'glory-damage'].map((name) => card.asked(name)[0].rare)).toEqual([false, false])
  })

  it('Glory buys a worse critical, one for one', () => {
    const bench = duel({ damage: 1 }).setPools({ glory: 3 })
    strike(bench, { wrath: 6, pool: [4, 1, 1, 1, 1], d66: [3, 1], 'glory-critical': 3 })
    expect([woundsOf(bench), bench.pool('glory')]).toEqual([4, 1])
  })

  it('1 Ruin rerolls a threat’s failures', () => {
    const bench = duel({}, { ork: { weapons: [{}] } })
    const card = bench.attack('ork', 'vex', { ...MISS, reroll: true, 'reroll/wrath': 4, 'reroll/pool': 4 })
    expect(card.outcomes).toContain('3 Icons: passed')
    expect(bench.pool('ruin')).toBe(0)
  })

  it.each(['troop', 'elite'])('1 Ruin lets a %s roll Determination', (rank) => {
    const bench = duel({}, { ork: { class: rank, determination: 2 } })
    strike(bench, { ...HIT, damage: 1, 'determination/roll': true, 'determination/pool': [4, 1] })
    expect([woundsOf(bench), bench.pool('ruin')]).toEqual([1, 0])
  })
})
