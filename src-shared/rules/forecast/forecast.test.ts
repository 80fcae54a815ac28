import { describe, expect, test } from 'vitest'
import { starterPack } from '../../bestiary/starter'
import { Bench as D100 } from '../d100/testing/bench'
import { power } from '../d100/testing/psyker'
import { everyone } from '../fight/fighter'
import { RULE_SETS, withoutRules } from '../games'
import { BaseBench } from '../testing/bench'
import { blankPower } from '../wng/psychic/library'
import { Bench as Wng } from '../wng/testing/bench'
import { balance, adjustableFoesOf, withFoeSize } from './balance'
import { forecast } from './forecast'
import { runToEnd } from './auto-player'
import { marginOf, merge, roundsAt } from './tally'
import { textOnly } from './text-only'

const FIGHTS = 600
const run = (bench, end = FIGHTS, range = 20) => runToEnd(forecast(bench.situation, range, { end }))

/** Within three standard errors of the chance that was worked out by hand. */
function expectShare(times, fights, chance) {
  expect(Math.abs(times / fights - chance)).toBeLessThanOrEqual(
    3 * Math.sqrt((chance * (1 - chance)) / fights),
  )
}

/** Any hit kills. It cannot jam, and at 20 m it has no range modifier. */
const BOLT = { class: 'psychic', damage: '99' }
/** Hits on its Willpower, and cannot Dodge: half of Agility 1 is 0. */
const caster = (wp, more) => ({ wp, ag: 1, wounds: 1, weapons: [BOLT], ...more })
const hero = (wp, more) => caster(wp, { side: 'party', ...more })
const DUMMY = { ag: 1, wounds: 1 }

describe('d100 fights that can be worked out', () => {
  test('the first to shoot, at 50 against 25, wins 4 duels in 5', () => {
    // 0.5 / (1 − 0.5 × 0.75)
    const tally = run(new D100({ a: hero(50), b: caster(25) }))
    expectShare(tally.won, FIGHTS, 0.8)
    expectShare(tally.byRound[0].won, FIGHTS, 0.5)
    expectShare(tally.byRound[0].lost, FIGHTS, 0.125)
    expectShare(tally.byRound[1].won, FIGHTS, 0.375 * 0.5)
    expect([tally.downed, tally.dead]).toEqual([{ 'a-1': tally.lost }, { 'a-1': tally.lost }])
    expect(roundsAt(tally, 0.5)).toBe(1)
  })

  test('a planned fight rolls its initiative each time', () => {
    // Either may shoot first: the mean of 0.8 and 0.75 × 0.8.
    expectShare(run(new D100({ a: hero(50), b: caster(25) }).unstart()).won, FIGHTS, 0.7)
  })

  test('a running fight goes on from whoever acts, and from what they have done', () => {
    const bench = new D100({ a: hero(50), b: caster(25) })
    bench.attack('a', 'b', { test: 99 })
    expectShare(run(bench).won, FIGHTS, 0.6)
  })

  test('a gun is aimed, and the better gun is used', () => {
    const weapons = [{ damage: '1' }, { damage: '99' }]
    const tally = run(new D100({ a: hero(0, { bs: 30, weapons }), b: DUMMY }))
    expectShare(tally.byRound[0].won, FIGHTS, 0.4)
  })

  test('a psyker uses a power that is only named, and runs its risks', () => {
    // WP 30 and Psy Rating 4 focus at 50. A double may kill it.
    const seer = {
      psyRating: 4,
      wounds: 0,
      traits: ['Tyranid'],
      weapons: [{ name: 'Warp Lance', class: 'psychic', damage: null }],
    }
    const tally = run(new D100({ a: hero(30, seer), b: DUMMY }), FIGHTS, 60)
    expect(tally.byRound[0].won).toBeGreaterThan(0.4 * FIGHTS)
    expect(tally.dead['a-1']).toBeGreaterThan(0)
  })

  test('gear counts: a red-dot sight, the loaded round and a force field', () => {
    // Only Amputator rounds get past TB 3. BS 30, the aim and the sight hit at 50; the field stops 30 in 100.
    const weapons = [{ damage: '3', upgrades: ['red-dot'], ammunitionTypes: [{ kind: 'amputator' }] }]
    const b = { ...DUMMY, traits: ['Refractor Field'] }
    expectShare(run(new D100({ a: hero(0, { bs: 30, weapons }), b })).byRound[0].won, FIGHTS, 0.5 * 0.7)
  })

  test('an empty gun costs its whole reload', () => {
    const weapons = [{ damage: '99', clip: 1, reload: 4 }]
    const bench = new D100({ a: hero(0, { bs: 99, weapons }), b: DUMMY }, { ammunition: 'all' })
    const { byRound } = run(bench.set('a', { weapons: { w1: { fired: 1 } } }), 100)
    expect(byRound.findIndex(({ won }) => won > 0) + 1).toBe(3)
  })

  test('a blade must cross the opening range', () => {
    // Agility Bonus 3 runs 18 m and charges 9 m.
    const bench = new D100({
      a: hero(0, { ag: 30, ws: 99, weapons: [{ class: 'melee', damage: '99' }] }),
      b: DUMMY,
    })
    expect([9, 10, 27, 28].map((range) => roundsAt(run(bench, 5, range), 1))).toEqual([1, 2, 2, 3])
  })

  test('Fate rerolls a failed Dodge', () => {
    const dodger = { side: 'party', ag: 50, wounds: 1, fate: 1, skills: { Dodge: 0 } }
    expectShare(run(new D100({ b: caster(100), a: dodger }), 400).byRound[0].lost, 400, 0.25)
  })

  test('a fight that nobody can end stops undecided', () => {
    expect(run(new D100({ a: { side: 'party' }, b: {} }), 3)).toMatchObject({ undecided: 3, byRound: [] })
  })

  test('an ally fights for the party', () => {
    const tally = run(new D100({ a: { ...DUMMY, player: true }, ally: hero(100), b: caster(100) }), 20)
    expect(tally).toMatchObject({ won: 20, withCasualty: 0 })
  })

  test('a routed horde is beaten', () => {
    const bench = new D100({ b: { magnitude: 40 }, a: { side: 'party' } })
    bench.edit(() => (bench.fighter('b').state.horde.magnitude = 9))
    expect(run(bench, 5)).toMatchObject({ won: 5 })
  })

  test('the fight is not won while reinforcements are due', () => {
    const bench = new D100({ a: hero(100), b: DUMMY, late: DUMMY })
    bench.edit(({ fight }) => (fight.combatants['late-1'].arrives = 4))
    const tally = run(bench, 20)
    expect([tally.won, tally.byRound[3].won]).toEqual([20, 20])
  })

  test('a third side fights both, and must be beaten too', () => {
    // The foe kills either the hero or the other, who would then have had no turn.
    const tally = run(new D100({ b: caster(100), a: hero(100), c: { ...DUMMY, side: 'others' } }), 400)
    expectShare(tally.won, 400, 0.5)
    expect(
      roundsAt(run(new D100({ a: hero(100), b: DUMMY, c: { ...DUMMY, side: 'others' } }), 20), 0.01),
    ).toBe(2)
  })
})

