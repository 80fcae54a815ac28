import { describe, expect, it } from 'vitest'
import { parseTypedLine } from '../../fight/actions/typed-line'
import { armourOn } from './status'
import { FAMILIES, gun, standardBonus, tankFight } from '../testing/vehicles'
import { criticalDamage } from '../wounds/harm'

/** 32 swaps to 23, the hull. */
const HULL = 32
const shoot = (bench, given) => bench.attack('foe', 'tank', { test: HULL, ...given })
const armed = (family, weapon, more) => tankFight(family, { foe: { weapons: [weapon] }, ...more })
const rowsOn = ({ outcomes }) =>
  outcomes.flatMap((line) => /^tank: critical (\d+)/.exec(line)?.[1] ?? []).map(Number)

describe.each(FAMILIES)('in the %s family', (family) => {
  describe('vehicle.profile', () => {
    it('helps attackers by its size, by +30 at most in the first family', () => {
      const needs = (size) => shoot(tankFight(family, { tank: { size } })).needs[0] - standardBonus(family)
      expect([needs(2), needs(5)]).toEqual([60, family === 'first' ? 70 : 90])
    })

    it('ignores Stun, Fatigue, Fear, Pinning and Toxic', () => {
      const nasty = gun(30, {
        qualities: ['Toxic (4)', 'Shocking', 'Concussive (2)', 'Snare'],
        rate: { full: 6 },
      })
      const bench = armed(family, nasty, { foe: { weapons: [nasty], traits: ['Fear (3)'] } })
      expect(shoot(bench).needs).toHaveLength(1)
      const suppressed = bench.manoeuvre('suppress', 'foe', { test: 90 }, 'tank')
      expect(suppressed.outcomes).toContain('tank ignores Pinning (Vehicle)')
      expect(bench.ruling('fear', 'foe', { facing: [] }).outcomes).toContain('tank is immune to Fear')
      bench.ruling('condition', 'rider', { who: ['rider-1', 'tank-1'], condition: 'stunned' })
      expect([bench.gauge('tank'), bench.tags('tank')]).toEqual([28, []])
    })

    it('is untouched by a power that must be resisted', () => {
      const power = { class: 'psychic', name: 'Boil', damage: '50', range: 100, power: { opposed: 't' } }
      const bench = tankFight(family, { foe: { wp: 90, psyRating: 1, weapons: [power] } })
      expect(bench.attack('foe', 'tank', { test: 12 }).outcomes).toContain('tank ignores Boil (Vehicle)')
      expect(bench.gauge('tank')).toBe(30)
    })

    it('never acts, and is offered nothing that needs flesh or a mind', () => {
      const bench = tankFight(family)
      shoot(bench, { facing: 'rear' })
      const [tank, foe] = [bench.fighter('tank'), bench.fighter('foe')]
      expect([bench.rules.attacks(tank, foe), bench.rules.manoeuvres(tank, foe)]).toEqual([[], []])
      const rulings = bench.rules.rulings(tank).map(({ action }) => action.id)
      expect(rulings).toEqual(['damage', 'condition', 'cover', 'hazard', 'heal', 'mishap', 'fear', 'adjust'])
      expect(bench.rules.manoeuvres(foe, tank).map(({ action }) => action.id)).not.toContain('first-aid')
      expect(bench.manoeuvre('grapple', 'foe').choices('foe')).not.toContain('tank-1')
      bench.ruling('hazard', 'tank', { hazard: 'vacuum-sudden' })
      expect(bench.tags('tank')).toEqual([])
    })
  })

  describe('vehicle.armour', () => {
    it.each([
      [undefined, 3],
      ['side', 11],
      ['rear', 17],
    ])('armour 28/20/14 against 27 with Pen 4: %s takes %i', (facing, damage) => {
      const bench = tankFight(family)
      shoot(bench, facing && { facing })
      expect(bench.gauge('tank')).toBe(30 - damage)
    })

    it('remembers the facing for that attacker', () => {
      const bench = tankFight(family)
      shoot(bench, { facing: 'side' })
      shoot(bench)
      expect(bench.gauge('tank')).toBe(30 - 22)
    })

    it('takes a typed line’s facing, and refuses a limb', () => {
      const bench = tankFight(family)
      const read = (line) => bench.rules.choicesForLine(parseTypedLine(line), [bench.fighter('tank')])
      bench.ruling('damage', 'tank', read('27 e pen4 rear'))
      expect(bench.gauge('tank')).toBe(13)
      expect(read('27 борт').facing).toBe('side')
      expect(() => read('27 head')).toThrow()
    })

    it('meets a horde’s shots and Corrosive on that facing', () => {
      const bench = tankFight(family, {
        foe: { magnitude: 10, weapons: [gun(20, { qualities: ['Corrosive (3)'] })] },
      })
      shoot(bench, { facing: 'rear', 'bonus-damage': 2 })
      expect([bench.gauge('tank'), armourOn(bench.fighter('tank'), 'rear')]).toEqual([30 - 8, 11])
    })
  })

  describe('vehicle.integrity', () => {
    it('Integrity 30: takes 32 → row 2; takes 4 → row 6', () => {
      const bench = tankFight(family)
      expect(rowsOn(bench.ruling('damage', 'tank', { amount: 32 }))).toEqual([2])
      expect(rowsOn(bench.ruling('damage', 'tank', { amount: 4 }))).toEqual([6])
      expect(rowsOn(bench.ruling('damage', 'tank', { amount: 40 }))).toEqual([10])
    })

    it('hinders driving in the second family only', () => {
      const needs = (damage) =>
        tankFight(family).set('tank', { damage }).manoeuvre('drive', 'driver', { pace: 'weave' }).needs[0]
      expect([15, 16, 31].map(needs)).toEqual(family === 'first' ? [45, 45, 45] : [45, 35, 25])
    })

    it('is mended by hand, and not by rest', () => {
      const bench = tankFight(family, { tank: { player: true } })
      bench.ruling('mishap', 'tank', { damage: 1, unsecured: [] })
      bench.ruling('damage', 'tank', { amount: 10 })
      bench.ruling('condition', 'tank', { condition: 'immobilised', span: 'cure' })
      bench.leaveFight().command('rest', { amount: 30 })
      expect([bench.gauge('tank'), criticalDamage(bench.fighter('tank'))]).toEqual([20, 1])
      bench.ruling('heal', 'tank', { amount: 5 })
      expect([bench.gauge('tank'), criticalDamage(bench.fighter('tank'))]).toEqual([24, 0])
      expect(bench.tags('tank')).toEqual(['Immobilised'])
      bench.ruling('adjust', 'tank', { repair: true })
      expect(bench.tags('tank')).toEqual([])
    })

    it('puts its occupants out when it is wrecked by hand', () => {
      const bench = tankFight(family)
      bench.ruling('adjust', 'tank', { dead: true })
      expect(bench.fighter('rider').combatant.aboard).toBeUndefined()
    })
  })

  describe('vehicle.fury', () => {
    const furious = (damage, traits) =>
      armed(family, gun(`1d10+${damage - 10}`), { traits }).set('foe', { fury: true })

    it('Integrity 30, 3 through, die 4 → row 4, Integrity 27', () => {
      const bench = furious(31)
      const card = shoot(bench, {
        'hit/1/damage': 10,
        'fury/row': 4,
        ...(family === 'first' && { 'fury/test': 1, chance: 100 }),
      })
      expect([rowsOn(card), bench.gauge('tank'), criticalDamage(bench.fighter('tank'))]).toEqual([[4], 27, 0])
    })

    it('must be confirmed in the first, and get through in the second', () => {
      const bench = furious(20)
      const card = shoot(bench, { 'hit/1/damage': 10, ...(family === 'first' && { 'fury/test': 90 }) })
      expect([rowsOn(card), bench.gauge('tank')]).toEqual([[], family === 'first' ? 30 : 29])
    })

    it('vehicle.traits: Ramshackle rolls 1d10, and Reinforced does not halve the row', () => {
      const card = shoot(furious(31, ['ramshackle', 'reinforced']), { 'hit/1/damage': 10, 'fury/row': 7 })
      expect(rowsOn(card)).toEqual([7])
    })
  })

  it('vehicle.traits: Reinforced turns 5 Critical Damage into 3', () => {
    expect(
      rowsOn(tankFight(family, { traits: ['reinforced'] }).ruling('damage', 'tank', { amount: 35 })),
    ).toEqual([3])
  })

  describe('vehicle.passengers', () => {
    it('cannot be targeted when enclosed, and need a hatch to shoot', () => {
      const bench = tankFight(family)
      expect(bench.attack('foe', 'rider', { test: 90 }).warnings).toEqual([
        'rider is inside tank, and cannot be targeted',
      ])
      expect(bench.attack('rider', 'foe', { test: 90 }).warnings).toEqual([
        expect.stringContaining('needs a hatch'),
      ])
      expect(bench.rules.figures.isExposed(bench.fighter('rider'))).toBe(false)
    })

    it('shoot freely when open-topped, and a Called Shot picks one out', () => {
      const bench = tankFight(family, { traits: ['open-topped'] })
      expect(bench.attack('rider', 'foe', { test: 90 }).warnings).toEqual([])
      expect(bench.attack('foe', 'rider', { test: 90 }).warnings).toEqual([
        expect.stringContaining('Called Shot'),
      ])
      expect(bench.attack('foe', 'rider', { test: 90, mode: 'called' }).warnings).toEqual([])
    })

    it.each([
      ['open-topped', 60 - 7],
      ['enclosed', 60],
    ])('%s: a Blast on the vehicle leaves one with %i Wounds', (trait, left) => {
      const bench = armed(family, gun(10, { qualities: ['Blast (3)'] }), {
        traits: [trait],
        rider: { ag: 0 },
      })
      shoot(bench)
      expect(bench.gauge('rider')).toBe(left)
    })
  })
})

