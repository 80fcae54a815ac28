import { describe, expect, it } from 'vitest'
import { Bench, creature } from './testing/bench'
import { Duel, SWORD } from './testing/duel'

const START = { type: 'start-fight' }

function add(name, count = 1) {
  return { type: 'add-creatures', id: name, creature: creature(name), count, side: 'foes' }
}

/** Who acts, from the present turn on. */
function turns(bench, count) {
  return Array.from({ length: count }, () => {
    const { acting } = bench
    bench.next()
    return acting
  }).join(' ')
}

describe('d100.initiative', () => {
  it('is 1d10 + Agility Bonus, highest first, rolled once', () => {
    const bench = new Bench({ a: { ag: 25 }, b: { ag: 45 }, c: { ag: 30, unnatural: { ag: { times: 2 } } } })
    const card = bench.unstart().play(START, { 'a-1/roll': 7, 'b-1/roll': 6, 'c-1/roll': 5 })
    expect(card.sums).toEqual([9, 10, 11])
    expect(turns(bench, 6)).toBe('c b a c b a')
  })

  it.each([
    [true, 1],
    [false, 3],
  ])('with sharing %s, three like enemies make %i rolls', (share, rolls) => {
    const bench = new Bench({ kael: { player: true } }).unstart()
    bench.play(add('ork', 3))
    expect(bench.play(START, { share }).asked('roll')).toHaveLength(1 + rolls)
  })

  it('gives a tie to the higher Agility', () => {
    const bench = new Bench({ a: { ag: 31 }, b: { ag: 38 } }).unstart()
    bench.play(START, { roll: 5 })
    expect(bench.order).toEqual(['b', 'a'])
  })

  it.each([
    [{ a: 9, b: 2 }, ['late', 'early']],
    [{ a: 2, b: 9 }, ['early', 'late']],
    [{ a: 4, b: 4, 'again/a': 9, 'again/b': 2 }, ['late', 'early']],
  ])('settles equal Agility by a roll-off: %j', (dice, order) => {
    const bench = new Bench({ early: {}, late: {} }).unstart()
    bench.play(START, { roll: 5, ...dice })
    expect(bench.order).toEqual(order)
  })

  it.each([
    ['the next moves down', { type: 'move-down', who: 'c-1' }, {}, 'b d c a b d c'],
    ['one who has acted moves down', { type: 'move-down', who: 'a-1' }, {}, 'b c d b a c d'],
    ['one who has not acted moves up', { type: 'move-up', who: 'c-1' }, {}, 'b c d a c b d'],
    ['the actor delays', { type: 'delay', who: 'b-1' }, { after: 'd-1' }, 'c d b a c d b'],
    ['the actor is removed', { type: 'remove', who: 'b-1' }, {}, 'c d a c d a c'],
    ['one who has acted is removed', { type: 'remove', who: 'a-1' }, {}, 'b c d b c d b'],
    ['a slow one arrives', add('e'), { roll: 1 }, 'b c d e a b c'],
    ['a number is typed', { type: 'ruling', id: 'adjust', who: 'a-1' }, { initiative: 1 }, 'b c d b c d a'],
  ])('nobody loses or gains a turn when %s', (_what, action, given, expected) => {
    const bench = new Bench({ a: {}, b: {}, c: {}, d: {} })
    bench.next()
    bench.play(action, given)
    expect(turns(bench, 7)).toBe(expected)
  })
})

describe('d100.surprise', () => {
  function ambush() {
    const duel = new Duel(SWORD).unstart()
    duel.play(START, { 'kael-1/roll': 9, 'ork-1/roll': 1, surprised: ['ork-1'] })
    return duel
  }

  it('gives attackers +30, and the surprised no Reaction', () => {
    expect(ambush().strike({ test: 35 }).needs).toEqual([80])
  })

  it('costs the first turn, and no more', () => {
    const duel = ambush()
    expect(duel.next().warnings).toEqual(['ork loses the turn: Surprised'])
    duel.next()
    expect(duel.needs()).toEqual([50])
    expect(duel.next().warnings).toEqual([])
  })

  it('costs its first turn to one who arrives too late for this round', () => {
    const bench = new Bench({ kael: {} })
    bench.ruling('adjust', 'kael', { initiative: 2 })
    bench.play(add('ork'), { roll: 9, surprised: ['ork-1'] })
    expect(bench.next().warnings).toEqual(['ork loses the turn: Surprised'])
    bench.next()
    expect(bench.next().warnings).toEqual([])
  })
})
