import { describe, expect, it } from 'vitest'
import { Bench } from '../testing/bench'
import {
  conditionsOn,
  duel,
  extraDice,
  FOE,
  HIT,
  MISS,
  odds,
  spentBy,
  strike,
  SWORD,
  woundsOf,
} from './testing/duel'

describe('wng.attack', () => {
  it.each([
    [4, true],
    [5, false],
  ])('6 5 4 2 1 is 4 Icons: against Defence %i, a hit is %s', (defence, hit) => {
    const bench = duel({}, { vex: { skills: { ballistic: 2 } }, ork: { defence } })
    const card = strike(bench, { wrath: 5, pool: [6, 4, 2, 1] })
    expect(card.outcomes).toContain(`4 Icons: ${hit ? 'passed' : 'failed'}`)
    expect(card.asked('damage')).toHaveLength(Number(hit))
  })

  it.each([
    ['a shot is Ballistic Skill + Agility', {}, 6],
    ['a blow is Weapon Skill + Initiative', SWORD, 9],
  ])('%s, against Defence, for the Combat Action', (_rule, weapon, dice) => {
    const bench = duel(weapon, { vex: { agility: 4, initiative: 5, skills: { ballistic: 2, weapon: 4 } } })
    expect(odds(strike(bench, MISS))).toEqual({ dice, dn: 3 })
    expect(spentBy(bench)).toEqual(['combat'])
  })
})

describe('wng.cover', () => {
  it.each([
    ['0', 3],
    ['1', 4],
    ['2', 5],
  ])('cover of +%s makes Defence 3 a DN of %i, against a shot or a blow', (cover, dn) => {
    for (const weapon of [{}, SWORD]) expect(strike(duel(weapon), { ...MISS, cover }).needs).toEqual([dn])
  })

  it('is remembered between the same two, but not from a shot to a blow', () => {
    const bench = duel({}, { nob: FOE })
    strike(bench, { ...MISS, cover: '2' })
    expect(strike(bench, MISS).needs).toEqual([5])
    expect(bench.attack('vex', 'nob', MISS).needs).toEqual([3])
    expect(bench.attack('vex', 'ork', MISS, 'unarmed').needs).toEqual([3])
  })

  it('is each target’s own', () => {
    const given = { ...MISS, more: ['nob-1', 'git-1'], cover: '2', 'nob-1/cover': '0', 'git-1/cover': '1' }
    expect(strike(duel({}, { nob: FOE, git: FOE }), given).needs).toEqual([5, 5, 6])
  })
})

describe('wng.sneak-attack', () => {
  it('gives +2 dice and +2 ED', () => {
    const card = strike(duel(), { ...HIT, sneak: true })
    expect([odds(card).dice, extraDice(card)]).toEqual([8, 3])
  })

  it('is the default for one who is hidden', () => {
    const bench = duel()
    bench.manoeuvre('hide', 'vex', { wrath: 4, pool: 6 })
    expect(odds(strike(bench, MISS)).dice).toBe(8)
  })

  it('ambushes its target if it opens the fight', () => {
    const bench = duel()
    strike(bench, { ...HIT, sneak: true })
    expect(conditionsOn(bench)).toEqual(['ambushed'])
    bench.next()
    expect([bench.round, bench.acting]).toEqual([2, 'vex'])
    strike(bench, { ...HIT, sneak: true })
    expect(conditionsOn(bench)).toEqual([])
  })
})

describe('wng.size', () => {
  it.each([
    ['tiny', 6, 5],
    ['small', 6, 4],
    ['average', 6, 3],
    ['large', 7, 3],
    ['huge', 8, 3],
    ['gargantuan', 9, 3],
  ])('against a %s target, %i dice and DN %i', (size, dice, dn) => {
    expect(odds(strike(duel({}, { ork: { size } }), MISS))).toEqual({ dice, dn })
  })

  it('is not added to a Defence that already holds it', () => {
    expect(strike(duel({}, { ork: { size: 'tiny', sizeInDefence: true } }), MISS).needs).toEqual([3])
  })
})

describe('wng.vision', () => {
  it.each([
    ['clear', 0, 0],
    ['twilight', 1, 0],
    ['dim', 2, 1],
    ['fog', 3, 2],
    ['dark', 4, 3],
  ])('%s is +%i DN to shoot and +%i in melee', (vision, ranged, melee) => {
    expect(strike(duel(), { ...MISS, vision }).needs).toEqual([3 + ranged])
    expect(strike(duel(SWORD), { ...MISS, vision }).needs).toEqual([3 + melee])
  })

  it('gives way to the +4 of being Blinded', () => {
    const bench = duel()
    bench.ruling('condition', 'vex', { condition: 'blinded' })
    expect(strike(bench, { ...MISS, vision: 'fog' }).needs).toEqual([7])
  })
})

