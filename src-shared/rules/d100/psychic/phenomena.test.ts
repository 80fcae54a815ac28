import { describe, expect, it } from 'vitest'
import { checkCard } from '../../testing/invariants'
import { power, Psyker } from '../testing/psyker'
import { perilsOf, phenomenaOf } from './warp-tables'

const HEX = power('Hex', {})
const PUSH = (push) => ({ strength: 'push', push })
const rolled = (card, name) => card.asked(`warp/${name}`).length

describe('psychic.phenomena', () => {
  it.each([
    ['first', 'strength', 'bound', {}, 0],
    ['first', 'strength', 'bound', PUSH(2), 10],
    ['first', 'strength', 'unbound', {}, 20],
    ['first', 'strength', 'unbound', PUSH(4), 40],
    ['second', 'strength', 'bound', {}, 0],
    ['second', 'strength', 'bound', PUSH(3), 10],
    ['second', 'strength', 'unbound', {}, 10],
    ['second', 'strength', 'unbound', PUSH(5), 25],
    ['second', 'strength', 'daemonic', {}, 10],
    ['second', 'strength', 'daemonic', PUSH(4), 40],
    ['second', 'effective', 'bound', {}, 0],
    ['second', 'effective', 'unbound', {}, 10],
    ['second', 'effective', 'unbound', { rating: 8 }, 20],
    ['second', 'effective', 'daemonic', { rating: 7 }, 30],
  ])(
    '%s, %s, %s, %j adds %i, and one more point is past the limit',
    (family, focus, psyker, given, added) => {
      const use = (more) => {
        const bench = new Psyker(HEX, { family, focus })
        bench.edit(({ statBlocks }) => Object.values(statBlocks).forEach((each) => (each.psyker = psyker)))
        return bench.use({ test: 88, phenomena: 1, ...given, ...more })
      }
      const [card, limits] = [use(), ({ warnings }) => warnings.filter((each) => /push/.test(each))]
      expect([card.sums[0] ?? 1, limits(card)]).toEqual([1 + added, []])
      if (given.rating) expect(limits(use({ rating: given.rating + 1 }))).toHaveLength(1)
      if (given.push > 2) expect(limits(use({ push: given.push + 1 }))).toHaveLength(1)
    },
  )

  it.each([
    ['strength', { test: 44 }, 1],
    ['strength', { test: 100 }, 1],
    ['strength', { test: 45 }, 0],
    ['strength', { test: 44, strength: 'fettered' }, 0],
    ['strength', { test: 45, strength: 'push' }, 1],
    ['effective', { test: 44, rating: 5 }, 0],
    ['effective', { test: 45, rating: 5 }, 1],
  ])('%s, %j → %i', (focus, given, times) => {
    expect(rolled(new Psyker(HEX, { focus }).use(given), 'phenomena')).toBe(times)
  })

  it.each([
    ['first', PUSH(2), 66, 1],
    ['first', PUSH(3), 60, 1],
    ['first', PUSH(3), 59, 0],
    ['second', {}, 66, 0],
  ])('%s, bound, %j, die %i → %i Perils', (family, given, phenomena, times) => {
    expect(rolled(new Psyker(HEX, { family }).use({ test: 44, phenomena, ...given }), 'perils')).toBe(times)
  })

  it('second, 68 + 10 → Perils; 20, dice 3 and 4 → no powers for an hour, 7 Corruption', () => {
    const bench = new Psyker(HEX)
    bench.use({ ...PUSH(1), test: 10, phenomena: 68, perils: 20, 'perils/2/amount': [3, 4] })
    expect([bench.fighter('seer').state.corruption, bench.tags('seer').join()]).toEqual([
      7,
      expect.stringContaining('1 hour'),
    ])
    bench.nextRound()
    expect(bench.use({ test: 90 }).warnings).toEqual(['seer cannot use powers now'])
  })

  it.each([
    [44, 1],
    [45, 0],
  ])('a fixed push is by 3, adds nothing, and on %i gives %i Fatigue', (test, fatigue) => {
    const bench = new Psyker(HEX, { family: 'first', push: 'fixed' })
    const card = bench.use({ strength: 'push', test, phenomena: 1 })
    expect([card.needs, card.sums, bench.fighter('seer').state.fatigue]).toEqual([[80], [], fatigue])
  })

  it.each([
    ['first', 0],
    ['second', 1],
  ])('a daemon of the %s family is spared phenomena, and has %i conditions from Perils', (family, count) => {
    const use = (given) => {
      const bench = new Psyker(HEX, { family, seer: { traits: ['Daemonic'] } })
      bench.use({ test: 44, ...given })
      return bench.tags('seer')
    }
    expect(use({ phenomena: family === 'first' ? 64 : 54 })).toEqual([])
    expect(use({ phenomena: 90, perils: 20 })).toHaveLength(count)
  })

  it('a Tyranid takes 1d10 past armour and TB instead', () => {
    const bench = new Psyker(HEX, { seer: { traits: ['Tyranid'], armour: 5 } })
    expect(rolled(bench.use({ test: 44, 'warp/damage': 6 }), 'phenomena')).toBe(0)
    expect(bench.lost('seer')).toBe(6)
  })

  it('turns a harmful power on its psyker when it rebounds, and burns it with a helpful one', () => {
    const given = { test: 11, phenomena: 90, perils: 40, damage: 5 }
    const [harmful, helpful] = [new Psyker('Molten Beam'), new Psyker('Iron Arm')]
    harmful.use({ ...given, how: 'none' })
    helpful.use(given)
    expect([harmful.lost('seer'), harmful.lost('foe'), helpful.lost('seer')]).toEqual([5 + 17 - 3, 0, 10 - 3])
  })

  const TABLES = [
    ...['first', 'rogue_trader', 'second'].map((book) => ['phenomena', book]),
    ...['first', 'rogue_trader', 'deathwatch', 'second', 'dark_heresy_2'].map((book) => ['perils', book]),
  ]
  it.each(TABLES)('applies every row of %s in %s, under its name', (table, book) => {
    const bench = new Psyker(HEX, { [table]: book })
    const rows = (table === 'perils' ? perilsOf : phenomenaOf)(bench.options)
    expect(rows.map(({ min }) => min)).toEqual([1, ...rows.slice(0, -1).map(({ max }) => max + 1)])
    expect(rows.at(-1).max).toBe(100)
    for (const { min, label, effects } of rows) {
      const action = { type: 'attack', who: 'seer-1', target: 'foe-1', weapon: 'w1' }
      const card = bench.preview(action, { test: 88, phenomena: 90, [table]: min })
      checkCard(card)
      expect(card.outcomes.join()).toContain(`seer: ${label.en}`)
      const named = card.steps.findIndex((step) => JSON.stringify(step.text).includes(label.ru))
      // The last step says that the power has failed.
      expect(card.steps.length - named > 2, label.en).toBe(effects.length > 0)
    }
  })
})