describe('vehicle.location', () => {
  const able = { foe: { bs: 90, weapons: [gun(27, { penetration: '4', rate: { semi: 2 } })] } }

  it.each([
    [51, 'Running gear'],
    [32, 'Hull'],
    [7, 'Weapon'],
    [9, 'Turret'],
  ])('second: %i hits the %s', (test, part) => {
    expect(shoot(tankFight('second', { foe: { bs: 90, weapons: [gun('1d5')] } }), { test }).hits).toEqual([
      part,
    ])
  })

  it('first: there are none', () => {
    expect(shoot(armed('first', gun('1d5')), { test: 9, facing: 'side' }).hits).toEqual(['Side'])
  })

  it.each([7, 9])('%i is the hull with no such weapon or turret', (test) => {
    expect(shoot(armed('second', gun('1d5'), { tank: { weapons: [] } }), { test }).hits).toEqual(['Hull'])
  })

  it('rolls d100 for a burst’s later hits, and a Blast hits the hull', () => {
    const burst = armed('second', gun('1d5', { rate: { semi: 2 } }))
    expect(shoot(burst, { mode: 'semi', test: 9, 'hit/2/part': 15 }).hits).toEqual(['Turret', 'Running gear'])
    expect(shoot(armed('second', gun('1d5', { qualities: ['Blast (2)'] })), { test: 9 }).hits).toEqual([
      'Hull',
    ])
  })

  it('lets a Called Shot pick the part', () => {
    const card = shoot(armed('second', gun('1d5')), { mode: 'called', part: 'motive', test: 9 })
    expect(card.hits).toEqual(['Running gear'])
  })

  it('vehicle.armour: the turret from behind takes 3', () => {
    const bench = tankFight('second', able)
    shoot(bench, { test: 9, facing: 'rear' })
    expect(bench.gauge('tank')).toBe(27)
  })
})