describe('wng.shift', () => {
  const ROLL = { wrath: 5, pool: [6, 6, 4] }
  const against = (defence) => duel({}, { vex: { skills: { ballistic: 1 } }, ork: { defence } })

  it.each([
    [5, 0],
    [3, 1],
    [2, 2],
  ])('6 6 5 4 against DN %i shifts %i to ED', (defence, shifts) => {
    expect(extraDice(strike(against(defence), ROLL))).toBe(1 + shifts)
  })

  it('shifts only sixes', () => {
    expect(extraDice(strike(against(1), { wrath: 5, pool: 5 }))).toBe(1)
  })

  it('may shift one 6, and no more, to Glory', () => {
    const bench = against(2)
    expect(extraDice(strike(bench, { ...ROLL, 'shift-glory': true }))).toBe(2)
    expect(bench.pool('glory')).toBe(1)
  })
})

describe('wng.damage', () => {
  function dealt(weapon, ork, damage, options) {
    const bench = duel(weapon, { ork }, options)
    strike(bench, { ...HIT, damage })
    const { wounds, shock } = bench.fighter('ork').state
    return { wounds, shock }
  }

  it('10 + ED 6 4 2 is 13: with AP −1, 5 Wounds through Resilience 9', () => {
    expect(dealt({ damage: 10, ed: '3', ap: -1 }, { resilience: 9 }, [6, 4, 2])).toEqual({
      wounds: 5,
      shock: 0,
    })
  })

  it.each([1, 2, 3, 4, 5, 6])('an ED of %i adds 1 for a 4 or 5, and 2 for a 6', (face) => {
    expect(dealt({ damage: 5 }, {}, face).wounds).toBe([0, 0, 0, 1, 1, 2][face - 1])
  })

  it.each([
    ['source', 8, 0],
    ['rulebook', 8, 1],
    ['rulebook', 7, 0],
  ])('by the %s, %i against Resilience 8 is %i Shock', (glancing, damage, shock) => {
    expect(dealt({ damage }, { resilience: 8 }, 1, { glancing })).toEqual({ wounds: 0, shock })
  })

  it.each([
    ['source', 0],
    ['rulebook', 1],
  ])('by the %s, a critical that fails to pierce deals %i Wounds', (glancing, wounds) => {
    const bench = duel({}, { ork: { resilience: 20 } }, { glancing })
    strike(bench, { wrath: 6, pool: [4, 1, 1, 1, 1], d66: [5, 1] })
    expect(woundsOf(bench)).toBe(wounds)
  })

  it.each([
    [true, 4],
    [false, 1],
  ])('in melee, where Strength 3 is still to add (%s), 6 against 5 is %i Wounds', (addsStrength, wounds) => {
    expect(dealt({ ...SWORD, damage: 6, addsStrength }, {}, 1).wounds).toBe(wounds)
  })

  it('unarmed is Strength + 1 ED', () => {
    const bench = duel({}, { vex: { strength: 6 } })
    const card = bench.attack('vex', 'ork', { ...HIT, damage: 6 }, 'unarmed')
    expect([extraDice(card), woundsOf(bench)]).toEqual([1, 3])
  })

  it.each([
    ['all', false, 5],
    ['armour', false, 3],
    ['all', true, 2],
    ['armour', true, 2],
  ])(
    'AP −3 lowers %s of Resilience 5 with armour 1 (invulnerable: %s): 7 is %i Wounds',
    (ap, invulnerable, wounds) => {
      expect(dealt({ ap: -3 }, { armour: 1, invulnerable }, 1, { ap }).wounds).toBe(wounds)
    },
  )
})

describe('wng.multi-attack', () => {
  const more = ['nob-1', 'git-1']
  const three = (options) => duel({}, { nob: FOE, git: { ...FOE, defence: 3, resilience: 6 } }, options)
  const woundsOfAll = (bench) => ['ork', 'nob', 'git'].map((name) => woundsOf(bench, name))

  it.each([
    ['source', [3, 5, 5]],
    ['rulebook', [7, 7, 7]],
  ])('by the %s, three targets of Defence 3 need %j', (multiAttack, needs) => {
    expect(strike(three({ multiAttack }), { ...MISS, more }).needs).toEqual(needs)
  })

  it('holds one roll against each Defence', () => {
    const bench = three()
    strike(bench, { ...HIT, more, damage: 1 })
    expect(woundsOfAll(bench)).toEqual([2, 0, 0])
  })

  it('shifts nothing, and rolls damage and the critical once for all', () => {
    const bench = three()
    const card = strike(bench, { wrath: 6, pool: 6, more, damage: 4, d66: [3, 1] })
    const asked = ['wrath', 'damage', 'd66', 'shifts', 'shift-glory'].map((id) => card.asked(id).length)
    expect(asked).toEqual([1, 1, 1, 0, 0])
    expect(woundsOfAll(bench)).toEqual([4, 4, 3])
  })
})

describe('wng.wrath-die', () => {
  it('a complication does not count against the roll that caused it', () => {
    const bench = new Bench({
      vex: { player: true, weapons: [{}] },
      ork: { defence: 1 },
      grot: { defence: 1 },
    })
    const card = bench.attack('vex', 'ork', { more: ['grot-1'], wrath: 1, pool: [6, 6], d66: [6, 3] })
    expect(bench.tags('vex')).toContain('Blinded · 1 round')
    expect(card.needs).toEqual([1, 3])
  })
})
