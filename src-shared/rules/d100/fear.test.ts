import { describe, expect, it } from 'vitest'
import { Bench } from './testing/bench'

function facing(rating, options) {
  const party = { kael: { player: true, wp: 35 }, brand: { player: true, traits: ['Fearless'] } }
  return new Bench({ ...party, daemon: { traits: [`Fear (${rating})`] } }, options)
}

describe('d100.fear', () => {
  it.each([
    [1, 35],
    [2, 25],
    [3, 15],
    [4, 5],
  ])('Fear (%i) has Willpower 35 test at %i, and the Fearless not at all', (rating, need) => {
    expect(facing(rating).ruling('fear', 'daemon').needs).toEqual([need])
  })

  it('is offered once a fight', () => {
    const bench = facing(3)
    expect(bench.comingUp()).toEqual(['daemon causes Fear (3): a test is due.'])
    bench.ruling('fear', 'daemon', { test: 1 })
    expect(bench.tags('kael')).toEqual([])
    expect(bench.comingUp()).toEqual([])
    expect(bench.ruling('fear', 'daemon').needs).toEqual([])
  })

  it.each([
    ['first', 70],
    ['second', 80],
  ])('in the %s family, a failure by 32 and a roll of 40 is %i on the Shock table', (family, shock) => {
    const bench = facing(3, { family })
    bench.ruling('fear', 'daemon', { test: 47, shock: 40 })
    expect(bench.tags('kael')).toEqual([`Shock table: ${shock}`])
  })
})
