import { describe, expect, it } from 'vitest'
import { Bench } from './testing/bench'
import { conditions, give, icons, lift, skirmish, turns } from './testing/moves'

const player = { player: true }

describe('wng.turns', () => {
  it('3 characters and a mob go P, T, P, P, with no roll, and the players open each round', () => {
    const bench = new Bench({ m: { mob: 5 }, a: player, b: player, c: player }, {}, null)
    expect(bench.play({ type: 'start-fight' }).steps.filter(({ kind }) => kind === 'roll')).toEqual([])
    expect([bench.acting, turns(bench, 5)]).toEqual(['a', '1m 1b 1c 2a 2m'])
  })

  it('each side chooses who acts next', () => {
    const bench = skirmish({}, { 'next/who': 'c-1' })
    expect(bench.acting).toBe('c')
    expect(bench.next({ who: 'y-1' }).choices('who')).toEqual(['x-1', 'y-1'])
    expect([bench.acting, turns(bench, 3)]).toEqual(['y', '1a 1x 1b'])
  })

  it('a mob that flees is not the first to be offered', () => {
    const bench = new Bench({ a: player, m: { mob: 10 }, x: {} })
    bench.set('m', { conditions: [{ id: 'fleeing', until: { ends: 'fight-end' } }] })
    expect(turns(bench, 2)).toBe('1x 1m')
  })

  it('the dead take no turn', () => {
    expect(turns(skirmish().set('x', { dead: true }), 4)).toBe('1y 1b 1c 2a')
  })

  it('what lasts the round ends with it', () => {
    const bench = skirmish()
    bench.attack('a', 'x', { way: 'all-out', ...icons(0) }, 'unarmed')
    expect([turns(bench, 4), conditions(bench, 'a')]).toEqual(['1x 1b 1y 1c', ['all-out']])
    bench.next({ who: 'b-1' })
    expect(conditions(bench, 'a')).toEqual([])
  })

  it('the sides still alternate after a delayed turn', () => {
    const bench = skirmish()
    bench.play({ type: 'delay', who: 'a-1' })
    bench.next({ who: 'a-1' })
    expect([bench.acting, turns(bench, 3)]).toEqual(['a', '1y 1b 1c'])
  })

  it('when the actor is removed, its side keeps the turn', () => {
    const bench = skirmish()
    bench.next()
    bench.play({ type: 'remove', who: 'x-1' })
    expect([bench.acting, turns(bench, 3)]).toEqual(['y', '1b 1c 2a'])
  })

  it('a wait asks nobody to choose, gives each one turn a round, and stops where it began', () => {
    const bench = skirmish({}, { 'next/who': 'c-1' })
    bench.next({ who: 'y-1' })
    for (const who of ['a', 'c']) give(bench, who, 'bleeding')
    expect(bench.play({ type: 'wait' }, { amount: 3, unit: 'round' }).asked('who')).toEqual([])
    expect([bench.round, bench.acting, bench.gauge('a'), bench.gauge('c')]).toEqual([4, 'y', 2, 2])
    expect(turns(bench, 4)).toBe('4a 4x 4b 5a')
  })
})

describe('wng.ambush', () => {
  it.each([
    [['a-1', 'x-1'], 'b', '1y 1c 2a 2x'],
    [['a-1', 'b-1', 'c-1'], 'x', '1y 2a 2x 2b'],
    [['a-1', 'b-1', 'c-1', 'x-1', 'y-1'], 'a', '2x 2b 2y 2c'],
  ])('%j lose the first round', (ambushed, first, rest) => {
    const bench = skirmish({}, { ambushed })
    expect([bench.acting, turns(bench, 4), conditions(bench, 'a')]).toEqual([first, rest, []])
  })

  it('nobody can be freed, but by the rulebook', () => {
    expect(
      skirmish({}, null)
        .play({ type: 'start-fight' }, { ambushed: ['a-1'] })
        .asked('freed'),
    ).toEqual([])
  })

  it('by the rulebook, 1 Glory or Ruin frees one', () => {
    const bench = skirmish({ ambush: 'rulebook' }, null).setPools({ glory: 2, ruin: 3 })
    bench.play(
      { type: 'start-fight' },
      { ambushed: ['a-1', 'b-1', 'x-1'], 'a-1/freed': true, 'x-1/freed': true },
    )
    expect([bench.pool('glory'), bench.pool('ruin'), bench.acting, turns(bench, 4)]).toEqual([
      1,
      2,
      'a',
      '1x 1c 1y 2a',
    ])
  })

  it('lifted by hand, it gives the turn back', () => {
    const bench = skirmish({}, { ambushed: ['x-1'] })
    lift(bench, 'x', 'ambushed')
    expect(turns(bench, 1)).toBe('1x')
  })
})

