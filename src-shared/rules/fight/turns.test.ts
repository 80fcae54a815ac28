import { describe, expect, it } from 'vitest'
import { countTo } from '../../lists'
import { Bench, creature } from '../d100/testing/bench'

/** A, B and C at initiative 18, 12 and 7, with B acting. */
function onTurnOfB() {
  const bench = new Bench({ a: { wounds: 50 }, b: { wounds: 50 }, c: { wounds: 50 } })
  for (const [name, initiative] of [
    ['c', 7],
    ['b', 12],
    ['a', 18],
  ])
    bench.ruling('adjust', name, { initiative })
  bench.next()
  return bench
}

/** The next turns, each as its round and its actor. */
const turns = (bench, count) =>
  countTo(count)
    .map(() => bench.next() && `${bench.round}${bench.acting}`)
    .join(' ')

const arrive = (bench, initiative) =>
  bench.play(
    { type: 'add-creatures', id: 'd', creature: creature('d', { ag: 50 }), count: 1, side: 'foes' },
    { roll: initiative - 5 },
  )

describe('table.late-arrival', () => {
  it('D at 15 joins on the turn of B: B still acts, C is next, and D first acts next round', () => {
    const bench = onTurnOfB()
    arrive(bench, 15)
    expect([bench.order, bench.acting]).toEqual([['a', 'd', 'b', 'c'], 'b'])
    expect(turns(bench, 4)).toBe('1c 2a 2d 2b')
  })

  it('one who lands below the actor acts this round', () => {
    const bench = onTurnOfB()
    arrive(bench, 9)
    expect(turns(bench, 3)).toBe('1d 1c 2a')
  })

  it('one who joins a fight in which nobody is left acts at the next turn', () => {
    const bench = onTurnOfB()
    for (const who of ['a-1', 'b-1', 'c-1']) bench.play({ type: 'remove', who })
    arrive(bench, 9)
    bench.next()
    expect(bench.acting).toBe('d')
  })
})

describe('table.remove-earlier', () => {
  it.each([
    ['a', 'b', '1c 2b'],
    ['b', 'c', '2a 2c'],
    ['c', 'b', '2a 2b'],
  ])('removing %s on the turn of B leaves %s acting, and then %s', (name, acting, next) => {
    const bench = onTurnOfB()
    bench.play({ type: 'remove', who: `${name}-1` })
    expect([bench.acting, turns(bench, 2)]).toEqual([acting, next])
  })

  it('passes over the dead', () => {
    const bench = onTurnOfB()
    bench.ruling('damage', 'c', { amount: 99 })
    expect(turns(bench, 3)).toBe('2a 2b 3a')
  })
})

describe('table.edit-initiative', () => {
  it.each([30, 13, 1])(
    'setting C to %i while burning B acts deals no damage and moves no timer',
    (initiative) => {
      const bench = onTurnOfB()
      bench.ruling('hazard', 'b', { hazard: 'burning' })
      bench.ruling('condition', 'b', { who: ['a-1', 'b-1', 'c-1'], length: 2 })
      const rows = () => ['a', 'b', 'c'].map((name) => [bench.gauge(name), bench.tags(name)])
      const before = rows()
      bench.ruling('adjust', 'c', { initiative })
      expect([rows(), bench.acting, turns(bench, 1)]).toEqual([before, 'b', '1c'])
    },
  )

  it('gives no second turn to one who has acted', () => {
    const bench = onTurnOfB()
    bench.ruling('adjust', 'a', { initiative: 1 })
    expect(turns(bench, 4)).toBe('1c 2b 2c 2a')
  })
})

describe('table.ties', () => {
  it('a swap of two tied combatants survives a new round, an arrival and a restart', () => {
    const bench = onTurnOfB()
    bench.ruling('adjust', 'c', { initiative: 12 })
    bench.play({ type: 'move-up', who: 'c-1' })
    expect(turns(bench, 4)).toBe('1c 2a 2c 2b')
    arrive(bench, 12)
    bench.scene = JSON.parse(JSON.stringify(bench.scene))
    expect(bench.order).toEqual(['a', 'd', 'c', 'b'])
  })

  it('keeps the order through any number of swaps in one gap', () => {
    const bench = onTurnOfB()
    for (const n of countTo(201)) bench.play({ type: 'move-up', who: n % 2 ? 'c-1' : 'b-1' })
    expect(bench.order).toEqual(['a', 'c', 'b'])
  })
})

describe('delaying', () => {
  const delay = (bench, given) => bench.play({ type: 'delay', who: 'b-1' }, given)

  it('hands the turn on, and keeps the new place', () => {
    const bench = onTurnOfB()
    delay(bench)
    expect([bench.acting, turns(bench, 4)]).toEqual(['c', '1b 2a 2c 2b'])
  })

  it('only warns the last in the round', () => {
    const bench = onTurnOfB()
    bench.next()
    expect(bench.play({ type: 'delay', who: 'c-1' }).outcomes).toEqual([
      'Nobody else has yet to act this round',
    ])
    expect(bench.acting).toBe('c')
  })

  it('does not start the turn twice', () => {
    const bench = onTurnOfB()
    bench.ruling('hazard', 'b', { hazard: 'burning' })
    delay(bench)
    expect(bench.next().asked('damage')).toEqual([])
  })

  it('neither shortens nor lengthens a timer', () => {
    const bench = onTurnOfB()
    bench.ruling('condition', 'b', { condition: 'blinded', span: 'round' })
    turns(bench, 3)
    delay(bench)
    expect(bench.tags('b')).toEqual(['Blinded · 1 round'])
    expect([turns(bench, 1), bench.tags('b')]).toEqual(['2b', ['Blinded · 1 round']])
    expect([turns(bench, 1), bench.tags('b')]).toEqual(['3a', []])
  })

  it('a round’s Stun that comes meanwhile costs the delayed turn, and not the next as well', () => {
    const bench = onTurnOfB()
    delay(bench)
    bench.ruling('condition', 'b', { condition: 'stunned' })
    expect([turns(bench, 2), bench.tags('b')]).toEqual(['1b 2a', []])
  })
})

describe('waiting', () => {
  it('stops on the turn where it began, and the fight’s end moves the clock by its rounds', () => {
    const bench = onTurnOfB()
    bench.play({ type: 'wait' }, { amount: 1, unit: 'minute' })
    expect([bench.round, bench.acting]).toEqual([13, 'b'])
    bench.play({ type: 'end-fight' })
    expect(bench.scene.world.clock).toBe(65)
  })
})
