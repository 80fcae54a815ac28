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

  it('waits until a hidden foe is revealed', () => {
    const bench = facing(3)
    bench.play({ type: 'hide', who: 'daemon-1' })
    expect(bench.comingUp()).toEqual([])
    bench.play({ type: 'reveal', who: 'daemon-1' })
    expect(bench.comingUp()).toEqual(['daemon causes Fear (3): a test is due.'])
  })

  it('is offered again for a higher rating, and not for the same one', () => {
    const foes = {
      hound: { traits: ['Fear (2)'] },
      twin: { traits: ['Fear (2)'] },
      lord: { traits: ['Fear (3)'] },
    }
    const bench = new Bench({ kael: { player: true, wp: 35 }, ...foes })
    bench.ruling('fear', 'hound', { test: 1 })
    expect(bench.ruling('fear', 'twin').needs).toEqual([])
    expect(bench.comingUp()).toEqual(['lord causes Fear (3): a test is due.'])
    expect(bench.ruling('fear', 'lord', { test: 1 }).needs).toEqual([15])
    expect(bench.comingUp()).toEqual([])
  })

  it('is not offered again in a fight that was saved with no rating', () => {
    const bench = facing(3).edit(({ fight }) => (fight.combatants['kael-1'].stance.facedFear = true))
    expect(bench.comingUp()).toEqual([])
  })

  it.each([
    [{ family: 'first' }, 3],
    [{ family: 'second' }, 0],
    [{ family: 'first', shock: 'second' }, 0],
  ])(
    'with %j, a roll of 48 against 15 and 55 for Shock is 85: it runs, with %i Insanity',
    (options, insanity) => {
      const bench = facing(3, options)
      const card = bench.ruling('fear', 'daemon', {
        test: 48,
        shock: 55,
        ...(insanity && { amount: insanity }),
      })
      expect(card.sums).toEqual([85])
      expect(card.outcomes).toEqual(expect.arrayContaining(['kael: Runs away', 'brand is immune to Fear']))
      expect(bench.tags('kael')).toEqual(['Fleeing · until it snaps out'])
      expect(bench.fighter('kael').state.insanity).toBe(insanity)
    },
  )
})
