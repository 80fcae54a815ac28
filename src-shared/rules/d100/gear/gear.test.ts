import { describe, expect, it } from 'vitest'
import { tableOf } from '../../../lists'
import { LOCATIONS } from '../creature'
import { bonus, characteristic, movement } from '../characteristics'
import { heldWeapons } from '../melee/contests'
import { Duel, PISTOL, RIFLE, SWORD } from '../testing/duel'
import { wieldedBy } from './carried'
import { totalProfile } from './fit'

const wielded = (duel, n = 0) => totalProfile(wieldedBy(duel.fighter('kael'))[n], duel.options.family)
const wearing = (duel, who, suit) =>
  duel.edit(({ statBlocks, fight }) => (statBlocks[fight.combatants[`${who}-1`].is.statBlock].suit = suit))

describe('d100.craftsmanship', () => {
  it.each([
    ['poor', 30, '1d10+2'],
    ['good', 45, '1d10+2'],
    ['best', 50, '1d10+3'],
    ['exceptional', 45, '1d10+3'],
    ['master', 50, '1d10+4'],
  ])('WS 40 and a %s sword of 1d10+2 need %i and deal %s', (craftsmanship, need, damage) => {
    const duel = new Duel({ ...SWORD, damage: '1d10+2', craftsmanship }, { kael: { ws: 40 } })
    expect([duel.needs(), wielded(duel).damage]).toEqual([[need], damage])
  })

  it('printed damage holds it already, but the roll to hit does not', () => {
    const duel = new Duel({ ...SWORD, damage: '1d10+3', craftsmanship: 'best', inProfile: ['best'] })
    expect([duel.needs(), duel.dealt({ damage: 5 })]).toEqual([[60], 5])
  })

  it.each([
    ['first', 30],
    ['second', 40],
  ])('in the %s family a Best sword parries at %i', (family, need) => {
    const ork = { weapons: [{ ...SWORD, craftsmanship: 'best' }], skills: { Parry: 0 } }
    expect(new Duel(SWORD, { family, ork }).hit({ how: 'parry' }).needs[1]).toBe(need)
  })

  it.each([
    ['poor', [], 'first', 90, undefined],
    ['poor', [], 'first', 91, 'jammed'],
    ['poor', ['Unreliable'], 'first', 51, 'jammed'],
    ['poor', ['Unreliable'], 'first', 50, undefined],
    ['good', [], 'second', 99, undefined],
    ['good', ['Unreliable'], 'second', 95, undefined],
    ['good', ['Unreliable'], 'second', 96, 'jammed'],
    ['best', [], 'first', 100, undefined],
    ['best', ['Overheats'], 'first', 95, undefined],
  ])('a %s gun with %j, in the %s family, on %i is %s', (craftsmanship, qualities, family, test, trouble) => {
    const duel = new Duel({ ...RIFLE, craftsmanship, qualities }, { family })
    duel.strike({ test })
    expect(duel.fighter('kael').state.weapons.w1?.trouble).toBe(trouble)
  })

  it('a roll that would jam a Best gun still misses', () => {
    expect(
      new Duel({ ...RIFLE, craftsmanship: 'best' }, { kael: { bs: 99 } }).strike({ test: 97 }).hits,
    ).toEqual([])
  })

  const armoured = (suit) =>
    wearing(new Duel({ ...RIFLE, damage: '10' }, { ork: { armour: 3 } }), 'ork', suit)

  it('Poor armour is −10 to Agility tests, and Best is +1 unless printed', () => {
    const dodge = (suit) => armoured(suit).hit({ how: 'dodge' }).needs[1]
    expect(dodge({ craftsmanship: 'poor' }) - dodge({})).toBe(-10)
    expect(
      [[], ['armour']].map((inProfile) => armoured({ craftsmanship: 'best', inProfile }).dealt()),
    ).toEqual([3, 4])
  })

  it('Good armour is +1 against every hit of the round’s first attack', () => {
    const duel = armoured({ craftsmanship: 'good' })
    expect([duel.dealt({ mode: 'semi' }), duel.dealt({ mode: 'standard' })]).toEqual([2 * 3, 4])
    duel.next()
    duel.next()
    expect(duel.dealt()).toBe(3)
  })
})

