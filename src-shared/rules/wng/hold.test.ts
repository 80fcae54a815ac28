import { describe, expect, it } from 'vitest'
import { conditions, give, icons, lift, opposed, skirmish, spent, turns } from './testing/moves'

function holding(options) {
  const bench = skirmish(options)
  bench.manoeuvre('hold', 'a')
  return bench
}

describe('wng.hold', () => {
  it.each([
    ['a win acts at once', 2, 'a', '1x 1b 1y 1c 2a'],
    ['a tie is a win', 1, 'a', '1x 1b 1y 1c 2a'],
    ['a loss acts straight after', 0, 'x', '1a 1y 1b 1c 2a'],
  ])('in the opposed Initiative test, %s', (_, mine, acting, rest) => {
    const bench = holding()
    bench.ruling('interrupt', 'a', opposed(mine, 1))
    expect([bench.acting, turns(bench, 5)]).toEqual([acting, rest])
  })

  it('ends with the round', () => {
    const bench = holding()
    expect([turns(bench, 3), conditions(bench, 'a')]).toEqual(['1b 1y 1c', ['holding']])
    expect([turns(bench, 1), conditions(bench, 'a')]).toEqual(['2a', []])
  })

  it('an interrupted turn goes on with the tokens that it had, and does not start twice', () => {
    const bench = holding()
    bench.manoeuvre('move', 'x')
    give(bench, 'x', 'burning')
    bench.ruling('interrupt', 'a', opposed(2, 0))
    expect([bench.next().asked('amount'), spent(bench, 'x')]).toEqual([[], ['movement']])
  })

  it.each([
    ['wins', 2, 'b', '1y 1c'],
    ['loses', 0, 'y', '1b 1c'],
  ])('one who %s against an interrupter acts before the first turn goes on', (_, mine, acting, rest) => {
    const bench = skirmish()
    bench.manoeuvre('hold', 'a', { who: 'y-1' })
    bench.manoeuvre('hold', 'y')
    bench.manoeuvre('hold', 'b')
    bench.next()
    bench.ruling('interrupt', 'y', opposed(2, 0))
    bench.ruling('interrupt', 'b', opposed(mine, 1))
    expect([bench.acting, turns(bench, 2)]).toEqual([acting, rest])
  })

  it('after an interrupter and a Seize, the interrupted turn goes on and the sides alternate', () => {
    const bench = holding()
    bench.ruling('interrupt', 'a', opposed(2, 0))
    bench.command('seize')
    expect([bench.acting, turns(bench, 3)]).toEqual(['b', '1x 1c 1y'])
  })

  it.each([
    ['used', (bench) => bench.ruling('interrupt', 'a', opposed(2, 0))],
    ['never used', () => {}],
    ['lifted by hand', (bench) => lift(bench, 'a', 'holding')],
    ['spent to Deny', (bench) => bench.ruling('deny', 'a', icons(0))],
  ])('a hold that is %s is one turn for timers and for Bleeding', (_, use) => {
    const bench = skirmish()
    give(bench, 'a', 'bleeding')
    give(bench, 'a', 'staggered')
    bench.manoeuvre('hold', 'a')
    use(bench)
    while (bench.round === 1) bench.next()
    expect([bench.gauge('a'), conditions(bench, 'a')]).toEqual([4, ['bleeding', 'staggered']])
    bench.next()
    expect(conditions(bench, 'a')).toEqual(['bleeding'])
  })
})

describe('wng.deny', () => {
  it('a holding psyker Denies within 50 m with no opposed test, at DN 2 + the power’s DN + its shifts', () => {
    const bench = holding()
    const card = bench.ruling('deny', 'a', { power: 4, potency: 1, ...icons(4) })
    expect([card.needs, card.asked('opponent/pool'), conditions(bench, 'a')]).toEqual([[7], [], []])
    expect(card.outcomes).toEqual(
      expect.arrayContaining(['The witch must be within 50 m', 'The power is not Denied']),
    )
    expect(turns(bench, 4)).toBe('1b 1y 1c 2a')
  })

  it('a pass Denies the power, and takes the turn that the psyker had yet to take', () => {
    const bench = skirmish()
    expect(bench.ruling('deny', 'b', { power: 2, ...icons(4) }).outcomes).toContain('The power is Denied')
    expect(turns(bench, 4)).toBe('1x 1c 1y 2a')
  })

  it.each([
    ['source', []],
    ['rulebook', ['a has acted already, and may not Deny']],
  ])('having acted, it gives up its next turn, and the %s warns %j', (deny, warnings) => {
    const bench = skirmish({ deny })
    bench.next()
    expect(bench.ruling('deny', 'a', icons(0)).warnings).toEqual(warnings)
    expect(turns(bench, 8)).toBe('1b 1y 1c 2b 2x 2c 2y 3a')
  })

  it('a turn that is given up still bleeds, and still runs its timers down', () => {
    const bench = skirmish()
    give(bench, 'b', 'bleeding')
    give(bench, 'b', 'hindered')
    bench.ruling('deny', 'b', icons(0))
    turns(bench, 4)
    expect([bench.gauge('b'), conditions(bench, 'b')]).toEqual([4, ['bleeding']])
  })

  it('an interrupted threat that Denies does not open the next round', () => {
    const bench = holding().edit(({ statBlocks }) => statBlocks.x.keywords.push('Psyker'))
    bench.ruling('interrupt', 'a', opposed(2, 0))
    bench.ruling('deny', 'x', icons(0))
    expect(turns(bench, 4)).toBe('1y 1b 1c 2a')
  })
})
