import { describe, expect, it } from 'vitest'
import { Bench } from '../testing/bench'
import { RIFLE } from '../testing/duel'

/** A horde that started at 40 with Willpower 40, and loses Magnitude in the turn before its own. */
function afterLoss(from, to, { traits = [], ...options } = {}) {
  const rabble = { magnitude: 40, wp: 40, traits, weapons: [RIFLE] }
  const bench = new Bench({ kael: { player: true, wounds: 200 }, rabble }, options)
  bench.ruling('adjust', 'rabble', { gauge: from })
  bench.ruling('damage', 'rabble', { amount: from - to })
  return bench
}

/** The start of the horde's turn after this one. */
function roundLater(bench, given) {
  bench.next()
  return bench.next(given)
}

describe('horde.panic', () => {
  it.each([
    [40, 31, [], []],
    [40, 30, [40], [40]],
    [30, 20, [40], [40]],
    [29, 19, [30], [30]],
    [28, 21, [], [40]],
    [11, 10, [], []],
  ])('from %i to %i it tests at %j, or at %j by its Magnitude before the loss', (from, to, usual, other) => {
    expect(afterLoss(from, to).next().needs).toEqual(usual)
    expect(afterLoss(from, to, { panicShare: 'before-loss' }).next().needs).toEqual(other)
  })

  it.each([
    [40, ['Horde']],
    [41, ['Horde', 'Panic']],
  ])('rolling %i at the start of its turn leaves it %j', (test, tags) => {
    const bench = afterLoss(40, 30)
    expect(bench.tags('rabble')).toEqual(['Horde'])
    bench.next({ test })
    expect(bench.tags('rabble')).toEqual(tags)
  })

  it('does nothing at exactly a quarter, and panics without a test below it', () => {
    const [at, below] = [afterLoss(11, 10), afterLoss(10, 9)]
    expect([at.next().needs, below.next().needs]).toEqual([[], []])
    expect([at.tags('rabble'), below.tags('rabble')]).toEqual([['Horde'], ['Horde', 'Panic']])
  })

  it('flees at a run, and warns if it attacks', () => {
    const bench = afterLoss(40, 30)
    bench.next({ test: 90 })
    expect(bench.manoeuvre('move', 'rabble').outcomes).toContain('Run, 18 m')
    expect(bench.attack('rabble', 'kael').warnings).toContain('rabble has panicked, and should be running')
  })

  it('never comes to the Fearless', () => {
    const bench = afterLoss(40, 5, { traits: ['Fearless'] })
    expect([bench.next().needs, bench.tags('rabble')]).toEqual([[], ['Horde']])
  })

  it('tests once for a loss', () => {
    const bench = afterLoss(40, 15)
    expect(bench.next({ test: 1 }).needs).toEqual([30])
    expect(roundLater(bench).needs).toEqual([])
  })

  it.each([
    [30, ['Horde']],
    [9, ['Horde', 'Panic']],
  ])('lasts until the GM ends it, and at %i the next turn finds it %j', (to, tags) => {
    const bench = afterLoss(40, to)
    bench.next(to > 9 ? { test: 90 } : {})
    expect([roundLater(bench).needs, bench.tags('rabble')]).toEqual([[], ['Horde', 'Panic']])
    bench.play({ type: 'cure', who: 'rabble-1', condition: 0 })
    expect(bench.tags('rabble')).toEqual(['Horde'])
    roundLater(bench)
    expect(bench.tags('rabble')).toEqual(tags)
  })

  it('adds up the attacks of one turn', () => {
    const bench = afterLoss(40, 35)
    bench.ruling('damage', 'rabble', { amount: 5 })
    expect(bench.next().needs).toEqual([40])
  })

  it.each([
    ['one-turn', []],
    ['since-its-turn', [40]],
  ])('counting %s, 5 lost in each of two turns test at %j', (panicSpan, needs) => {
    const bench = new Bench({ kael: {}, brand: {}, rabble: { magnitude: 40, wp: 40 } }, { panicSpan })
    bench.ruling('damage', 'rabble', { amount: 5 })
    bench.next()
    bench.ruling('damage', 'rabble', { amount: 5 })
    expect(bench.next().needs).toEqual(needs)
  })
})

describe('horde.disciplined', () => {
  const traits = ['Disciplined']

  it.each([
    [29, 19, [40]],
    [20, 10, [30]],
    [10, 9, [30]],
    [11, 10, []],
  ])('from %i to %i it tests at %j', (from, to, needs) => {
    expect(afterLoss(from, to, { traits }).next().needs).toEqual(needs)
  })

  it('below a quarter tests every turn, and panics only on a failure', () => {
    const bench = afterLoss(10, 9, { traits })
    bench.next({ test: 30 })
    expect(bench.tags('rabble')).toEqual(['Horde'])
    roundLater(bench, { test: 31 })
    expect(bench.tags('rabble')).toEqual(['Horde', 'Panic'])
  })
})

describe('horde.blood-soaked-tide', () => {
  const traits = ['Blood Soaked Tide']

  it.each([
    ['fails its test', 30, { test: 90 }, traits],
    ['falls below a quarter', 9, {}, traits],
    ['would otherwise withdraw', 9, {}, ['Fighting Withdrawal', ...traits]],
  ])('gains Fearless and Frenzy when it %s', (_when, to, given, traits) => {
    const bench = afterLoss(40, to, { traits })
    bench.next(given)
    expect(bench.tags('rabble')).toEqual(['Horde', 'Fearless', 'Frenzy'])
    bench.ruling('damage', 'rabble', { amount: to - 1 })
    expect(roundLater(bench).outcomes).toEqual([])
  })

  it('gains nothing while it holds', () => {
    const bench = afterLoss(40, 30, { traits })
    bench.next({ test: 1 })
    expect(bench.tags('rabble')).toEqual(['Horde'])
  })
})

describe('horde.fighting-withdrawal', () => {
  it('withdraws at any speed, and keeps shooting', () => {
    const bench = afterLoss(40, 30, { traits: ['Fighting Withdrawal'] })
    bench.next({ test: 90 })
    expect(bench.tags('rabble')).toEqual(['Horde', 'Withdrawing'])
    expect(bench.manoeuvre('move', 'rabble').outcomes).toEqual(['Half move, 3 m'])
    const { needs, warnings } = bench.attack('rabble', 'kael', { test: 90 })
    expect([needs, warnings]).toEqual([[30, 30, 30], []])
  })
})

describe('horde.driven-by-fear', () => {
  const driven = () => afterLoss(40, 30, { traits: ['Driven by Fear'] })

  it.each([
    [{ test: 90, reroll: 40 }, 29, ['Horde']],
    [{ test: 90, reroll: 41 }, 29, ['Horde', 'Panic']],
    [{ test: 90, driven: false }, 30, ['Horde', 'Panic']],
    [{ test: 40 }, 30, ['Horde']],
  ])('a panic test of %j leaves Magnitude %i and %j', (given, magnitude, tags) => {
    const bench = driven()
    bench.next(given)
    expect([bench.gauge('rabble'), bench.tags('rabble')]).toEqual([magnitude, tags])
  })

  it('rerolls only Willpower, once a round', () => {
    const bench = afterLoss(40, 39, { traits: ['Driven by Fear'] })
    const rerolls = (what) => bench.ruling('test', 'rabble', { what, test: 90 }).asked('reroll').length
    expect(['t', 'wp', 'wp'].map(rerolls)).toEqual([0, 1, 0])
    roundLater(bench)
    expect(rerolls('wp')).toBe(1)
  })
})
