import { describe, expect, it } from 'vitest'
import { Refusal } from '../../../refusal'
import { Bench } from '../testing/bench'
import { Duel, RIFLE, SWORD } from '../testing/duel'

describe('horde.create', () => {
  it('replaces Wounds with Magnitude, from four presets or any number', () => {
    const duel = new Duel(RIFLE)
    expect(duel.ruling('horde', 'ork', { preset: '60' }).choices('preset')).toEqual(['30', '60', '90', '120'])
    expect(duel.gauge('ork')).toBe(60)
    duel.ruling('horde', 'ork', { 'start/60': 45 })
    expect(duel.gauge('ork')).toBe(45)
  })

  it.each([
    ['the body’s armour', {}, 4],
    ['the armour that the GM types', { armour: 1 }, 1],
  ])('has %s everywhere', (_what, given, armour) => {
    const duel = new Duel(RIFLE, { ork: { armour: { body: 4, head: 9 } } })
    duel.ruling('horde', 'ork', given)
    expect(duel.hit({ test: 10, damage: 9 }).sums).toEqual([9 - armour - 3])
  })

  it('has traits marked for hordes work only in horde form', () => {
    const bench = new Bench({
      ork: { traits: ['Fear (2) (Horde)', 'Overwhelming'], weapons: [SWORD] },
      kael: { player: true },
    })
    const overwhelms = () =>
      bench.attack('ork', 'kael', { test: 5, how: 'none', damage: 1 }).asked('overwhelming')
    expect([bench.comingUp().length, overwhelms().length]).toEqual([0, 0])
    bench.ruling('horde', 'ork')
    expect([bench.comingUp().length, overwhelms().length]).toEqual([1, 1])
  })

  it('takes up a horde trait that was written among the talents', () => {
    const bench = new Bench({
      ork: { magnitude: 25, talents: [{ id: 'fire-drill' }], weapons: [RIFLE] },
      kael: {},
    })
    expect(bench.attack('ork', 'kael', { test: 90 }).needs).toHaveLength(3)
  })

  it('refuses a Swarm, and says why', () => {
    const bench = new Bench({ rats: { traits: ['Swarm'] } })
    expect(bench.ruling('horde', 'rats').warnings.join()).toMatch(/rats is a Swarm/)
    expect(bench.fighter('rats').state.horde).toBeNull()
    expect(() => new Bench({ rats: { traits: ['Swarm'], magnitude: 30 } })).toThrow(Refusal)
  })

  it('is destroyed at Magnitude 0, and has no more turns', () => {
    const duel = new Duel(RIFLE, { ork: { magnitude: 2 } })
    expect(duel.hit({ mode: 'full', test: 1, damage: 9 }).outcomes).toContain('ork is destroyed')
    expect(duel.gauge('ork')).toBe(0)
    duel.next()
    expect(duel.acting).toBe('kael')
  })
})

describe('horde.size', () => {
  const bonus = (ork, options, given) =>
    new Duel(SWORD, { kael: { ws: 20 }, ork, ...options }).needs(given)[0] - 20

  it.each([
    [30, 30, 30],
    [59, 30, 30],
    [60, 40, 40],
    [90, 50, 50],
    [120, 60, 60],
    [200, 60, 60],
    [29, 20, 30],
    [20, 20, 30],
    [19, 10, 30],
    [10, 10, 30],
    [9, 0, 30],
  ])('Magnitude %i is +%i to hit, or +%i with +30 throughout', (magnitude, steps, flat) => {
    expect([bonus({ magnitude }), bonus({ magnitude }, { smallHorde: 'flat' })]).toEqual([steps, flat])
  })

  it('goes by the current Magnitude', () => {
    const duel = new Duel(SWORD, { ork: { magnitude: 60 } })
    duel.ruling('damage', 'ork', { amount: 1 })
    expect(duel.needs()).toEqual([80])
  })

  it('replaces the creature’s own size', () => {
    expect(bonus({ magnitude: 30, size: 2 })).toBe(30)
  })

  it('counts towards the cap of +60', () => {
    expect(bonus({ magnitude: 90 }, {}, { mode: 'all-out' })).toBe(60)
  })
})

describe('horde.versus-horde', () => {
  it.each([
    [30, 60, 10],
    [30, 120, 30],
    [60, 30, 0],
  ])('%i at %i is +%i', (ours, theirs, bonus) => {
    expect(new Duel(SWORD, { kael: { magnitude: ours }, ork: { magnitude: theirs } }).needs()).toEqual([
      50 + bonus,
    ])
  })

  it('removes 1 Magnitude for each hit, bonus dice and all', () => {
    const duel = new Duel(RIFLE, { kael: { magnitude: 30 }, ork: { magnitude: 30, armour: 5 } })
    expect(duel.dealt({ damage: 1, 'bonus-damage': 4 })).toBe(3)
  })
})

describe('horde.join', () => {
  function joined() {
    const weapons = [SWORD, { class: 'psychic' }]
    const duel = new Duel(SWORD, {
      kael: { player: true, weapons },
      others: { guard: { side: 'party', magnitude: 30 } },
    })
    duel.manoeuvre('join-horde', 'kael')
    return duel
  }

  it('keeps the character’s own initiative', () => {
    const duel = joined()
    expect(duel.tags('kael')).toEqual(['In guard'])
    expect([1, 2, 3].map(() => duel.next() && duel.acting)).toEqual(['ork', 'guard', 'kael'])
  })

  it('allows psychic powers, and warns of anything else', () => {
    expect(joined().strike({ test: 90 }, 'w2').warnings).toEqual([])
    expect(joined().strike({ test: 90 }).warnings.join()).toMatch(/only psychic powers and daemonic gifts/)
  })

  it('takes a Half Action to leave', () => {
    const duel = joined()
    duel.manoeuvre('leave-horde', 'kael')
    expect([duel.halvesLeft, duel.tags('kael')]).toEqual([1, []])
  })
})