describe('d100.power-armour', () => {
  it.each([
    [42, { times: 2 }, { powered: 'full' }, 62, 10],
    [42, { plus: 4 }, { powered: 'full' }, 62, 10],
    [35, undefined, { powered: 'full' }, 55, 5],
    [35, undefined, { powered: 'light' }, 45, 4],
    [55, undefined, { powered: 'full', inProfile: ['strength'] }, 55, 5],
  ])('S %i with %j in %j tests at %i, with SB %i', (s, unnatural, suit, value, sb) => {
    const kael = wearing(
      new Duel(SWORD, { kael: { s, unnatural: unnatural ? { s: unnatural } : {} } }),
      'kael',
      suit,
    ).fighter('kael')
    expect([characteristic(kael, 's'), bonus(kael, 's')]).toEqual([value, sb])
  })

  it.each([
    [42, { times: 2 }, []],
    [62, { plus: 4 }, ['strength']],
  ])(
    'once it is destroyed, S %i with %j is 42 with SB 8, and its size step is gone',
    (s, unnatural, inProfile) => {
      const duel = new Duel(RIFLE, { ork: { s, armour: 8, unnatural: { s: unnatural } } })
      wearing(duel, 'ork', { powered: 'full', inProfile }).set('ork', {
        armourLost: tableOf(LOCATIONS, () => 8),
      })
      const ork = duel.fighter('ork')
      expect([characteristic(ork, 's'), bonus(ork, 's'), duel.needs(), movement(ork).half]).toEqual([
        42,
        8,
        [50],
        3,
      ])
    },
  )

  it.each([
    [{ powered: 'full' }, [], 60, 4],
    [{ powered: 'full' }, ['Black Carapace'], 50, 4],
    [{ powered: 'full', inProfile: ['size'] }, [], 50, 3],
    [{ powered: 'light' }, [], 50, 3],
    [{ maxAgility: 25 }, [], 50, 2],
  ])('one in %j with %j is hit on %i, and moves %i m', (suit, traits, need, metres) => {
    const duel = wearing(new Duel(RIFLE, { ork: { traits } }), 'ork', suit)
    expect([duel.needs(), movement(duel.fighter('ork')).half]).toEqual([[need], metres])
  })
})

describe('d100.weapon-upgrades', () => {
  const upgraded = (upgrades, weapon = RIFLE, setup) => new Duel({ ...weapon, upgrades }, setup)

  it.each([
    ['first', 60],
    ['second', 70],
  ])('BS 40, a red-dot and a Half Aim in the %s family need %i', (family, need) => {
    expect(upgraded(['red-dot'], RIFLE, { family, kael: { bs: 40 } }).needs({ aim: 'half' })).toEqual([need])
  })

  const DARK = { surroundings: ['darkness'] }
  it.each([
    [['red-dot'], { mode: 'semi' }, 60],
    [['red-dot', 'omni-scope'], {}, 60],
    [['telescopic'], { distance: 350, aim: 'full' }, 70],
    [['telescopic'], { distance: 350, aim: 'half' }, 30],
    [['photo-sight'], DARK, 50],
    [['preysense'], DARK, 50],
    [['preysense'], { surroundings: ['fog'] }, 30],
    [['omni-scope'], { ...DARK, distance: 250, aim: 'full' }, 80],
    [['motion-predictor'], { mode: 'semi' }, 70],
    [['motion-predictor'], {}, 50],
    [['targeter'], DARK, 30],
    [['targeter'], { other: -5 }, 50],
    [['targeter'], { aim: 'half' }, 60],
    [['custom-grip'], {}, 55],
    [['custom-grip'], { borrowed: true }, 45],
    [[], { 'one-hand': true }, 30],
  ])('BS 50 with %j and %j needs %i', (upgrades, given, need) => {
    expect(upgraded(upgrades).needs(given)).toEqual([need])
  })

  const KNIFE = { ...SWORD, damage: '1d5', qualities: ['Primitive'] }
  it.each([
    ['mono', KNIFE, { damage: '1d5', penetration: '2', qualities: [] }],
    ['mono', { ...KNIFE, penetration: '2', inProfile: ['mono'] }, { penetration: '2', qualities: [] }],
    ['mono', { ...SWORD, penetration: '5', qualities: ['Power Field'] }, { penetration: '5' }],
    ['overcharge', { ...RIFLE, clip: 60 }, { damage: '1d10+1', clip: 30 }],
    ['compact', { ...PISTOL, clip: 18 }, { damage: '1d10-1', range: 15, clip: 9 }],
    ['expanded-magazine', { ...RIFLE, clip: 9 }, { clip: 14 }],
    ['pistol-grip', RIFLE, { range: 50 }],
    ['forearm-mount', PISTOL, { range: 21 }],
  ])('%s makes %j into %j', (id, weapon, profile) => {
    expect(wielded(upgraded([id], weapon))).toMatchObject(profile)
  })

  it('a Mono edge is a term of its own, which Razor Sharp doubles', () => {
    const duel = upgraded(
      ['mono'],
      { ...SWORD, damage: '10', qualities: ['Razor Sharp'] },
      { ork: { armour: 6 } },
    )
    const { terms } = duel.hit({ test: 5 }).steps.find(({ kind }) => kind === 'sum')
    expect(terms.find(({ rule }) => rule === 'd100.weapon-upgrades').value).toBe(4)
  })

  it('a pistol grip needs no second hand, and a forearm mount holds nothing to drop', () => {
    expect(upgraded(['pistol-grip']).strike({ test: 90 }).asked('one-hand')).toEqual([])
    expect(heldWeapons(upgraded(['forearm-mount'], PISTOL).fighter('kael'))).toEqual([])
  })

  it('suspensors brace, and make a burst a Half Action', () => {
    const duel = upgraded(['suspensors'], { ...RIFLE, class: 'heavy' })
    expect([duel.strike({ mode: 'full', test: 90 }).asked('braced'), duel.halvesLeft]).toEqual([[], 1])
  })

  it('a melee attachment is a spear, which a Mono edge sharpens', () => {
    const duel = upgraded(['melee-attachment', 'mono'], RIFLE, { ork: { armour: 3 } })
    expect(duel.strike({ test: 35, how: 'none', damage: 7 }, 'w1-attachment').sums).toEqual([7 + 3 - 1 - 3])
    expect(wielded(duel).penetration).toBe('0')
    const warnings = (trouble) =>
      duel
        .set('kael', { weapons: { w1: { fired: 0, trouble } } })
        .strike({ test: 90 }, 'w1-attachment')
        .warnings.join()
    expect([warnings('jammed'), warnings('dropped')]).toEqual([
      expect.not.stringContaining('jam'),
      expect.stringContaining('dropped'),
    ])
  })

  it('a fire selector changes among three clips for free, and each keeps its rounds', () => {
    const ammunitionTypes = ['standard', 'expander', 'dumdum', 'amputator'].map((kind) => ({ kind }))
    const duel = upgraded(['fire-selector'], { ...RIFLE, clip: 10, ammunitionTypes }, { ammunition: 'all' })
    const turnTo = (round) => duel.manoeuvre('reload', 'kael', { round })
    expect([turnTo('dumdum').warnings, duel.halvesLeft, wielded(duel).damage]).toEqual([[], 2, '1d10+2'])
    duel.strike({ test: 90 })
    expect(turnTo('standard').warnings).toHaveLength(1)
    turnTo('dumdum')
    expect(duel.fighter('kael').state.weapons.w1).toEqual(
      expect.objectContaining({ fired: 1, loaded: 'dumdum' }),
    )
    expect(turnTo('amputator').outcomes.at(-1)).toBe('1 spare clip left')
  })
})

