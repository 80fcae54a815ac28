import { describe, expect, it } from 'vitest'
import { figureOf, laidOut, move } from '../../space/map/testing/laid-out'
import { halvesLeft } from '../economy'
import { FAMILIES, gun, standardBonus, tankFight } from '../testing/vehicles'
import { criticalDamage } from '../wounds/harm'

const drive = (bench, given) => bench.manoeuvre('drive', 'driver', given)
const critical = (bench) => criticalDamage(bench.fighter('tank'))

describe.each(FAMILIES)('in the %s family', (family) => {
  /** What a shot needs, before the attack mode. */
  const needs = (bench, who, target, weapon) =>
    bench.attack(who, target, { test: 90 }, weapon).needs[0] - standardBonus(family)

  describe('vehicle.crew', () => {
    it('driver 9, gunner 14, commander 6, enemy 11 → enemy, driver, gunner, commander', () => {
      const bench = tankFight(family, { foe: { ag: 45 } }).unstart()
      const rolls = { driver: 5, gunner: 10, loader: 2, foe: 7, rider: 4 }
      bench.play(
        { type: 'start-fight' },
        Object.fromEntries(Object.entries(rolls).map(([name, face]) => [`${name}-1/roll`, face])),
      )
      const order = () => bench.order.filter((name) => name !== 'tank')
      expect(order()).toEqual(['foe', 'driver', 'gunner', 'loader', 'rider'])
      expect(bench.fighter('tank').combatant.initiative).toBeNull()
      bench.play({ type: 'get-out', who: 'gunner-1' })
      expect(order()).toEqual(['gunner', 'foe', 'driver', 'loader', 'rider'])
    })

    it('fires its post’s weapons first, with its own skill and the vehicle’s ammunition', () => {
      const bench = tankFight(family, { gunner: { bs: 55 }, options: { ammunition: 'all' } })
      const weapons = (name) =>
        bench.rules.attacks(bench.fighter(name), bench.fighter('foe')).map(({ weapon }) => weapon)
      expect(['driver', 'gunner', 'loader', 'rider'].map(weapons)).toEqual([
        ['w1'],
        ['mounted-w1', 'w1'],
        ['mounted-w2', 'w1'],
        ['w1'],
      ])
      const card = bench.attack('gunner', 'foe', { test: 99 }, 'mounted-w1')
      expect([card.needs[0] - standardBonus(family), card.asked('braced'), card.asked('untrained')]).toEqual([
        55,
        [],
        [],
      ])
      expect(bench.fighter('tank').state.weapons).toEqual({ w1: { fired: 1, trouble: 'jammed' } })
      expect(bench.fighter('gunner').state.weapons).toEqual({})
      bench.manoeuvre('clear-jam', 'gunner', { test: 1 })
      bench.manoeuvre('reload', 'gunner')
      expect(bench.fighter('tank').state.weapons.w1).toMatchObject({ fired: 0 })
      expect(bench.fighter('tank').state.weapons.w1.trouble).toBeUndefined()
    })
  })

  describe('vehicle.move', () => {
    it.each([
      [{ pace: 'half' }, 12],
      [{ pace: 'full' }, 24],
      [{ pace: 'flat-out', test: 15 }, 39],
      [{ pace: 'flat-out', test: 36 }, 24],
    ])('Speed 12: %o covers %i m', (given, metres) => {
      const card = drive(tankFight(family), given)
      expect(card.outcomes).toContain(`tank moves ${metres} m`)
      expect(card.needs).toEqual(given.test ? [35] : [])
    })

    it('vehicle.traits: Ponderous goes its Tactical Speed, as a Full Action', () => {
      const bench = tankFight(family, { traits: ['ponderous'] })
      expect(drive(bench).outcomes).toEqual(['tank moves 12 m'])
      expect(bench.attack('driver', 'foe', { test: 90 }).warnings).toContainEqual(
        expect.stringContaining('action'),
      )
    })

    it.each([
      ['tracked', 55],
      ['wheeled', 25],
    ])('vehicle.traits: %s drives at %i in difficult terrain', (trait, needed) => {
      const weave = (terrain) =>
        drive(tankFight(family, { traits: [trait] }), { pace: 'weave', terrain }).needs
      expect([weave(true), weave(false)]).toEqual([[needed], [45]])
    })
  })

  describe('vehicle.moving-fire', () => {
    it('counts a move of the figure as the driver’s', () => {
      const bench = laidOut(tankFight(family), { tank: [0, 5], foe: [30, 30] })
      move(bench, 'tank', [20, 5])
      expect(bench.tags('tank')).toEqual(['Moving (20 m)'])
      expect(halvesLeft(bench.fighter('driver'))).toBe(0)
    })

    it.each([
      [{ pace: 'half', metres: 11 }, 40, 40],
      [{ pace: 'half' }, 30, 40],
      [{ pace: 'full' }, 20, 40],
      [{ pace: 'flat-out', test: 1 }, 20, 20],
    ])('BS 40 after %o: %i from it, %i at it', (given, from, at) => {
      const bench = tankFight(family)
      drive(bench, given)
      const all = [
        needs(bench, 'gunner', 'foe', 'mounted-w1'),
        needs(bench, 'rider', 'foe'),
        needs(bench, 'foe', 'tank'),
      ]
      expect(all).toEqual([from, from, at])
    })

    it('adds up a turn’s moves, and lapses after a turn of standing still', () => {
      const bench = tankFight(family)
      drive(bench)
      drive(bench)
      do bench.next()
      while (bench.acting !== 'driver')
      expect(needs(bench, 'driver', 'foe')).toBe(20)
      bench.next()
      expect(needs(bench, 'gunner', 'foe')).toBe(40)
    })
  })

  describe('vehicle.evade', () => {
    it('weaving with 1 degree is −20, until its next turn', () => {
      const bench = tankFight(family)
      drive(bench, { pace: 'weave', test: 35 })
      // Its own shots have −10 for the move besides.
      expect([needs(bench, 'foe', 'tank'), needs(bench, 'rider', 'foe')]).toEqual([20, 10])
      do bench.next()
      while (bench.acting !== 'driver')
      expect(needs(bench, 'foe', 'tank')).toBe(40)
    })

    it('Drive 45, Manoeuvrability −10, size +20 → dodges at 15, once', () => {
      const bench = tankFight(family, { tank: { size: 2 }, profile: { manoeuvrability: -10 } })
      const attack = { type: 'attack', who: 'foe-1', target: 'tank-1', weapon: 'w1' }
      const shoot = (given) => bench.play(attack, { 'shot/1/test': 32, ...given })
      expect(shoot().needs).toHaveLength(1)
      drive(bench)
      // At 15 a crash is likelier than a pass, so it is only offered.
      expect(bench.preview(attack, { 'shot/1/test': 32 }).needs).toHaveLength(1)
      expect(shoot({ how: 'dodge', 'evade/test': 15 }).needs[1]).toBe(15)
      expect(bench.gauge('tank')).toBe(27)
      expect(shoot({ how: 'dodge' }).warnings).toContainEqual(expect.stringContaining('Reaction'))
    })

    it('dodges unasked once it has moved, if a pass is likelier than a crash', () => {
      const bench = tankFight(family)
      expect(bench.attack('foe', 'tank', { test: 32 }).needs).toHaveLength(1)
      drive(bench)
      expect(bench.attack('foe', 'tank', { test: 32 }).needs[1]).toBe(45)
    })
  })

  describe('vehicle.ram', () => {
    const ram = (bench, target, given) => bench.manoeuvre('ram', 'driver', { test: 1, ...given }, target)
    const other = { vehicle: { armour: { front: 30, side: 18, rear: 10 } }, wounds: 50, side: 'party' }

    it('front 28, die 6, a man with armour 4, TB 3 → 27', () => {
      const bench = tankFight(family, { foe: { armour: 4 } })
      expect(ram(bench, 'foe', { how: 'none', damage: 6 }).outcomes).toContain('foe is thrown 27 m')
      expect([bench.gauge('foe'), bench.gauge('tank')]).toEqual([60 - 27, 30])
    })

    it('rolls 2d10 after twice its speed, and does nothing on a failed test', () => {
      const bench = tankFight(family, { foe: { armour: 4 } })
      ram(bench, 'foe', { test: 46 })
      ram(bench, 'foe', { how: 'none', metres: 24, damage: [6, 5] })
      expect(bench.gauge('foe')).toBe(60 - 32)
    })

    it.each([
      [[], 30 + 3 - 28],
      [['ramshackle'], 10],
    ])('against a vehicle, with traits %o, takes %i', (traits, taken) => {
      const bench = tankFight(family, { other, traits })
      ram(bench, 'other', { damage: 6, 'rebound/damage': 3 })
      expect([bench.gauge('other'), bench.gauge('tank')]).toEqual([50 - 4, 30 - taken])
    })

    it('on a map, drives up to its target and pushes it away', () => {
      const bench = laidOut(tankFight(family, { foe: { armour: 25 } }), { tank: [0, 5], foe: [13, 5] })
      ram(bench, 'foe', { how: 'none', damage: 6 })
      expect([figureOf(bench, 'tank').x, figureOf(bench, 'foe').x]).toEqual([12, 13 + 6])
    })

    it('takes a wall’s armour + 1d5', () => {
      const bench = tankFight(family)
      ram(bench, undefined, { foe: '', wall: 32, 'rebound/damage': 2 })
      expect(bench.gauge('tank')).toBe(30 - 6)
    })
  })

  describe('vehicle.control', () => {
    it('at speed, dice 3 and 7 → 7 Critical Damage', () => {
      const bench = tankFight(family)
      drive(bench, { pace: 'weave', test: 95, 'crash/damage': 3, overturn: 7 })
      expect([critical(bench), bench.gauge('tank')]).toEqual([7, 30])
      expect(bench.tags('tank')).toContain('Overturned')
    })

    it('crashes only on 5 degrees, and overturns only on 6 or more', () => {
      const bench = tankFight(family)
      drive(bench, { pace: 'weave', test: 94 })
      expect(critical(bench)).toBe(0)
      drive(bench, { pace: 'flat-out', test: 85, 'crash/damage': 3, overturn: 5 })
      expect(critical(bench)).toBe(3)
    })

    it('takes 1d5 under Tactical Speed', () => {
      const card = tankFight(family).ruling('mishap', 'tank', { damage: 1 })
      expect([card.asked('damage')[0].sides, card.asked('overturn')]).toEqual([5, []])
    })

    it.each([
      [2, '45° to the left'],
      [3, 'straight ahead'],
      [4, '45° to the right'],
    ])('out of control, on %i it runs %s and rams what is there', (direction, way) => {
      const bench = tankFight(family)
      const card = bench.ruling('mishap', 'tank', {
        mishap: 'out_of_control',
        metres: 4,
        direction,
        foe: 'foe-1',
        damage: 6,
      })
      expect(card.outcomes).toContain(`tank runs 16 m ${way}`)
      expect(bench.gauge('foe')).toBe(60 - 31)
    })
  })

  it('vehicle.fire: a Full Action and Agility at −20 puts it out', () => {
    const bench = tankFight(family)
    bench.ruling('condition', 'tank', { condition: 'burning' })
    expect(bench.manoeuvre('fight-fire', 'gunner', { test: 26 }).needs).toEqual([25])
    expect(bench.tags('tank')).toEqual(['On fire'])
    bench.manoeuvre('fight-fire', 'gunner', { test: 25 })
    expect(bench.tags('tank')).toEqual([])
  })
})

