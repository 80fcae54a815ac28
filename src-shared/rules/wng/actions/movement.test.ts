import { describe, expect, it } from 'vitest'
import { Bench } from '../testing/bench'
import { conditions, duel, give, hurt, icons, spent } from '../testing/moves'

const move = (bench, given) => bench.manoeuvre('move', 'vex', given)

describe('wng.movement', () => {
  it.each([
    [{ pace: 'walk' }, 'Move 6 m', ['movement']],
    [{ pace: 'run' }, 'Run 12 m', ['movement', 'simple']],
    [{ pace: 'sprint' }, 'Sprint 18 m', ['combat', 'movement', 'simple']],
    [{ pace: 'crawl' }, 'Crawl 3 m', ['movement']],
    [{ pace: 'swim' }, 'Swim 3 m', ['movement']],
    [{ pace: 'fly' }, 'Fly 6 m', ['movement']],
    [{ pace: 'run', difficult: true }, 'Run 6 m', ['movement', 'simple']],
  ])('at Speed 6, %j is “%s” for %j', (given, outcomes, tokens) => {
    const bench = duel()
    expect([move(bench, given).outcomes.at(-1), spent(bench, 'vex')]).toEqual([outcomes, tokens])
  })

  it('a crawler is Prone', () => {
    const bench = duel()
    move(bench, { pace: 'crawl' })
    expect(conditions(bench, 'vex')).toEqual(['prone'])
  })

  it.each([
    ['too long underwater', (bench) => move(bench, { pace: 'swim', under: true })],
    ['unconscious', (bench) => [move(bench, { pace: 'swim' }), give(bench, 'vex', 'unconscious')]],
    ['Dying', (bench) => [move(bench, { pace: 'swim' }), hurt(bench, 'vex', 6)]],
    ['Dying already', (bench) => [hurt(bench, 'vex', 6), move(bench, { pace: 'swim' })]],
  ])('a swimmer who is %s suffocates', (_, play) => {
    const bench = duel()
    play(bench)
    expect(conditions(bench, 'vex')).toContain('suffocating')
  })

  it.each([
    [3, 'Swim 2 m'],
    [2, 'vex makes no headway'],
  ])('swimming difficult terrain may need Athletics: %i Icons are “%s”', (n, outcomes) => {
    expect(move(duel(), { pace: 'swim', difficult: true, ...icons(n) }).outcomes).toContain(outcomes)
  })

  it('a flyer uses its device’s Speed, ignores terrain, and falls if knocked Prone', () => {
    const bench = duel({ flight: 14 })
    const card = move(bench, { pace: 'fly', height: 5 })
    expect([card.outcomes.at(-1), card.asked('difficult')]).toEqual(['Fly 14 m', []])
    give(bench, 'vex', 'prone')
    expect([bench.gauge('vex'), conditions(bench, 'vex')]).toEqual([4, ['prone']])
  })
})

describe('wng.jump', () => {
  it.each([
    [{ kind: 'step' }, 'Hop, 1 m', []],
    [{ kind: 'long', ...icons(3) }, 'Long jump, 8 m', ['simple']],
    [{ kind: 'high', ...icons(3) }, 'High jump, 2 m', ['simple']],
    [{ kind: 'long', ...icons(2) }, 'The jump falls short', ['simple']],
  ])('at Strength 8, %j is “%s” for %j', (given, outcomes, tokens) => {
    const bench = duel({ strength: 8 })
    expect([bench.manoeuvre('jump', 'vex', given).outcomes.at(-1), spent(bench, 'vex')]).toEqual([
      outcomes,
      tokens,
    ])
  })

  it.each([
    [3, []],
    [2, ['prone']],
  ])('on difficult terrain, %i Icons of Athletics leave it %j', (n, after) => {
    const bench = duel()
    bench.manoeuvre('jump', 'vex', { kind: 'step', difficult: true, ...icons(n) })
    expect(conditions(bench, 'vex')).toEqual(after)
  })
})

describe('wng.climb', () => {
  it('is half Speed, with no test', () => {
    expect(move(duel(), { pace: 'climb' }).outcomes).toEqual(['Climb 3 m'])
  })

  it.each([
    ['none', 3, ['movement']],
    ['simple', 2, ['movement', 'simple']],
    ['combat', 1, ['combat', 'movement']],
  ])('is full Speed on Athletics: with %s more, DN %i', (effort, dn, tokens) => {
    const bench = duel()
    const card = move(bench, { pace: 'climb', fast: true, effort, ...icons(dn) })
    expect([card.needs, card.outcomes.at(-1), spent(bench, 'vex')]).toEqual([[dn], 'Climb 6 m', tokens])
  })

  it('a failure is a fall', () => {
    const bench = duel()
    move(bench, { pace: 'climb', fast: true, height: 5, ...icons(2) })
    expect(bench.gauge('vex')).toBe(4)
  })

  it('a failure tells of the fall, and of no distance climbed', () => {
    const card = move(duel(), { pace: 'climb', fast: true, height: 3, ...icons(2) })
    expect(card.outcomes.at(-1)).toBe('vex falls 3 m')
  })
})

function melee() {
  const bench = new Bench({ vex: { player: true }, ork: {}, grot: {}, far: {} })
  bench.ruling('engage', 'vex', { with: ['ork-1', 'grot-1'] })
  return bench
}

describe('wng.engaged', () => {
  it('both are engaged, and may attack only whom they can reach', () => {
    const bench = melee()
    expect(['vex', 'ork', 'far'].map((who) => bench.tags(who))).toEqual([['Engaged'], ['Engaged'], []])
    expect(bench.attack('vex', 'far', icons(0), 'unarmed').warnings).toEqual([
      'vex is engaged, and far is not in reach',
    ])
  })

  it('leaving reach offers each enemy a Reflexive attack, once a round', () => {
    const bench = melee()
    expect(move(bench, { 'grot-1/weapon': '', ...icons(0) }).needs).toEqual([2])
    expect(bench.tags('vex')).toEqual([])
    bench.ruling('engage', 'vex', { with: ['ork-1'] })
    expect(move(bench).needs).toEqual([])
  })

  it('moving within reach invites nothing', () => {
    const bench = melee()
    expect([move(bench, { from: [] }).needs, bench.tags('vex')]).toEqual([[], ['Engaged']])
  })
})

describe('wng.fall-back', () => {
  it('for the Combat Action it leaves every melee, must go half Speed, and draws no attack', () => {
    const bench = melee()
    expect(bench.manoeuvre('fall-back', 'vex').outcomes).toContain(
      'Its Movement draws no attack, and must take it 3 m away',
    )
    expect([spent(bench, 'vex'), bench.tags('ork'), bench.tags('grot'), move(bench).needs]).toEqual([
      ['combat'],
      [],
      [],
      [],
    ])
    bench.next()
    expect(bench.tags('vex')).toEqual([])
  })
})
