import { describe, expect, it } from 'vitest'
import { halvesLeft } from '../economy'
import { Bench } from '../testing/bench'
import { FAMILIES, PISTOL, RIFLE, SWORD } from '../testing/duel'

const MISS = { test: 90 }
const ALL_ADJACENT = { 'brand-1/adjacent': true, 'cato-1/adjacent': true }
const MARINE = { player: true, wounds: 200, weapons: [SWORD] }

function facing(magnitude, weapons, { horde, marine, ...options } = {}) {
  const each = { ...MARINE, ...marine }
  return new Bench({ mob: { magnitude, weapons, ...horde }, kael: each, brand: each, cato: each }, options)
}

const attack = (bench, given, weapon) => bench.attack('mob', 'kael', given, weapon)

/** How many attack tests each of the three faces. */
const spread = (card) =>
  ['kael', 'brand', 'cato'].map(
    (who) => card.asked('test').filter(({ id }) => id.startsWith(`at/${who}`)).length,
  )

/** The d10s of the first hit. */
const diceOf = (card) =>
  card.steps.filter(({ id }) => /(shot|blow)\/1\/hit\/1\//.test(id)).flatMap(({ dice }) => dice ?? []).length

describe('horde.attack-action', () => {
  it.each(FAMILIES)('holds both melee and shooting on one card, in the %s family', (family) => {
    const bench = facing(25, [RIFLE, SWORD], { family })
    const card = attack(bench, { 'brand-1/adjacent': true, ...MISS })
    expect([spread(card), card.warnings]).toEqual([[2, 1, 0], []])
    expect(halvesLeft(bench.fighter('mob'))).toBe(1)
  })

  it('asks in plain view who else a Blast catches, once for all its shots at a target', () => {
    const card = attack(facing(50, [{ ...RIFLE, qualities: ['Blast (3)'] }]), MISS)
    expect([spread(card), card.asked('others').map(({ rare }) => rare)]).toEqual([[5, 0, 0], [false]])
  })
})

describe('horde.melee', () => {
  it.each([
    ['one attack', [], {}, 1],
    ['Swift Attack', ['Swift Attack'], {}, 2],
    ['Lightning Attack', ['Lightning Attack'], {}, 3],
    ['two weapons', ['Two-Weapon Wielder'], { second: 'w2' }, 2],
    ['Swift Attack and two weapons', ['Swift Attack', 'Two-Weapon Wielder'], { second: 'w2' }, 3],
  ])('makes its full number on each of 3 adjacent enemies, with %s', (_what, traits, given, each) => {
    const bench = facing(30, [SWORD, SWORD], { horde: { traits } })
    expect(spread(attack(bench, { ...ALL_ADJACENT, ...given, ...MISS }))).toEqual([each, each, each])
    expect(halvesLeft(bench.fighter('mob'))).toBe(each > 1 ? 0 : 1)
  })

  it('makes a second-family Swift Attack on each, with its hits', () => {
    const bench = facing(30, [SWORD], { horde: { traits: ['Swift Attack'] }, family: 'second' })
    expect(attack(bench, { ...ALL_ADJACENT, test: 10, damage: 1 }).hits).toHaveLength(6)
  })

  it('leaves alone those who are not adjacent, and remembers who is', () => {
    const bench = facing(30, [SWORD])
    expect(spread(attack(bench, { 'cato-1/adjacent': true, ...MISS }))).toEqual([1, 0, 1])
    expect(spread(bench.attack('mob', 'cato', MISS))).toEqual([1, 0, 1])
  })
})

describe('horde.shooting', () => {
  it.each([
    [25, 2],
    [120, 12],
    [9, 0],
  ])('Magnitude %i makes %i ranged attacks', (magnitude, shots) => {
    expect(attack(facing(magnitude, [RIFLE]), shots ? MISS : {}).needs).toHaveLength(shots)
  })

  it('shares them as the GM likes, and warns of too many', () => {
    const shared = (n) => attack(facing(30, [RIFLE]), { 'kael-1/shots': 1, 'cato-1/shots': n, ...MISS })
    expect([spread(shared(2)), shared(2).warnings]).toEqual([[1, 0, 2], []])
    expect([spread(shared(3)), shared(3).warnings]).toEqual([
      [1, 0, 3],
      ['4 shots shared out, but it has only 3'],
    ])
  })

  it('says nothing of shots when it fights only in melee', () => {
    const card = attack(facing(20, [SWORD, RIFLE]), MISS)
    expect([card.needs.length, card.outcomes.filter((line) => line.includes('shared out'))]).toEqual([1, []])
  })

  it('takes range and burst modifiers', () => {
    expect(attack(facing(10, [RIFLE]), { mode: 'full', distance: 10, ...MISS }).needs).toEqual([60])
  })

  const burst = { mode: 'semi', test: 20, damage: 5, 'bonus-damage': 5 }
  const moved = { ...burst, move: true, 'hit/2/target': 'brand-1' }

  it.each([
    ['go to the same target', burst, [186, 200]],
    ['go where the GM moves them', moved, [193, 193]],
    ['leave the first target’s cover behind', { ...moved, cover: 4, hides: 'all' }, [197, 193]],
  ])('has a burst’s extra hits %s', (_what, given, wounds) => {
    const bench = facing(10, [RIFLE])
    attack(bench, given)
    expect([bench.gauge('kael'), bench.gauge('brand')]).toEqual(wounds)
  })

  it('lets a mortal evade a hit that is moved onto it', () => {
    const bench = facing(10, [RIFLE]).set('brand', { mortal: true })
    expect(attack(bench, { ...moved, 'evade/test': 1 }).outcomes).toContain('brand evades 1 hit')
  })

  it('cannot Aim', () => {
    const bench = facing(10, [RIFLE])
    expect(attack(bench).asked('aim')).toEqual([])
    expect(() => bench.manoeuvre('aim', 'mob')).toThrow('does not offer')
  })

  it('never jams, and never runs out of ammunition', () => {
    const bench = facing(30, [{ ...RIFLE, clip: 2 }], { ammunition: 'all' })
    expect(attack(bench, { mode: 'full', test: 100 }).warnings).toEqual([])
    expect(bench.fighter('mob').state.weapons).toEqual({})
  })
})

describe('horde.bonus-damage', () => {
  const axe = { ...SWORD, damage: '1d10+5' }

  it.each([
    [25, 3, 5, axe],
    [25, 3, 2, { ...PISTOL, damage: '1d10+2' }],
    [120, 3, 5, axe],
    [19, 2, 5, axe],
    [9, 1, 5, axe],
  ])('Magnitude %i deals %id10+%i, less armour and Toughness', (magnitude, dice, plus, weapon) => {
    const extra = dice > 1 ? { 'bonus-damage': 6 } : {}
    const card = attack(facing(magnitude, [weapon], { marine: { armour: 4 } }), {
      test: 5,
      damage: 6,
      ...extra,
    })
    expect([diceOf(card), card.sums[0]]).toEqual([dice, 6 * dice + plus - 4 - 3])
  })

  it.each([
    ['Primitive (6)', 9, 18],
    ['Proven (3)', 1, 9],
  ])('holds its dice to the weapon’s %s: three %is make %i', (quality, face, rolled) => {
    const bench = facing(25, [{ ...SWORD, qualities: [quality] }], { family: 'second' })
    expect(attack(bench, { test: 5, damage: face, 'bonus-damage': face }).sums).toEqual([rolled - 3])
  })
})

describe('horde.unavoidable', () => {
  it.each([
    ['dodge', RIFLE],
    ['dodge', SWORD],
    ['parry', SWORD],
  ])('lets its target %s only if the GM allows it', (how, weapon) => {
    expect(attack(facing(10, [weapon]), { test: 5 }).asked('evade/test')).toEqual([])
    const { hits, warnings } = attack(facing(10, [weapon]), { test: 5, how })
    expect([hits, warnings]).toEqual([[], ['A horde’s attacks are evaded only if the GM allows it']])
  })
})

describe('horde.specialist', () => {
  const squad = (horde) => facing(60, [RIFLE, { class: 'heavy', specialist: true }], { horde })

  it('can be marked on any horde, from the card that shapes it', () => {
    const bench = new Bench({ levy: { magnitude: 30, weapons: [{}, {}] }, kael: { player: true } })
    const bonusDice = () => bench.attack('levy', 'kael', { test: 5 }, 'w2').asked('bonus-damage').length
    bench.ruling('horde', 'levy', { specialists: ['w2'] })
    expect(bonusDice()).toBe(0)
    bench.ruling('horde', 'levy', { specialists: [] })
    expect(bonusDice()).toBeGreaterThan(0)
  })

  it('fires once with no horde bonus, not even a trait’s', () => {
    const bench = squad({ traits: ['Blood Fury', 'Fire Drill'] })
    bench.ruling('damage', 'mob', { amount: 20 })
    const card = attack(bench, { test: 5, how: 'none', damage: 8 }, 'w2')
    expect([card.needs, diceOf(card), card.sums]).toEqual([[30], 1, [5]])
  })

  it('can be Dodged', () => {
    const card = attack(squad(), { test: 5 }, 'w2')
    expect([card.outcomes.at(-1), card.warnings]).toEqual(['kael evades 1 hit', []])
  })

  it('is no part of the volley, and fires in the same turn', () => {
    const bench = squad()
    expect(attack(bench, { mode: 'full', ...MISS }).choices('weapon')).toEqual(['w1'])
    expect(attack(bench, MISS, 'w2').warnings).toEqual([])
  })
})

describe('horde.versus-mortals', () => {
  function mixed(magnitude, weapons, horde) {
    const bench = facing(magnitude, weapons, { horde })
    bench.ruling('adjust', 'kael', { mortal: true })
    return bench
  }

  it.each([
    [30, 3],
    [25, 3],
    [9, 1],
  ])('Magnitude %i makes %i attacks on a mortal, shooting or in melee', (magnitude, attacks) => {
    for (const weapon of [RIFLE, SWORD]) {
      const card = attack(mixed(magnitude, [weapon]), MISS)
      expect([spread(card), card.warnings]).toEqual([[attacks, 0, 0], []])
    }
  })

  it('makes them in place of the usual count, on the mortal alone', () => {
    const bench = mixed(30, [SWORD], { traits: ['Swift Attack'] })
    expect(spread(attack(bench, { ...ALL_ADJACENT, ...MISS }))).toEqual([3, 2, 2])
  })

  it.each([
    ['Fire Drill', RIFLE],
    ['Blood Fury', SWORD],
  ])('still adds the attack of %s', (trait, weapon) => {
    const bench = mixed(40, [weapon], { traits: [trait] })
    bench.ruling('damage', 'mob', { amount: 10 })
    expect(spread(attack(bench, MISS))).toEqual([4, 0, 0])
  })

  it('deals no bonus damage', () => {
    expect(diceOf(attack(mixed(30, [SWORD]), { test: 5, how: 'none' }))).toBe(1)
  })

  it('lets the mortal evade', () => {
    const card = attack(mixed(10, [SWORD]), { test: 5 })
    expect([card.outcomes.at(-1), card.warnings]).toEqual(['kael evades 1 hit', []])
  })

  it('gives the mortal no size bonus', () => {
    const bench = mixed(30, [SWORD])
    expect(['kael', 'brand'].flatMap((who) => bench.attack(who, 'mob', MISS).needs)).toEqual([30, 60])
  })

  it('warns when a horde faces mortals alone', () => {
    const bench = mixed(30, [SWORD]).set('brand', { mortal: true })
    expect(bench.comingUp()).toEqual([])
    expect(bench.set('cato', { mortal: true }).comingUp().join()).toMatch(/mortals alone/)
  })

  it('does not warn when a horde stands with the mortals', () => {
    const bench = new Bench({
      mob: { magnitude: 30 },
      levy: { magnitude: 60, side: 'party' },
      kael: { player: true },
    })
    expect(bench.set('kael', { mortal: true }).comingUp()).toEqual([])
  })
})

it('d100.modifiers: a horde’s shots into melee are at −20', () => {
  const need = (given) => attack(facing(10, [RIFLE]), { ...MISS, ...given }).needs[0]
  expect(need({ 'into-melee': true })).toBe(need({}) - 20)
})
