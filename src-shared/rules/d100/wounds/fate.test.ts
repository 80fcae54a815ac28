import { describe, expect, it } from 'vitest'
import { characteristic } from '../characteristics'
import { fateLeft, fateMax } from './fate'
import { critical, party, rest, stateOf } from './testing/gm'

const fated = (options) => party({ fate: 2 }, options)
const fate = (bench) => [fateLeft(bench.fighter('kael')), fateMax(bench.fighter('kael'))]

describe('d100.fate', () => {
  it('rerolls a failed test', () => {
    const bench = fated()
    const { outcomes } = bench.ruling('test', 'kael', { test: 90, 'fate-reroll': true, reroll: 30 })
    expect([outcomes.at(-1), fate(bench)]).toEqual(['kael: Passed', [1, 2]])
  })

  it('adds a degree of success', () => {
    const bench = fated()
    const { outcomes } = bench.ruling('test', 'kael', { test: 20, 'fate-degree': true })
    expect([outcomes.at(-1), fate(bench)]).toEqual(['kael: Passed, 2 degrees', [1, 2]])
  })

  it('makes the initiative die a 10', () => {
    const bench = fated()
    bench.play({ type: 'remove', who: 'kael-1' })
    bench.play(
      { type: 'add-characters', id: 'kael', characters: ['kael'] },
      { roll: 1, 'fate-initiative': true },
    )
    expect([bench.fighter('kael').combatant.initiative, fate(bench)]).toEqual([13, [1, 2]])
  })

  it('heals 1d5', () => {
    const bench = fated().set('kael', { damage: 6 })
    const card = bench.manoeuvre('fate-heal', 'kael', { heal: 4 })
    expect([card.asked('heal')[0].sides, bench.gauge('kael'), fate(bench)]).toEqual([5, 8, [1, 2]])
  })

  it('ends Stun', () => {
    const bench = fated()
    bench.ruling('condition', 'kael', { condition: 'stunned', length: 5 })
    bench.manoeuvre('fate-recover', 'kael')
    expect([bench.tags('kael'), fate(bench)]).toEqual([[], [1, 2]])
  })

  it('is not offered once it is spent, and returns with a new game session, not with rest', () => {
    const bench = fated().set('kael', { fateSpent: 2 })
    expect(bench.ruling('test', 'kael', { test: 90 }).asked('fate-reroll')).toEqual([])
    rest(bench, 1, 'week')
    expect(fate(bench)).toEqual([0, 2])
    bench.command('session')
    expect(fate(bench)).toEqual([2, 2])
  })

  it('is burnt for good to survive death, even when all of it is spent', () => {
    const bench = fated().set('kael', { fateSpent: 2 })
    critical(bench, 'impact', 'head', 8, { 'burn-fate': true })
    expect([stateOf(bench).dead, bench.tags('kael')]).toEqual([false, ['Cheated death']])
    bench.leaveFight().command('session')
    expect(fate(bench)).toEqual([1, 1])
  })

  it('is not burnt unasked, nor by one who has none', () => {
    const bench = fated()
    critical(bench, 'impact', 'head', 8)
    expect([stateOf(bench).dead, fate(bench)]).toEqual([true, [2, 2]])
    expect(critical(party(), 'impact', 'head', 8).asked('burn-fate')).toEqual([])
  })

  it('one who burns it stops bleeding, and comes round like one who fainted', () => {
    const bench = fated()
    bench.ruling('adjust', 'kael', { fatigue: 9 })
    bench.ruling('condition', 'kael', { condition: 'bleeding' })
    bench.play({ type: 'wait' }, { chance: 1, 'burn-fate': true })
    bench.play({ type: 'end-fight' })
    rest(bench, 1, 'hour')
    expect(bench.tags('kael')).toEqual(['Fatigue 2'])
  })

  it.each([true, false])(
    'one who burns it at Toughness 0 does not die of that again (permanent: %s)',
    (permanent) => {
      const bench = fated()
      bench.ruling('drain', 'kael', { amount: 30, permanent, 'burn-fate': true })
      bench.play({ type: 'end-fight' })
      rest(bench, 10, 'minute')
      expect([stateOf(bench).dead, characteristic(bench.fighter('kael'), 't')]).toEqual([false, 1])
    },
  )

  it('has the same name in the second family', () => {
    const bench = fated({ family: 'second' }).set('kael', { damage: 1 })
    expect(bench.manoeuvre('fate-heal', 'kael').outcomes).toContain('kael: Fate 2 → 1')
  })
})