describe('Wrath & Glory fights that can be worked out', () => {
  /** One die, and one for the aim. Any hit kills. */
  const trooper = (defence, more) => ({
    agility: 1,
    defence,
    wounds: 1,
    weapons: [{ damage: 99, range: [1, 99, 99] }],
    ...more,
  })

  test('the party shoots first, and needs 1 Icon where the foe needs 2', () => {
    // Two dice: 27 and 15 in 36.
    const tally = run(new Wng({ a: trooper(2, { side: 'party' }), b: trooper(1) }, {}, null))
    expectShare(tally.won, FIGHTS, 0.75 / (1 - 0.25 * (21 / 36)))
    expectShare(tally.byRound[0].lost, FIGHTS, 0.25 * (15 / 36))
  })

  test('Wrath rerolls a miss', () => {
    // A 1 on the Wrath die stays: the miss stands in (1/6 + 2/6 × 1/2) × 1/2 × 1/2 of rolls.
    const bench = new Wng({ a: trooper(99, { player: true }), b: trooper(1) }, { reloads: 'rulebook' })
    expectShare(run(bench, 500).byRound[0].won, 500, 1 - 1 / 12)
  })

  test('a threat buys a bonus with Ruin before it attacks', () => {
    const sure = { on: 'attack', do: [{ op: 'modify', what: 'icons', by: 20 }] }
    const rules = [{ on: 'action', cost: { ruin: 1 }, do: [{ op: 'bonus', span: 'fight', rules: [sure] }] }]
    const veteran = trooper(99, { abilities: [{ name: 'Veteran', text: '', ruin: 1, rules }] })
    const bench = new Wng({ a: trooper(10, { player: true }), b: veteran })
    expect(textOnly(bench.fighter('b'))).toEqual([])
    expect(run(bench.setPools({ ruin: 1 }), 5).byRound).toEqual([{ won: 0, lost: 5 }])
  })

  test('a Dying character is down, and not dead', () => {
    // 6 Wounds a hit: past its 5, and short of the 11 that would annihilate it.
    const victim = { player: true, defence: 1, resilience: 0, wounds: 5, determination: 0 }
    const killer = trooper(99, { weapons: [{ damage: 6, ed: '0', range: [1, 99, 99] }] })
    const tally = run(new Wng({ a: victim, b: killer }), 100)
    expect(tally).toMatchObject({ lost: 100, withCasualty: 100, downed: { 'a-1': 100 }, dead: {} })
  })
})

