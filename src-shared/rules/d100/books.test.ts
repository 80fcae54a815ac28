import { describe, expect, it } from 'vitest'
import { withBook } from './books'
import { characteristic, toughnessBonus } from './characteristics'
import { DEFAULT_OPTIONS, optionsSchema } from './options'
import { Bench } from './testing/bench'
import { party, rest, stateOf, target } from './wounds/testing/gm'

describe('d100.book', () => {
  const NAMES =
    'family degrees unnatural fatigue degreeDie cohesion focus push criticals shock phenomena perils'.split(
      ' ',
    )

  it.each([
    ['dark-heresy', 'first tens-between down penalty off off threshold chosen first family first first'],
    [
      'rogue-trader',
      'first tens-between down penalty on off strength chosen first family rogue_trader rogue_trader',
    ],
    [
      'deathwatch',
      'first tens-between down penalty on on strength fixed first second rogue_trader deathwatch',
    ],
    ['black-crusade', 'second tens-between down penalty on off strength chosen second second second second'],
    ['only-war', 'second tens-between down penalty on off strength chosen second second second second'],
    [
      'dark-heresy-2',
      'second tens-digits up halving on off effective chosen second second second dark_heresy_2',
    ],
  ])('%s sets its column, and no other option', (book, column) => {
    const readings = Object.fromEntries(column.split(' ').map((value, index) => [NAMES[index], value]))
    const before = withBook({ ...DEFAULT_OPTIONS, smallHorde: 'flat' }, 'dark-heresy-2')
    expect(withBook(before, book)).toEqual({ ...DEFAULT_OPTIONS, smallHorde: 'flat', ...readings, book })
  })

  it('a campaign with no book keeps its settings', () => {
    const old = Object.entries(DEFAULT_OPTIONS).filter(([name]) => !NAMES.includes(name))
    const options = optionsSchema.parse({
      ...Object.fromEntries(old),
      family: 'second',
      degrees: 'tens-digits',
    })
    expect(options).toMatchObject({
      degrees: 'tens-digits',
      unnatural: 'down',
      fatigue: 'penalty',
      criticals: 'first',
    })
    expect(options.book).toBeUndefined()
  })
})

describe('d100.dh2-unnatural', () => {
  const outcome = (plus, unnatural, test) =>
    new Bench({ a: { s: 45, unnatural: { s: { plus } } } }, { family: 'second', unnatural }).ruling(
      'test',
      'a',
      { what: 's', test },
    ).outcomes[0]

  it.each([
    [3, 3, 4],
    [1, 2, 3],
    [4, 4, 4],
  ])('Strength 45 +%i and a roll of 32 is %i degrees, or %i', (plus, down, up) => {
    expect([outcome(plus, 'down', 32), outcome(plus, 'up', 32)]).toEqual(
      [down, up].map((n) => `Passed, ${n} degrees`),
    )
  })

  it('a failure gains nothing', () => expect(outcome(3, 'up', 50)).toBe('Failed, 1 degree'))
})

describe('d100.dh2-fatigue', () => {
  function tired(levels, fatigue = 'halving') {
    const bench = party({ t: 35, wp: 42, ag: 29 }, { fatigue })
    bench.ruling('adjust', 'kael', { fatigue: levels })
    return bench
  }

  it.each([
    [2, [29, 35, 42], 3],
    [3, [15, 35, 42], 3],
    [4, [15, 18, 42], 1],
  ])('%i levels leave Agility, Toughness and Willpower at %j', (levels, values, soak) => {
    const bench = tired(levels)
    const kael = bench.fighter('kael')
    expect(['ag', 't', 'wp'].map((key) => characteristic(kael, key))).toEqual(values)
    expect([toughnessBonus(kael), target(bench, 'wp')]).toEqual([soak, 42])
  })

  it.each([
    [7, [], false],
    [8, ['Unconscious · 7 min'], false],
    [14, ['Unconscious · 7 min'], false],
    [15, [], true],
  ])('with a threshold of 7, %i levels leave %j', (levels, tags, dead) => {
    const bench = tired(levels)
    expect([bench.tags('kael').slice(1), stateOf(bench).dead]).toEqual([tags, dead])
  })

  it('it wakes with as many levels as its Toughness Bonus before halving', () => {
    const bench = tired(8)
    rest(bench, 7, 'minute')
    expect(bench.tags('kael')).toEqual(['Fatigue 3'])
  })

  it('without the Option, Fatigue is −10 and nothing is halved', () => {
    expect(target(tired(3, 'penalty'), 'ag')).toBe(19)
  })
})
