import { describe, expect, it } from 'vitest'
import { armourAt } from '../characteristics'
import { Duel, FAMILIES, RIFLE, STANDARD, SWORD } from '../testing/duel'
import { recognise } from '../names'
import { isReady, roundsLeft } from '../attack/weapon-state'

/** In either family a standard attack needs 50, and the ork has Toughness Bonus 3. */
function armed(quality, { family = 'second', weapon = RIFLE, kael, ...rest } = {}) {
  const skill = 50 - STANDARD[family]
  const options = { family, kael: { ws: skill, bs: skill, ...kael }, ammunition: 'all', ...rest }
  return new Duel({ ...weapon, qualities: [quality].flat() }, options)
}

const heldBy = (duel) => [duel.fighter('kael'), duel.fighter('kael').creature.weapons[0]]
const PIERCING = { weapon: { ...RIFLE, penetration: '2' }, ork: { armour: 6 } }
const DAEMON = { ork: { traits: ['Daemonic (4)'] } }

describe('d100.qualities', () => {
  it.each([
    ['Inaccurate', {}, { aim: 'full' }, 50],
    ['Gyro-stabilised', {}, { distance: 350 }, 40],
    ['Gyro-stabilised', {}, { distance: 250 }, 40],
    ['Gyro-stabilised', { weapon: { ...RIFLE, class: 'heavy' } }, { braced: false }, 30],
    ['Maximal', {}, { distance: 210 }, 40],
    ['Maximal', {}, { distance: 210, maximal: true }, 50],
    ['Dueling Weapon', { weapon: SWORD }, { duel: true }, 55],
    ['Step By Step', { weapon: SWORD }, {}, 60],
  ])('%s, %j, %j: needs %i', (quality, setting, given, needed) => {
    expect(armed(quality, setting).needs(given)).toEqual([needed])
  })

  // A 9 is rolled, with 2 degrees of success.
  it.each([
    ['Lance', PIERCING, {}, 9 - 3],
    ['Lance', { ...PIERCING, family: 'first' }, {}, 9 - (6 - 4) - 3],
    ['Melta', PIERCING, { distance: 10 }, 9 - (6 - 4) - 3],
    ['Melta', PIERCING, {}, 9 - (6 - 2) - 3],
    ['Graviton', PIERCING, {}, 9 + 6 - (6 - 2) - 3],
    ['Maximal', PIERCING, { maximal: true, qualities: 5 }, 9 + 5 - (6 - 4) - 3],
    ['Warp Weapon', PIERCING, { cover: 8, hides: 'all' }, 9 - 3],
    ['Warp Weapon', PIERCING, { warded: true }, 9 - (6 - 2) - 3],
    ['Change (3)', PIERCING, { cover: 4, hides: 'all' }, 9 - (6 + 1 - 2) - 3],
    ['Change (3)', PIERCING, { soulless: true }, 9 - (6 - 5) - 3],
    ['Reinforced', DAEMON, {}, 9 - 3 - 4],
    ['Sanctified', DAEMON, {}, 9 - 3],
    [['Sanctified', 'Force'], DAEMON, {}, 9 - 3],
    ['Daemonbane', DAEMON, {}, 9],
    ['Daemonbane', {}, {}, 9 - 3],
    ['Tainted', {}, { corruption: 2 }, 9 + 2 - 3],
    ['Tainted', { kael: { traits: ['Daemonic (4)'] } }, { corruption: 2 }, 9 + 4 - 3],
    ['Force', { ...PIERCING, kael: { psyRating: 3 } }, {}, 9 + 3 - (6 - 5) - 3],
    ['Force', PIERCING, {}, 9 - (6 - 2) - 3],
    ['Storm (3)', {}, {}, 3 * (9 - 3)],
    ['Bane (2)', {}, { 'bane/test': 35 }, 9 - 3 + 3],
    ['Bane (2)', {}, { 'bane/test': 10 }, 9 - 3],
  ])('%s, %j, %j: deals %i', (quality, setting, given, dealt) => {
    expect(armed(quality, setting).dealt({ damage: 9, ...given })).toBe(dealt)
  })

  it.each([
    ['Drain Life', {}, { 'wielder/test': 15, 'victim/test': 25, 'drain-life/damage': 4 }, 6 + 8],
    ['Drain Life', {}, { 'wielder/test': 15, 'victim/test': 15 }, 6],
    ['Drain Life', {}, { 'wielder/test': 31 }, 6],
    ['Force', {}, { channel: true, 'wielder/test': 5, 'victim/test': 90, 'force/damage': 4 }, 7 + 12],
    ['Force', { family: 'first' }, { 'wielder/test': 5, 'victim/test': 90, 'force/damage': 4 }, 7 + 8],
  ])('%s, %j, %j: after the opposed Willpower test, %i in all', (quality, setting, given, dealt) => {
    expect(armed(quality, { kael: { psyRating: 1 }, ...setting }).dealt({ damage: 9, ...given })).toBe(dealt)
  })

  it('Force, in the second family, deals Energy damage and spends a Half Action to channel', () => {
    const duel = armed('Force', { kael: { psyRating: 1 }, ork: { player: true, wounds: 6 } })
    const card = duel.hit({ damage: 9, channel: true, 'wielder/test': 90 })
    expect([card.outcomes.join(), duel.halvesLeft]).toEqual([expect.stringContaining('Energy'), 0])
  })

  it.each([
    ['first', 15, 9, [50, 0], ['Stunned · 1 round', 'Prone']],
    ['second', 15, 6, [50, 10], ['Stunned · 3 rounds']],
  ])(
    'Concussive (2) in the %s family, hitting on %i for a die of %i',
    (family, test, damage, needs, tags) => {
      const duel = armed('Concussive (2)', { family })
      expect(duel.hit({ test, damage, 'concussive/test': 35 }).needs).toEqual(needs)
      expect(duel.tags('ork')).toEqual(tags)
    },
  )

  it.each([
    ['Corrosive', { amount: 4 }, [0, 2]],
    ['Corrosive', { amount: 8 }, [2, 0]],
    ['Corrosive (2)', {}, [0, 4]],
  ])('%s, %j, on armour 6: damage and armour left are %j', (quality, given, expected) => {
    const duel = armed(quality, { ork: { armour: 6 } })
    expect([duel.dealt({ damage: 1, ...given }), armourAt(duel.fighter('ork'), 'body')]).toEqual(expected)
  })

  it.each([
    ['half', 6],
    ['full', 6 + 2],
  ])('Crippling (2): after a %s move the target has lost %i', (pace, lost) => {
    const duel = armed('Crippling (2)')
    duel.hit({ damage: 9 })
    duel.next()
    duel.manoeuvre('move', 'ork', { pace })
    duel.next()
    expect([200 - duel.gauge('ork'), duel.tags('ork')]).toEqual([lost, ['Crippled (2)']])
  })

  it('Snare (1) holds one who fails Agility at −10, until it breaks free at −10', () => {
    const duel = armed('Snare (1)', { ork: { s: 45 } })
    expect(duel.hit({ 'snare/test': 21 }).needs).toEqual([50, 20])
    duel.next()
    expect(duel.preview({ type: 'manoeuvre', id: 'move', who: 'ork-1' }).warnings).toHaveLength(1)
    const card = duel.manoeuvre('break-free', 'ork', { test: 35 })
    expect([card.needs, card.warnings, duel.tags('ork')]).toEqual([[35], [], []])
  })

  it('Deadly Snare deals its damage again to one who is still caught', () => {
    const weapon = { ...RIFLE, damage: '1d10+2', penetration: '1' }
    const duel = armed('Deadly Snare', { weapon, ork: { armour: 3 } })
    expect(duel.dealt({ damage: 1, 'deadly-snare/test': 31 })).toBe(0)
    duel.next()
    duel.next({ damage: 9 })
    expect(200 - duel.gauge('ork')).toBe(9 + 2 - (3 - 1) - 3)
  })

  it('Challenge (2) keeps one who fails Willpower at −20 in the melee', () => {
    const duel = armed('Challenge (2)', { weapon: SWORD })
    expect(duel.hit({ 'challenge/test': 11 }).needs).toEqual([50, 10])
    duel.next()
    expect(duel.manoeuvre('move', 'ork').warnings).toEqual(['ork is Challenged, and may not leave the melee'])
  })

  it('Hallucinogenic (2) lasts a round, and one more for each degree of failure', () => {
    const duel = armed('Hallucinogenic (2)')
    expect(duel.hit({ sealed: true, 'hallucinogenic/test': 45, row: 7 }).needs).toEqual([50, 30])
    expect(duel.tags('ork')).toEqual(['Hallucination table: 7 · 3 rounds'])
  })

  it.each([
    ['Smoke (5)', { rounds: 4 }, 'Smoke, 5 m in radius, for 14 rounds'],
    ['Haywire (3)', { row: 6 }, 'Haywire field, 3 m in radius: look up 6 on your book’s table'],
  ])('%s rolls for the GM', (quality, given, outcomes) => {
    expect(armed(quality).hit(given).outcomes).toContain(outcomes)
  })

  it('Living Ammunition neither jams nor runs out', () => {
    const duel = armed(['Unreliable', 'Living Ammunition'], { weapon: { ...RIFLE, clip: 5 } })
    duel.strike({ mode: 'full', test: 100 })
    expect([isReady(...heldBy(duel)), roundsLeft(...heldBy(duel))]).toEqual([true, 5])
  })

  it.each([
    ['Recharge', {}, 9, [false, true]],
    ['Maximal', { maximal: true }, 7, [false, true]],
    ['Maximal', {}, 9, [true, true]],
  ])('%s, %j, leaves %i of 10 rounds; ready in rounds 2 and 3: %j', (quality, given, left, ready) => {
    const duel = armed(quality, { weapon: { ...RIFLE, clip: 10 } })
    duel.needs(given)
    const nextRound = () => duel.next() && duel.next() && isReady(...heldBy(duel))
    expect([roundsLeft(...heldBy(duel)), [nextRound(), nextRound()]]).toEqual([left, ready])
  })

  it('Maximal adds 2 to Blast', () => {
    const duel = armed(['Maximal', 'Blast (1)'], { ork: { magnitude: 30 } })
    expect(duel.dealt({ how: 'none', maximal: true, damage: 9 })).toBe(3)
  })

  it('Maximal and Accurate each roll dice of their own', () => {
    const given = { maximal: true, aim: 'half', test: 55, damage: 9, qualities: 2, 'qualities-1': 5 }
    expect(armed(['Accurate', 'Maximal']).dealt(given)).toBe(9 + 2 + 5 - 3)
  })

  it.each([
    ['Vengeful (8)', {}, 8, 1],
    ['Vengeful (8)', {}, 7, 0],
    ['Daemonbane', DAEMON, 8, 1],
    ['Daemonbane', {}, 8, 0],
  ])('%s, %j, on a die of %i rolls %i critical results', (quality, setting, damage, rolls) => {
    const duel = armed(quality, setting).set('kael', { fury: true })
    expect(duel.hit({ damage }).asked('hatred/row')).toHaveLength(rolls)
  })

  it('Volatile brings Fury to anyone, with no second test', () => {
    const duel = armed('Volatile', { family: 'first' })
    expect(duel.dealt({ damage: 10, 'fury/damage/1': 4 })).toBe(14 - 3)
  })

  describe.each(FAMILIES)('against a Parry, in the %s family', (family) => {
    const parried = (quality, guard = []) => {
      const ork = { weapons: [{ ...SWORD, qualities: guard }] }
      return armed(quality, { family, weapon: SWORD, ork }).hit({ how: 'parry', 'evade/test': 2 })
    }

    it('Flexible objects', () => {
      expect(parried('Flexible').warnings).toEqual(['ork cannot do this: Flexible'])
    })

    it.each([
      ['Reinforced', 0],
      ['Force', 0],
      ['Warp Weapon', 0],
      ['Balanced', 1],
    ])('%s risks a Power Field %i times', (quality, rolls) => {
      expect(parried(quality, ['Power Field']).asked('chance')).toHaveLength(rolls)
    })

    it('Duelling and Step by Step add 10 each', () => {
      expect(parried([], ['Duelling', 'Step by Step']).needs).toEqual([50, 50])
    })
  })

  it.each([
    ['Gyro-Stabilized', { id: 'gyro-stabilised' }],
    ['Extreme (9)', { id: 'vengeful', rating: 9 }],
    ['Оглушающее (2)', { id: 'concussive', rating: 2 }],
    ['Варп-Оружие', { id: 'warp-weapon' }],
    ['Силок (1)', { id: 'snare', rating: 1 }],
  ])('reads %s', (written, feature) => expect(recognise('quality', written)).toMatchObject(feature))
})
