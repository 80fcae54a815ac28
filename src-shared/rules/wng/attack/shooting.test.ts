import { describe, expect, it } from 'vitest'
import {
  duel,
  engage,
  extraDice,
  FOE,
  HIT,
  MISS,
  MOB,
  odds,
  spentBy,
  strike,
  SWORD,
  troubleOf,
  WHOLE_HAND,
  woundsOf,
} from './testing/duel'

describe('wng.range', () => {
  it.each([
    [12, 7, 3],
    [13, 6, 3],
    [24, 6, 3],
    [25, 6, 5],
    [36, 6, 5],
  ])('12/24/36 at %i m: %i dice against DN %i', (distance, dice, dn) => {
    expect(odds(strike(duel(), { ...MISS, distance }))).toEqual({ dice, dn })
  })

  it('12/24/36 at 37 m misses with no roll', () => {
    const card = strike(duel(), { distance: 37 })
    expect([card.outcomes, card.asked('wrath')]).toEqual([['Beyond long range: a miss'], []])
  })

  it('is each target’s own', () => {
    const bench = duel({}, { nob: FOE, git: FOE })
    const far = { 'nob-1/distance': 25, 'git-1/distance': 37 }
    const card = strike(bench, { wrath: 4, pool: 6, damage: 1, more: ['nob-1', 'git-1'], ...far })
    expect(card.needs).toEqual([3, 7])
    expect([woundsOf(bench, 'nob'), woundsOf(bench, 'git')]).toEqual([2, 0])
  })
})

describe('wng.ammo', () => {
  const ammoOf = (bench, name = 'vex') => bench.fighter(name).state.ammo

  it('starts at 3 with a loaded weapon, and a shot spends none', () => {
    const bench = duel()
    expect(strike(bench, HIT).warnings).toEqual([])
    expect([ammoOf(bench), troubleOf(bench)]).toEqual([3, undefined])
  })

  it('counts grenades', () => {
    const bench = duel({ kind: 'grenade', carried: 2 })
    const empty = () => strike(bench, MISS).warnings.includes('vex has none of these left')
    expect([empty(), empty(), empty()]).toEqual([false, false, true])
  })

  it.each([
    ['source', 'standard', 'empty'],
    ['rulebook', 'full-auto', 'empty'],
    ['rulebook', 'standard', undefined],
  ])('by the %s, a gun dropped in %s fire is picked up %s', (reloads, way, trouble) => {
    const bench = duel({ salvo: 1 }, {}, { reloads })
    strike(bench, { way, wrath: 1, d66: [3, 4] })
    bench.manoeuvre('mend', 'vex')
    expect(troubleOf(bench)).toBe(trouble)
  })

  it('can be handed over', () => {
    const bench = duel({}, { kael: { player: true } })
    bench.manoeuvre('give-ammo', 'vex', { amount: 2 })
    expect([ammoOf(bench), ammoOf(bench, 'kael')]).toEqual([1, 5])
  })

  it.each(['full-auto', 'spray', 'spray-mob'])('after %s, reloading is a Simple Action and 1 Ammo', (way) => {
    const bench = duel({ salvo: 1 }, { ork: MOB })
    strike(bench, { ...MISS, way })
    bench.next()
    bench.next()
    expect(strike(bench, MISS).warnings.join()).toContain('needs reloading')
    bench.manoeuvre('reload', 'vex')
    expect([ammoOf(bench), troubleOf(bench), spentBy(bench)]).toEqual([2, undefined, ['combat', 'simple']])
  })

  it.each([
    ['source', 'gun', 'empty'],
    ['source', 'sword', undefined],
    ['rulebook', 'gun', undefined],
  ])('by the %s, a complication that knocks one Prone leaves a %s %s', (reloads, weapon, trouble) => {
    const bench = duel(weapon === 'gun' ? {} : SWORD, {}, { reloads })
    strike(bench, { wrath: 1, d66: [5, 4] })
    expect(troubleOf(bench)).toBe(trouble)
  })
})

describe('wng.full-auto', () => {
  it('adds Salvo dice, at one target', () => {
    const card = strike(duel({ salvo: 3 }, { nob: FOE }), { ...MISS, way: 'full-auto' })
    expect([odds(card).dice, card.asked('more')]).toEqual([9, []])
  })

  it('like every salvo option, needs a Salvo', () => {
    expect(strike(duel({}, { ork: MOB }), MISS).choices('way')).toEqual([])
  })
})

