import { describe, expect, it } from 'vitest'
import { conditionsOn, duel, engage, FOE, spentBy, strike, SWORD, troubleOf, woundsOf } from './testing/duel'

const CRITICAL = { wrath: 6, pool: [4, 1, 1, 1, 1] }
const FUMBLE = { wrath: 1, pool: 1 }
const BLUNT = { damage: 1 }
const d66 = (result) => [Math.floor(result / 10), result % 10]
const results = (min, max) =>
  Array.from({ length: max - min + 1 }, (_, index) => min + index).filter(
    (each) => each % 10 >= 1 && each % 10 <= 6,
  )

/** Determination turns every Wound that it can into Shock, which leaves the Mortal Wounds. */
function harmOf(result, given) {
  const [bare, tough] = [{}, { class: 'adversary', determination: 9 }].map((ork) => {
    const bench = duel(BLUNT, { ork })
    const all = { ...CRITICAL, d66: d66(result), ...given }
    const shrugs = bench
      .preview({ type: 'attack', who: 'vex-1', target: 'ork-1', weapon: 'w1' }, all)
      .asked('determination/pool')
    strike(bench, shrugs.length > 0 ? { ...all, 'determination/pool': 6 } : all)
    return bench
  })
  const mortal = woundsOf(tough)
  return [woundsOf(bare) - mortal, mortal, bare.fighter('ork').state.shock, conditionsOn(bare)]
}