describe('wng.seize', () => {
  const isOffered = (bench) =>
    bench.rules.commands(bench.situation).some(({ action }) => action.id === 'seize')

  it('for 1 Glory another player acts straight after a player, and then the other side', () => {
    const bench = skirmish().setPools({ glory: 2 })
    bench.command('seize', { who: 'c-1' })
    expect([bench.pool('glory'), bench.acting, turns(bench, 4)]).toEqual([1, 'c', '1x 1b 1y 2a'])
  })

  it.each([
    ['source', []],
    ['rulebook', ['The initiative was just seized: the other side should act first']],
  ])('chained by the %s, it warns %j', (seize, warnings) => {
    const bench = skirmish({ seize }).setPools({ glory: 2 })
    expect(bench.command('seize').warnings).toEqual([])
    expect([bench.command('seize').warnings, bench.acting, isOffered(bench)]).toEqual([warnings, 'c', false])
  })

  it('only by the rulebook may the GM seize, for 1 Ruin', () => {
    const [source, rulebook] = [skirmish(), skirmish({ seize: 'rulebook' })]
    for (const bench of [source, rulebook]) bench.next()
    rulebook.command('seize')
    expect([isOffered(source), rulebook.acting, rulebook.pool('ruin')]).toEqual([false, 'y', 2])
  })

  it('with no Glory it warns', () => {
    expect(skirmish().command('seize').warnings).toEqual(['There is not enough Glory'])
  })
})

describe('wng.rolled-order', () => {
  const rolls = { 'a-1/pool': 1, 'b-1/pool': 4, 'c-1/pool': [4, 1, 1], 'x-1/pool': 6, 'y-1/pool': 5 }

  it('has no DN and no Wrath die, and the most Icons go first in every round', () => {
    const bench = skirmish({}, null)
    const card = bench.play({ type: 'start-fight' }, { rolled: true, ...rolls })
    expect([card.needs, card.asked('wrath')]).toEqual([[], []])
    expect([bench.acting, turns(bench, 5)]).toEqual(['x', '1b 1y 1c 1a 2x'])
  })

  it('rolled in mid-round, it gives nobody a second turn, and can be dropped again', () => {
    const bench = skirmish()
    bench.command('roll-order', rolls)
    expect(turns(bench, 4)).toBe('1x 1b 1y 1c')
    bench.command('alternate')
    expect(turns(bench, 2)).toBe('2b 2x')
  })
})

describe('table.timers', () => {
  it('in alternating turns, blindness until its next turn is on during the turns before, and off at its own', () => {
    const bench = new Bench({ a: player, b: {}, c: player })
    turns(bench, 2)
    give(bench, 'b', 'blinded', { span: 'next-turn' })
    expect([turns(bench, 1), conditions(bench, 'b')]).toEqual(['2a', ['blinded']])
    expect([turns(bench, 1), conditions(bench, 'b')]).toEqual(['2b', []])
  })

  it('follows the turn, wherever its side puts it in the round', () => {
    const bench = skirmish()
    give(bench, 'a', 'blinded', { span: 'next-turn' })
    turns(bench, 4)
    bench.next({ who: 'c-1' })
    expect([turns(bench, 1), conditions(bench, 'a')]).toEqual(['2x', ['blinded']])
    expect([turns(bench, 1), conditions(bench, 'a')]).toEqual(['2a', []])
  })
})