describe('vehicle.fire', () => {
  function burning(family) {
    const bench = tankFight(family)
    bench.ruling('hazard', 'tank', { hazard: 'burning' })
    return bench
  }
  function endRound(bench, given) {
    while (bench.acting !== 'foe') bench.next()
    return bench.next(given)
  }

  it('first: all inside test Agility at −10 or burn, and on 20% it explodes', () => {
    const bench = burning('first')
    const card = endRound(bench, { 'ignite/test': 35, 'rider-1/ignite/test': 36, chance: 21 })
    expect(card.needs).toEqual([35, 35, 35, 35])
    expect([bench.tags('gunner'), bench.tags('rider')]).toEqual([[], ['On fire']])
    expect(endRound(bench, { chance: 20 }).outcomes).toContain('tank explodes')
  })

  it('second: the end of its third round, die 8 → 10, so 8 Critical Damage', () => {
    const bench = burning('second')
    endRound(bench, { flare: 9 })
    endRound(bench, { flare: 8 })
    expect(critical(bench)).toBe(0)
    endRound(bench, { flare: 8 })
    expect(critical(bench)).toBe(8)
  })

  it('second: its crew are at −20, and its passengers are not', () => {
    const bench = burning('second')
    expect(['gunner', 'rider'].map((who) => bench.attack(who, 'foe', { test: 90 }).needs[0])).toEqual([
      30, 50,
    ])
  })

  it.each([
    [65, []],
    [66, ['On fire']],
  ])('second: against Flame the driver adds the facing’s armour, and rolls %i', (test, tags) => {
    const bench = tankFight('second', { foe: { weapons: [gun(5, { qualities: ['Flame'] })] } })
    bench.attack('foe', 'tank', { test: 32, facing: 'side', 'flame/test': test })
    expect(bench.tags('tank')).toEqual(tags)
  })
})
