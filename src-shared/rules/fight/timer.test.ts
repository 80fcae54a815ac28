import { describe, expect, it } from 'vitest'
import { translate } from '../../locales/translate'
import { Bench } from '../d100/testing/bench'
import { sayDuration } from './timer'

function blindedOnTurnOfC(span, length) {
  const bench = new Bench({ a: {}, b: { player: true }, c: {} })
  bench.next()
  bench.next()
  bench.ruling('condition', 'b', { condition: 'blinded', span, ...(length && { length }) })
  return bench
}

const isBlind = (bench) => bench.tags('b').length > 0

describe('table.timers', () => {
  it('B, blinded until its next turn starts, is blind on the turn of A and not on its own', () => {
    const bench = blindedOnTurnOfC('next-turn')
    bench.next()
    const { scene } = bench
    expect([bench.acting, isBlind(bench)]).toEqual(['a', true])
    bench.next()
    expect([bench.acting, isBlind(bench)]).toEqual(['b', false])
    bench.scene = scene
    expect(isBlind(bench)).toBe(true)
  })

  it('a round lasts through the holder’s next turn', () => {
    const bench = blindedOnTurnOfC('round')
    expect([1, 2, 3].map(() => bench.next() && isBlind(bench))).toEqual([true, true, false])
  })

  it.each([
    ['round', 3, 'round', 1, 'Blinded · 3 rounds'],
    ['round', 1, 'minute', 2, 'Blinded · 2 min'],
    ['hour', 2, 'fight', 0, 'Blinded · 2 hours'],
    ['fight', 0, 'round', 9, 'Blinded'],
  ])('of %s (%i) and %s (%i) the longer holds: %s', (first, firstLength, span, length, tag) => {
    const bench = blindedOnTurnOfC(first, firstLength)
    bench.ruling('condition', 'b', { condition: 'blinded', span, ...(length && { length }) })
    expect(bench.tags('b')).toEqual([tag])
  })

  it.each([
    ['next-turn', false],
    ['round', false],
    ['fight', false],
    ['minute', true],
    ['cure', true],
  ])('a timer of the kind “%s” outlasts the fight: %s', (span, lasts) => {
    const bench = blindedOnTurnOfC(span)
    bench.play({ type: 'end-fight' })
    expect([isBlind(bench), isBlind(bench.leaveFight())]).toEqual([lasts, lasts])
  })

  it('a minute that runs out with the fight’s last round ends with it', () => {
    const bench = blindedOnTurnOfC('minute')
    bench.play({ type: 'wait' }, { amount: 11, unit: 'round' })
    bench.play({ type: 'end-fight' })
    expect(isBlind(bench)).toBe(false)
  })

  it('a minute that ran out while its holder was elsewhere ends as it joins', () => {
    const bench = blindedOnTurnOfC('minute')
    bench.play({ type: 'remove', who: 'b-1' })
    bench.play({ type: 'wait' }, { amount: 2 })
    bench.play({ type: 'add-characters', id: 'b', characters: ['b'] })
    expect(isBlind(bench)).toBe(false)
  })
})

describe('a duration', () => {
  it.each([
    [5, '1 round'],
    [60, '1 min'],
    [65, '13 rounds'],
    [5_400, '90 min'],
    [86_400, '1 day'],
    [1_209_600, '2 weeks'],
    [20 * 86_400, '20 days'],
    [50 * 3_600, '2 days 2 hours'],
    [150 * 60, '2 hours 30 min'],
    [3 * 3_600 - 5, '3 hours'],
  ])('of %i seconds reads “%s”', (seconds, words) =>
    expect(translate('en', sayDuration(seconds))).toBe(words),
  )
})