describe('d100.fields', () => {
  /** What a hit of 5 deals on this roll, and whether the field is then off. */
  const struck = (ork, roll) => {
    const duel = new Duel({ ...RIFLE, damage: '8' }, { ork })
    return [duel.dealt({ roll }), duel.tags('ork').length > 0]
  }

  it.each([
    ['Combat Shield', 25, 10],
    ['Storm Shield', 55, 10],
    ['Refractor Field (Poor)', 30, 15],
    ['Рефракторное поле (хорошее качество)', 30, 5],
    ['Iron Halo (Best craftsmanship)', 50, 1],
    ['Force Field (40/7)', 40, 7],
    ['Rosarius (protection rating 45, overloads on 01-03)', 45, 3],
  ])('%s blocks on %i and overloads on %i', (name, rating, overload) => {
    expect(
      [rating + 1, rating, overload + 1, overload].map((roll) => struck({ traits: [name] }, roll)),
    ).toEqual([
      [5, false],
      [0, false],
      [0, false],
      [0, true],
    ])
  })

  it.each([
    ['Gloom: A force field with a strength of 20 that does not overload.', 20],
    ['Пелена: Неперегружаемый щит-дефлектор 1–35/–.', 35],
  ])('“%s” in the notes is a field that never overloads', (notes, rating) => {
    expect([rating + 1, rating, 1].map((roll) => struck({ notes }, roll))).toEqual([
      [5, false],
      [0, false],
      [0, false],
    ])
  })

  it('a field that its text restores with a Full Action is back at the next turn', () => {
    const notes =
      'Mind Shell: It has a protection rating of 60 and overloads on 01-04. It may take a Full Action to restore it, as of its next turn.'
    const duel = new Duel({ ...RIFLE, damage: '8' }, { ork: { notes } })
    duel.hit({ roll: 4 })
    duel.next()
    duel.play(
      duel.rules.manoeuvres(duel.fighter('ork'), null).find(({ action }) => action.type === 'use-ability')
        .action,
    )
    duel.next()
    expect(duel.tags('ork')).toHaveLength(1)
    duel.next()
    expect(duel.tags('ork')).toEqual([])
  })

  it('one that works only at times is prompted, not rolled', () => {
    const notes = 'Dome: It has a protection rating of 45 against shots.'
    const card = new Duel(RIFLE, { ork: { notes } }).hit()
    expect([card.asked('roll'), card.steps.some(({ prompt }) => prompt)]).toEqual([[], true])
  })
})
