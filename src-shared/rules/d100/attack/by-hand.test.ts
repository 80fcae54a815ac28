import { describe, expect, it } from 'vitest'
import { Duel, RIFLE, SWORD } from '../testing/duel'

const HORDE = { magnitude: 30 }
const gift = (...rules) => ({ talents: [{ name: 'Gift', text: 'Its words.', rules }] })
const fieldsOn = ({ steps }) => steps.filter(({ id }) => id?.includes('by-hand/'))

describe('by hand', () => {
  // A die of 9, against armour 2 and TB 3, deals 4.
  it.each([
    [{ 'more-damage': 3 }, 7],
    [{ 'more-penetration': 5 }, 6],
    [{ 'more-hits': 2 }, 12],
    [{ 'more-hits': -1 }, 0],
  ])('%j deals %i', (given, dealt) => {
    const duel = new Duel(RIFLE, { ork: { armour: 2 } })
    duel.strike({ test: 35, ...(dealt > 0 && { how: 'none', damage: 9 }), ...given })
    expect(200 - duel.gauge('ork')).toBe(dealt)
  })

  it('adds dice of damage', () => {
    const rolls = new Duel(RIFLE).hit({ 'more-dice': 2 }).steps.filter(({ sides }) => sides === 10)
    expect(rolls.flatMap(({ dice }) => dice)).toHaveLength(3)
  })

  it('adds Magnitude, which is asked only against a horde', () => {
    expect(new Duel(RIFLE, { ork: HORDE }).dealt({ damage: 9, 'more-magnitude': 4 })).toBe(5)
    expect(new Duel(RIFLE).hit().asked('more-magnitude')).toEqual([])
  })

  it('is asked once for a horde’s volley, and for suppressing fire', () => {
    const volley = new Duel(RIFLE, { kael: HORDE }).hit({ 'more-hits': 1 })
    expect([volley.asked('more-hits').length, volley.hits.length]).toEqual([1, 6])
    const given = { test: 30, how: 'none', 'more-hits': 1 }
    expect(new Duel(RIFLE).manoeuvre('suppress', 'kael', given, 'ork').hits).toHaveLength(2)
  })

  it('is folded away unless a prompt is on the card', () => {
    const duel = new Duel(RIFLE, { kael: gift({ on: 'hit', do: [{ op: 'prompt' }] }) })
    const folded = (card) => fieldsOn(card).map(({ rare }) => rare)
    expect(folded(duel.strike({ test: 90 }))).toEqual([true, true, true, true])
    expect(folded(duel.hit())).toEqual([false, false, false, false])
  })
})

it('an ability is offered and paid for once, however many strikes and targets an attack has', () => {
  const rule = { on: 'attack', cost: { fatigue: 1 }, do: [{ op: 'modify', what: 'test', by: 15 }] }
  const duel = new Duel(SWORD, { kael: { ...HORDE, ...gift(rule) }, others: { grot: {} } })
  const card = duel.strike({ 'at/grot-1/adjacent': true, 'use-gift-1': true, test: 90 })
  expect(card.asked('use-gift-1')).toHaveLength(1)
  expect(duel.fighter('kael').state.fatigue).toBe(1)
  expect(card.needs).toEqual([55, 55])
})