describe('wng.wrath-die', () => {
  it('a 6 is +1 Glory even on a miss, and a critical only on a hit', () => {
    const bench = duel()
    expect(strike(bench, { wrath: 6, pool: 1 }).asked('d66')).toEqual([])
    expect(bench.pool('glory')).toBe(1)
  })

  it('a 6 is +1 Ruin for the GM', () => {
    const bench = duel({}, { ork: { weapons: [{}] } })
    expect(bench.attack('ork', 'vex', { wrath: 6, d66: [3, 1] }).outcomes).toContain(
      'Critical 31 (Deep wound)',
    )
    expect([bench.pool('glory'), bench.pool('ruin')]).toEqual([0, 2])
  })

  it('a 1 is a complication, and a hit stays a hit', () => {
    const bench = duel()
    strike(bench, { wrath: 1, pool: 4, d66: [3, 1], damage: 1 })
    expect([troubleOf(bench), woundsOf(bench)]).toEqual(['disabled', 2])
  })

  // Wounds, Mortal Wounds and Shock with every die a 2: first as rolled, then with 1 Glory.
  describe.each([
    [11, 16, true, [2, 0, 0, ['staggered']], [3, 0, 0, ['staggered']]],
    [21, 23, true, [2, 0, 0, ['hindered 1']], [3, 0, 0, ['hindered 1']]],
    [24, 26, true, [2, 0, 0, ['vulnerable 2']], [3, 0, 0, ['vulnerable 2']]],
    [31, 33, false, [0, 1, 0, []], [0, 2, 0, []]],
    [34, 36, false, [0, 1, 0, ['memorable']], [0, 2, 0, ['memorable']]],
    [41, 43, true, [0, 2, 0, []], [0, 3, 0, []]],
    [44, 45, false, [0, 1, 0, []], [0, 2, 0, ['prone']]],
    [46, 46, true, [0, 3, 0, ['prone']], [1, 3, 0, ['prone']]],
    [51, 53, true, [0, 0, 2, ['staggered']], [0, 0, 4, ['staggered']]],
    [54, 55, true, [3, 0, 0, ['burning']], [4, 0, 0, ['burning']]],
    [56, 56, true, [3, 0, 0, []], [4, 0, 0, ['restrained']]],
    [61, 63, true, [0, 5, 0, []], [0, 6, 0, []]],
    [64, 65, true, [2, 0, 0, []], [2, 0, 0, []]],
    [66, 66, false, [0, 1, 0, ['traumatic']], [0, 2, 0, ['traumatic']]],
  ])('critical %i–%i', (min, max, rolls, plain, worse) => {
    const amount = rolls ? { amount: 2 } : {}

    it('has its effects, though the damage does not pierce', () => {
      for (const result of results(min, max)) expect(harmOf(result, amount)).toEqual(plain)
    })

    it('is made worse by Glory', () => {
      expect(harmOf(min, { ...amount, 'glory-critical': 1 })).toEqual(worse)
    })
  })

  it('critical 34 leaves no injury on the dead', () => {
    const bench = duel({}, { ork: { wounds: 1 } })
    strike(bench, { ...CRITICAL, d66: [3, 4] })
    expect(conditionsOn(bench)).toEqual([])
  })

  it.each([
    [2, ['prone']],
    [4, []],
  ])('critical 44 makes those engaged with the target test Agility DN 3: all %is leave %j', (face, left) => {
    const bench = engage(duel(BLUNT, { kael: { player: true } }), 'kael', 'ork')
    const card = strike(bench, { ...CRITICAL, d66: [4, 4], 'kael-1/wrath': face, 'kael-1/pool': face })
    expect([card.needs, conditionsOn(bench, 'kael')]).toEqual([[3, 3], left])
  })

  it.each([
    [44, { choice: '1' }, [0, 2, 2, []]],
    [44, { choice: '' }, [0, 2, 0, []]],
    [64, { choice: '1', amount: 2 }, [3, 0, 0, []]],
    [64, { choice: '1', amount: 2, if: true }, [3, 2, 0, []]],
  ])('critical %i with 1 Glory and %j', (result, given, harm) => {
    expect(harmOf(result, { ...given, 'glory-critical': 1 })).toEqual(harm)
  })

  it('critical 64 reaches one more target for 1 Glory', () => {
    const bench = duel(BLUNT, { nob: FOE })
    strike(bench, { ...CRITICAL, d66: [6, 4], amount: 5, 'glory-critical': 1 })
    expect([woundsOf(bench), woundsOf(bench, 'nob')]).toEqual([5, 5])
  })

  it.each([
    [2, 'wng.limb-by'],
    [3, 'wng.limb-by-gm'],
  ])('critical 66 lets the attacker choose the limb on an even die: %i', (chooser, key) => {
    const bench = duel(BLUNT)
    const card = strike(bench, { ...CRITICAL, d66: [6, 6], chooser, limb: 'leg' })
    expect(card.asked('limb')[0].text.key).toBe(key)
    expect(bench.tags('ork').join()).toContain('leg')
  })

  it.each([
    [11, 26, {}, 'empty', []],
    [31, 33, {}, 'disabled', []],
    [34, 36, {}, 'dropped', []],
    [41, 43, {}, 'disabled', []],
    [44, 46, SWORD, 'stuck', []],
    [51, 53, {}, undefined, []],
    [54, 56, {}, undefined, ['prone']],
    [61, 62, {}, undefined, ['restrained']],
    [63, 64, {}, undefined, ['blinded']],
    [65, 66, {}, undefined, []],
  ])('complication %i–%i', (min, max, weapon, trouble, conditions) => {
    for (const result of results(min, max)) {
      const bench = duel(weapon, {}, { reloads: 'rulebook' })
      const { outcomes } = strike(bench, { ...FUMBLE, d66: d66(result) })
      expect([troubleOf(bench), conditionsOn(bench, 'vex')]).toEqual([trouble, conditions])
      expect(outcomes.includes('vex drops a piece of gear')).toBe(min === 51)
    }
  })

  it.each([
    [31, 'mend', 'combat', [2]],
    [34, 'mend', 'simple', []],
    [41, 'mend', 'combat', [4]],
    [44, 'mend', 'simple', [3]],
    [61, 'end-condition', 'simple', [4]],
  ])('complication %i is cleared by %s, for a %s action, at DN %j', (result, manoeuvre, token, needs) => {
    const bench = duel(SWORD)
    strike(bench, { ...FUMBLE, d66: d66(result) })
    bench.next()
    bench.next()
    const card = bench.manoeuvre(manoeuvre, 'vex', needs.length > 0 ? { wrath: 4, pool: 6 } : {})
    expect([card.needs, spentBy(bench)]).toEqual([needs, [token]])
    expect([troubleOf(bench), conditionsOn(bench, 'vex')]).toEqual([undefined, []])
  })

  it('complication 63 blinds until the round ends, or Medicae DN 2', () => {
    const bench = duel()
    strike(bench, { ...FUMBLE, d66: [6, 3] })
    expect(bench.manoeuvre('end-condition', 'vex', { wrath: 2, pool: 2 }).needs).toEqual([2])
    bench.next()
    expect(conditionsOn(bench, 'vex')).toEqual(['blinded'])
    bench.next()
    expect(conditionsOn(bench, 'vex')).toEqual([])
  })

  it('complication 65 turns the attack on whom the GM chooses', () => {
    const bench = duel({}, { git: FOE, nob: FOE })
    strike(bench, { wrath: 1, pool: 4, d66: [6, 5], astray: 'nob-1', damage: 1 })
    expect([woundsOf(bench), woundsOf(bench, 'nob')]).toEqual([0, 2])
  })

  it.each([
    [11, 'a sword', SWORD, 'w1'],
    [44, 'a gun', {}, 'w1'],
    ...[11, 31, 34, 41, 44, 51].map((result) => [result, 'bare hands', {}, 'unarmed']),
  ])('complication %i does not fit %s, and is rerolled', (result, _name, weapon, id) => {
    const bench = duel(weapon, {}, { reloads: 'rulebook' })
    bench.attack('vex', 'ork', { ...FUMBLE, d66: d66(result), 'again/d66': [5, 4] }, id)
    expect([troubleOf(bench), conditionsOn(bench, 'vex')]).toEqual([undefined, ['prone']])
  })
})
