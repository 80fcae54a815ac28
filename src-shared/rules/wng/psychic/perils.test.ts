import { describe, expect, it } from 'vitest'
import { conditionsOn, odds, strike } from '../attack/testing/duel'
import { dnOfTest, dnToHit } from '../testing/moves'
import { harmOf, psyker } from './testing/psyker'

const rowOn = (card) => card.outcomes.find((text) => text.startsWith('Perils'))

/** A failed Smite that brings one result. Every amount that is rolled shows 1s, and every test fails. */
function suffer(result) {
  const frail = { resolve: 2, shock: 30 }
  const bench = psyker('Smite', { vex: frail, ork: frail })
  const tens = Math.min(6, Math.floor(result / 10))
  const roll = { wrath: 1, pool: 2, d66: [tens, result % 10], modifier: result - (result % 10) - 10 * tens }
  const action = { type: 'attack', who: 'vex-1', target: 'ork-1', weapon: 'w1' }
  const given = { ...roll }
  for (;;) {
    const { steps } = bench.preview(action, given)
    const open = steps.find(({ kind, id }) => kind === 'roll' && /^perils\/\d/.test(id) && !(id in given))
    if (!open) return { bench, card: bench.play(action, given) }
    given[open.id] = open.id.endsWith('amount') ? 1 : 2
  }
}

describe('wng.psychic-perils', () => {
  it('Wrath dice 1 1 1 and a d66 of 43 are 63', () => {
    const bench = psyker('Smite', {}, { transcendent: 'flat' })
    const card = strike(bench, { level: 'transcendent', wrath: 1, d66: [4, 3] })
    expect(rowOn(card)).toBe('Perils of the Warp 63 (Charged ground)')
  })

  it('each roll for one of those caught says whose it is', () => {
    const action = { type: 'attack', who: 'vex-1', target: 'ork-1', weapon: 'w1' }
    const { steps } = psyker('Smite').preview(action, { wrath: 1, pool: 2, d66: [4, 1] })
    const rolls = steps.filter(({ kind, id }) => kind === 'roll' && /^perils.*amount$/.test(id))
    expect(rolls.map(({ text }) => text.params.who.toLowerCase())).toEqual(['vex', 'ork'])
  })

  it('Aeldari read 2 and 5 as 52', () => {
    const card = strike(psyker('Smite', { vex: { keywords: ['Aeldari'] } }), { wrath: 1, d66: [2, 5] })
    expect(rowOn(card)).toMatch('52')
  })

  it('Asuryani reroll one Wrath 1', () => {
    const bench = psyker('Smite', { vex: { keywords: ['Asuryani'] } })
    expect(rowOn(strike(bench, { wrath: 1, 'asuryani/wrath': 3 }))).toBeUndefined()
  })

  it('above 106 is 106, and a pass stays a pass', () => {
    const bench = psyker('Smite')
    const card = strike(bench, { wrath: 1, pool: 4, amount: 1, d66: 6, modifier: 90, caught: [] })
    expect([rowOn(card), harmOf(bench).wounds]).toEqual(['Perils of the Warp 106 (Power detonates)', 1])
  })

  // Wounds, Shock, Corruption and conditions, for the psyker and then for a bystander.
  const NOTHING = [0, 0, 0]
  const both = (...effects) => [effects, effects]
  it.each([
    [11, NOTHING, NOTHING],
    [13, NOTHING, NOTHING],
    [15, ...both(0, 0, 0, 'bonus')],
    [21, ...both(0, 0, 3, 'vulnerable 2')],
    [23, ...both(0, 0, 0, 'fear 3')],
    [25, ...both(0, 0, 0, 'fear 3')],
    [31, ...both(0, 0, 0, 'hindered 1')],
    [33, ...both(0, 0, 0, 'hindered 2')],
    [35, ...both(0, 1, 0)],
    [43, ...both(0, 0, 0, 'bonus')],
    [45, ...both(0, 1, 0, 'prone')],
    [51, ...both(0, 1, 0)],
    [53, [0, 1, 0, 'staggered'], NOTHING],
    [55, [0, 3, 0], NOTHING],
    [61, [0, 0, 0, 'hindered 2', 'warp-surge 1'], [0, 0, 0, 'hindered 2']],
    [63, [0, 1, 0, 'warp-surge 1'], [0, 1, 0]],
    [65, [0, 1, 0, 'warp-storm'], [0, 1, 0]],
    [71, [0, 1, 0, 'restrained'], NOTHING],
    [73, [0, 2, 0, 'bonus'], NOTHING],
    [75, ...both(1, 0, 1)],
    [81, ...both(1, 0, 0, 'bonus')],
    [83, NOTHING, NOTHING],
    [85, ...both(0, 0, 0, 'fear 5', 'staggered')],
    [91, NOTHING, NOTHING],
    [93, [0, 1, 2, 'prone'], NOTHING],
    [95, ...both(0, 0, 0, 'fear 7')],
    [101, ...both(0, 0, 7)],
    [103, ...both(0, 0, 0, 'frenzied')],
    [105, [2, 0, 1], [1, 0, 0, 'blinded']],
  ])('row %i leaves %j and %j', (result, ...expected) => {
    const { bench } = suffer(result)
    const left = ['vex', 'ork'].map((name) => {
      const { wounds, shock, corruption = 0 } = bench.fighter(name).state
      return [wounds, shock, corruption, ...conditionsOn(bench, name)]
    })
    expect(left).toEqual(expected)
  })

  it.each([
    [
      15,
      'hinders sight alone',
      ({ bench }) => [dnToHit(bench, 'vex', 'ork'), dnOfTest(bench, 'vex')],
      [5, 3],
    ],
    [63, 'adds a Wrath die', ({ bench }) => odds(strike(bench, { wrath: 2 })).dice, 8],
    [
      65,
      'rerolls a Wrath 3',
      ({ bench }) => rowOn(strike(bench, { wrath: 3, 'storm/wrath': 1, d66: 1 })),
      'Perils of the Warp 11 (Lamps blink)',
    ],
    [73, 'is +2 DN', ({ bench }) => dnOfTest(bench, 'vex'), 5],
    [81, 'is −1 Agility', ({ bench }) => odds(bench.ruling('test', 'ork', { what: 'agility' })).dice, 2],
    [
      83,
      'tells of its daemon',
      ({ card }) => card.outcomes.some((text) => text.includes('A daemon appears')),
      true,
    ],
    [91, 'is +1 Ruin', ({ bench }) => bench.pool('ruin'), 2],
  ])('row %i %s', (result, _, read, expected) => {
    expect(read(suffer(result))).toEqual(expected)
  })
})