describe('psykers’ talents', () => {
  const gifted = (talent, options, seer) =>
    new Psyker(HEX, { seer: { traits: [talent], ...seer }, ...options })

  it.each([
    ['first', 80, ['80', '4']],
    ['second', 20, ['20', '4']],
  ])('talent.favoured-by-the-warp, %s: after %i it picks among %j', (family, phenomena, choices) => {
    const card = gifted('Favored by the Warp', { family }).use({ test: 44, phenomena, 'second-phenomena': 4 })
    expect([card.choices('phenomenon'), card.outcomes]).toEqual([
      choices,
      expect.arrayContaining(['seer: Sounds repeat']),
    ])
  })

  it('talent.favoured-by-the-warp, second: not if the first roll is Perils', () => {
    expect(rolled(gifted('Favoured by the Warp').use({ test: 44, phenomena: 80 }), 'second-phenomena')).toBe(
      0,
    )
  })

  it('talent.warp-conduit, first: a push gains 1 more PR, and −10 to phenomena', () => {
    const card = gifted('Warp Conduit', { family: 'first' }).use({ ...PUSH(1), test: 10, phenomena: 7 })
    expect([card.needs, card.sums]).toEqual([[75], [6, 2]])
  })

  it('talent.warp-conduit, second: Fate buys 1d5 PR, and +30 to phenomena', () => {
    const bench = gifted('Warp Conduit', {}, { fate: 1 })
    const card = bench.use({
      ...PUSH(1),
      'use-warp-conduit-1': true,
      'psy-rating-warp-conduit-0': 3,
      test: 10,
      phenomena: 1,
    })
    expect([card.sums, bench.fighter('seer').state.fateSpent]).toEqual([[8, 41], 1])
  })

  it('talent.warp-lock cancels the roll, for 1d5 damage and its powers', () => {
    const bench = gifted('Warp Lock')
    const card = bench.use({ test: 44, phenomena: 90, 'use-warp-lock-1': true, damage: 4 })
    expect([rolled(card, 'perils'), bench.lost('seer'), bench.tags('seer').length]).toEqual([0, 4, 1])
  })

  it('trait.soul-bound rolls a third d10 for Perils, and drops any one', () => {
    const card = gifted('Soul-Bound').use({ test: 44, phenomena: 90, perils: [9, 10, 3] })
    expect([card.choices('peril'), card.outcomes]).toEqual([
      ['3', '93', '90'],
      expect.arrayContaining(['seer: Mind overwhelmed']),
    ])
  })
})