describe('wng.spray', () => {
  it.each([
    ['source', 1, [3, 4, 4]],
    ['rulebook', 1, [6, 6, 6]],
    ['source', 3, [3, 3, 3]],
    ['rulebook', 3, [4, 4, 4]],
    ['rulebook', 5, [3, 3, 3]],
  ])('by the %s, with Salvo %i, three targets of Defence 3 need %j', (multiAttack, salvo, needs) => {
    const bench = duel({ salvo }, { nob: FOE, git: FOE }, { multiAttack })
    expect(strike(bench, { ...MISS, way: 'spray', more: ['nob-1', 'git-1'] }).needs).toEqual(needs)
  })
})

describe('wng.spray-mob', () => {
  it.each([
    ['5 Icons against Defence 2, with Salvo 2, hit 6 members', [], 5, 6],
    ['a miss hits none', [], 1, 0],
    ['Salvo 2 adds to the 3 members of a Blast (6)', ['Blast (6)'], 5, 5],
  ])('%s, for a Full-Round Action', (_rule, traits, total, members) => {
    const bench = duel({ salvo: 2, traits }, { ork: MOB })
    strike(bench, { way: 'spray-mob', wrath: 4, pool: { total } })
    expect([bench.gauge('ork'), spentBy(bench)]).toEqual([10 - members, WHOLE_HAND])
  })
})

describe('wng.into-melee', () => {
  const FUMBLE = { wrath: 1, pool: [4, 4, 4, 4, 1], d66: [5, 4] }
  const kael = { ...FOE, player: true }
  const brawl = (options) => engage(duel({}, { kael, nob: FOE }, options), 'kael', 'ork', 'nob')
  const woundsOfAll = (bench) => ['ork', 'kael', 'nob'].map((name) => woundsOf(bench, name))

  it('hits its target on any other Wrath die', () => {
    const bench = brawl()
    strike(bench, { ...HIT, damage: 1 })
    expect(woundsOfAll(bench)).toEqual([2, 0, 0])
  })

  it.each([
    [4, 2],
    [2, 0],
  ])('by the source, a 1 goes to another enemy, with a new roll: all %is deal %i', (face, wounds) => {
    const bench = brawl()
    const damage = wounds > 0 ? { damage: 1 } : {}
    const card = strike(bench, { ...FUMBLE, 'stray/wrath': face, 'stray/pool': face, ...damage })
    expect(card.choices('there')).toEqual(['nob-1'])
    expect(woundsOfAll(bench)).toEqual([0, 0, wounds])
    expect(bench.tags('vex')).toContain('Prone')
  })

  it('by the rulebook, a 1 goes to any other there, at random, with the same roll', () => {
    const outcomes = [1, 2].map((who) => {
      const bench = brawl({ intoMelee: 'rulebook' })
      expect(strike(bench, { ...FUMBLE, 'stray/who': who, damage: 1 }).asked('wrath')).toHaveLength(1)
      return woundsOfAll(bench)
    })
    expect(outcomes.sort()).toEqual([
      [0, 0, 2],
      [0, 2, 0],
    ])
  })

  it('misses if there is no other', () => {
    const bench = engage(duel({}, { kael }), 'kael', 'ork')
    expect(strike(bench, FUMBLE).asked('damage')).toEqual([])
  })

  it('is cancelled by an Aim that gives up its die', () => {
    const bench = brawl()
    expect(odds(strike(bench, { ...FUMBLE, aim: true, safe: true, damage: 1 })).dice).toBe(6)
    expect(woundsOfAll(bench)).toEqual([2, 0, 0])
  })
})

describe('wng.options', () => {
  it('Aim takes the Movement, for +1 die', () => {
    const bench = duel()
    expect(odds(strike(bench, { ...MISS, aim: true })).dice).toBe(7)
    expect(spentBy(bench)).toEqual(['combat', 'movement'])
  })

  it('Brace takes the Movement, and cancels Heavy', () => {
    const bench = duel({ traits: ['Heavy (4)'] })
    expect(strike(bench, { ...MISS, brace: true }).needs).toEqual([3])
    expect(spentBy(bench)).toEqual(['combat', 'movement'])
  })

  it.each([
    [{ aim: true, brace: true }, 'Aim and Brace each take the Movement'],
    [{ aim: true, way: 'spray-mob' }, 'leaves no Movement'],
    [{ brace: true, sprint: true }, 'leaves no Movement'],
  ])('%j warns that there is only one Movement', (given, warning) => {
    const bench = duel({ salvo: 1, traits: ['Heavy (4)', 'Assault'] }, { ork: MOB })
    expect(strike(bench, { ...MISS, ...given }).warnings.join()).toContain(warning)
  })

  it.each([1, 2, 3])('a called shot takes +%i DN for as many ED', (called) => {
    const card = strike(duel(), { wrath: 4, pool: 4, called })
    expect([card.needs, extraDice(card)]).toEqual([[3 + called], 1 + called])
  })

  it('a called shot is at most +3', () => {
    expect(strike(duel(), { ...MISS, called: 4 }).needs).toEqual([6])
  })
})