const GAMES = {
  d100: (magnitude) =>
    new D100({
      a: {
        player: true,
        bs: 50,
        t: 40,
        wounds: 20,
        armour: 8,
        weapons: [{ damage: '1d10+9', rate: { semi: 3 } }],
      },
      b: { magnitude, weapons: [{ damage: '1d10' }, { class: 'melee', damage: '1d10' }] },
    }).unstart(),
  wng: (mob) =>
    new Wng(
      { a: { player: true, agility: 6, armour: 3, weapons: [{}] }, b: { mob, weapons: [{}] } },
      {},
      null,
    ),
}

describe.each([
  ['d100', [5, 10, 15, 20, 30, 60]],
  ['wng', [2, 4, 8, 12, 20, 40]],
])('in %s', (system, sizes) => {
  test('a bigger horde or mob is never easier, beyond the margin of error', () => {
    const wins = sizes.map((size) => run(GAMES[system](size), 100).won)
    for (const [index, won] of wins.entries()) {
      for (const harder of wins.slice(index + 1)) {
        expect((harder - won) / 100).toBeLessThanOrEqual(marginOf(won, 100) + marginOf(harder, 100))
      }
    }
    expect(wins[0] - wins.at(-1)).toBeGreaterThan(66)
  })

  test('the table is left as it was, and shares of the fights add up to the whole', () => {
    const { situation } = GAMES[system](sizes[2])
    const before = structuredClone(withoutRules(situation))
    const shares = [0, 1, 2].map((first) => runToEnd(forecast(situation, 20, { first, step: 3, end: 20 })))
    expect(merge(shares)).toEqual(runToEnd(forecast(situation, 20, { end: 20 })))
    expect(withoutRules(situation)).toEqual(before)
  })

  test('every starter creature fights to a verdict', () => {
    const { options } = GAMES[system](1)
    const cast = starterPack(system, 'en').creatures.filter(({ vehicle }) => !vehicle)
    for (let index = 0; index + 3 < cast.length; index += 3) {
      const [a, b, c, d] = cast.slice(index)
      const fighters = {
        a: { creature: a, side: 'party' },
        b: { creature: b },
        c: { creature: c },
        d: { creature: d, side: 'party' },
      }
      expect(run(new BaseBench(fighters, options), 3).undecided, a.name).toBeLessThan(3)
    }
  })

  test('Balance resizes a horde or mob whole', () => {
    const situation = withFoeSize(GAMES[system](10).situation, 'b-1', 17, 'new')
    const foe = everyone(situation).find(({ side }) => side === 'foes')
    expect(RULE_SETS[system].gauge(foe)).toMatchObject({ value: 17, max: 17 })
  })
})

describe('Balance', () => {
  test('finds the number of foes that gives a risk', () => {
    const duel = new Wng(
      {
        a: { side: 'party', agility: 40, defence: 4, wounds: 1, weapons: [{ damage: 99 }] },
        b: { agility: 1, defence: 1, wounds: 1, weapons: [{ damage: 99, range: [1, 99, 99] }] },
      },
      {},
      null,
    )
    // The party's one shot a round never misses, so n foes get n(n − 1)/2 shots that need two sixes.
    // That is a risk of 16% for 4, 25% for 5 and 34% for 6.
    const found = runToEnd(balance(duel.situation, 20, { foeId: 'b-1', risk: 'defeat', chance: 0.25 }))
    expect(found).toMatchObject({ size: 5, short: false })
    expectShare(found.chance * found.fights, found.fights, 1 - (35 / 36) ** 10)
  })

  test('says so when even one is too many', () => {
    const { situation } = new D100({ a: { ...DUMMY, player: true }, b: caster(100) }).unstart()
    const found = runToEnd(balance(situation, 20, { foeId: 'b-1', risk: 'casualty', chance: 0.1 }))
    expect(found).toMatchObject({ size: 1, chance: 1, short: true })
  })

  test('adds foes like the first, and takes off the last', () => {
    const fight = new D100({ a: hero(50), b: caster(10) }).unstart()
    fight.edit(({ fight }) => Object.assign(fight.combatants['b-1'], { arrives: 3, hidden: true }))
    const more = withFoeSize(fight.situation, 'b-1', 3, 'new')
    const names = (situation) =>
      adjustableFoesOf(situation).map(({ fighters }) => fighters.map(({ name }) => name))
    expect(names(more)).toEqual([['b 1', 'b 2', 'b 3']])
    expect(more.scene.fight.combatants['new-2']).toMatchObject({ arrives: 3, hidden: true })
    expect(names(withFoeSize(more, 'b-1', 2, 'newer'))).toEqual([['b 1', 'b 2']])
  })
})

