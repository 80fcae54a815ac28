import { describe, expect, it } from 'vitest'
import { Bench } from '../testing/bench'
import { stateOf } from '../wounds/testing/gm'

function gain(track, from, to, { given, marine, traits } = {}) {
  const bench = new Bench({ kael: { player: true, wp: 35, traits } }).set('kael', { [track]: from, marine })
  const card = bench.ruling(track, 'kael', { points: to - from, ...given })
  return Object.assign(card, { bench, said: card.outcomes.join('\n') })
}

describe('d100.insanity', () => {
  it.each([
    [8, 12, [45], undefined],
    [12, 19, [], undefined],
    [38, 41, [35], 'a minor disorder'],
    [59, 60, [25], 'a severe disorder'],
    [79, 80, [15], 'an acute disorder'],
    [95, 100, [], 'leaves play'],
  ])('from %i to %i, Willpower 35 tests at %j', (from, to, needs, news) => {
    const card = gain('insanity', from, to)
    expect(card.needs).toEqual(needs)
    expect(card.said.match(/an? \w+ disorder|leaves play/)?.[0]).toBe(news)
  })

  it.each([
    [8, 12, 35, undefined],
    [29, 31, 25, 'stage 1'],
    [59, 61, 15, 'stage 2'],
    [89, 91, 5, 'stage 3'],
  ])('a Space Marine from %i to %i tests at %i', (from, to, need, news) => {
    const card = gain('insanity', from, to, { marine: true })
    expect([card.needs, card.said.match(/stage \d|disorder/)?.[0]]).toEqual([[need], news])
  })

  it('a failure rolls for Trauma, with 10 for each degree', () => {
    expect(gain('insanity', 8, 12, { given: { test: 67, roll: 40 } }).said).toContain('look up 60')
  })

  it('the test can be declined, and the points outlast the fight', () => {
    const { needs, bench } = gain('insanity', 8, 12, { given: { now: false } })
    bench.play({ type: 'end-fight' })
    expect([needs, stateOf(bench.leaveFight()).insanity]).toEqual([[], 12])
  })

  it.each([
    ['From Beyond', {}, 0],
    ['Jaded', {}, 0],
    ['Jaded', { 'test-if-jaded-of-the-warp': true }, 3],
  ])('%s, with %j, gains %i of 3', (trait, given, points) => {
    expect(stateOf(gain('insanity', 0, 3, { traits: [trait], given }).bench).insanity).toBe(points)
  })
})

it.each(['insanity', 'corruption'])('d100.%s can come from an ability', (op) => {
  const talents = [{ name: 'Whispers', rules: [{ on: 'turn-start', do: [{ op, amount: 3 }] }] }]
  const bench = new Bench({ foe: {}, kael: { player: true, talents } })
  bench.next()
  expect(stateOf(bench)[op]).toBe(3)
})

describe('d100.corruption', () => {
  it.each([
    [8, 12, [35], false],
    [28, 31, [25], true],
    [31, 39, [], false],
    [5, 25, [35, 35], false],
    [59, 61, [15], true],
    [89, 91, [5], true],
  ])('from %i to %i, Willpower 35 tests at %j', (from, to, needs, mutates) => {
    const card = gain('corruption', from, to)
    expect([card.needs, card.said.includes('mutation test')]).toEqual([needs, mutates])
    expect(stateOf(card.bench.leaveFight()).corruption).toBe(to)
  })

  it.each([
    [35, false],
    [36, true],
  ])('a roll of %i is a Malignancy: %s', (test, fails) => {
    expect(gain('corruption', 8, 12, { given: { test } }).said.includes('gains a Malignancy')).toBe(fails)
  })

  it('for a Space Marine only 100 counts', () => {
    expect(gain('corruption', 28, 31, { marine: true }).outcomes).toHaveLength(1)
    expect(gain('corruption', 99, 100, { marine: true }).said).toContain('leaves play')
  })
})