test('the margin of error is about 3 points at even odds, and is not nothing at a certainty', () => {
  expect(marginOf(500, 1_000)).toBeCloseTo(0.0309, 4)
  // 1.96² / (1,000 + 1.96²)
  expect(marginOf(1_000, 1_000)).toBeCloseTo(0.00383, 5)
})

test('abilities and qualities that are only text are named', () => {
  const d100 = new D100({
    a: { traits: ['True Grit', 'Wax shell'], weapons: [{ qualities: ['Tearing', 'Hums'] }] },
  })
  expect(textOnly(d100.fighter('a'))).toEqual(['Wax shell', 'Hums'])
  const abilities = [{ name: 'Undertow', text: '', ruin: 1 }]
  const wng = new Wng({ a: { abilities, weapons: [{ traits: ['Brutal', 'Hums'] }] } })
  expect(textOnly(wng.fighter('a'))).toEqual(['Undertow', 'Hums'])
})

test('powers that are prompted or never used are named', () => {
  const weapons = [
    ...['Doombolt', 'Iron Arm', 'Undertow'].map((name) => power(name)),
    { ...BOLT, name: 'Hex', notes: 'Milk sours.' },
  ]
  expect(textOnly(new D100({ a: { psyRating: 2, weapons } }).fighter('a'))).toEqual([
    'Iron Arm',
    'Undertow',
    'Hex',
  ])
  const listed = ['Smite', 'Warp Speed', 'Undertow'].map((name) => blankPower('', name))
  const wng = new Wng({
    a: { weapons: [...listed, { ...blankPower('', 'Assail'), notes: 'It reaches twice as far.' }] },
  })
  expect(textOnly(wng.fighter('a'))).toEqual(['Warp Speed', 'Undertow', 'Assail'])
})

test('wng.psychic-powers: a psyker in the forecast uses Smite, and suffers the Perils', () => {
  // One die, the Wrath die, meets Defence 1 on 4 to 6. Any Mortal Wound slays a Troop. The foe can hardly hurt back.
  const seer = { side: 'party', willpower: 1, wounds: 1, shock: 0, weapons: [blankPower('', 'Smite')] }
  const fight = (foe) => new Wng({ a: seer, b: { defence: 1, speed: 0, determination: 0, ...foe } })
  expectShare(run(fight({ wounds: 0 }), 200).byRound[0].won, 200, 0.5)

  const { scene, options, rules } = fight({ class: 'elite', wounds: 999 }).situation
  const perilsOfTheWarp = [
    { min: 11, max: 66, label: { en: 'Ruptured' }, effects: [{ type: 'mortalWounds', amount: '99' }] },
  ]
  const risky = run({ situation: { scene, rules, options: { ...options, perilsOfTheWarp } } }, 200)
  expectShare(risky.byRound[0].lost, 200, 1 / 6)
})

describe('abilities', () => {
  const SURGE = { on: 'attack', optional: true, do: [{ op: 'modify', what: 'test', by: 25 }] }
  const gifted = (...rules) => new D100({ a: hero(25, { talents: [{ name: 'Gift', rules }] }), b: DUMMY })

  test('an optional one is used while it has uses, which every fight has afresh', () => {
    const { byRound } = run(gifted({ ...SURGE, limit: { uses: 1, per: 'fight' } }))
    expectShare(byRound[0].won, FIGHTS, 0.5)
    expectShare(byRound[1].won, FIGHTS, 0.5 * 0.25)
  })

  test('one whose cost cannot be paid is not used', () => {
    expectShare(run(gifted({ ...SURGE, cost: { fate: 1 } })).byRound[0].won, FIGHTS, 0.25)
  })

  test.each([
    ['played', SURGE, []],
    ['prompted', { on: 'attack', do: [{ op: 'prompt' }] }, ['Gift']],
    ['a button', { on: 'action', do: [{ op: 'heal', amount: 1 }] }, ['Gift']],
  ])('one that is %s is named only if it is left out', (_status, rule, named) => {
    expect(textOnly(gifted(rule).fighter('a'))).toEqual(named)
  })
})
