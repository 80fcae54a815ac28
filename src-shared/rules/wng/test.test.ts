import { describe, expect, it } from 'vitest'
import { duel, extraDice, odds, strike } from './attack/testing/duel'

const icons = (card) => card.outcomes.filter((line) => /^\d+ Icons?/.test(line))

describe('wng.test', () => {
  it('is a pool of d6, one of them the Wrath die', () => {
    const card = strike(duel())
    expect(card.asked('wrath')[0]).toMatchObject({ sides: 6, dice: { length: 1 } })
    expect(odds(card).dice).toBe(6)
  })

  it.each([
    [[1, 2, 3, 4, 5], '2 Icons: failed'],
    [[1, 2, 3, 4, 6], '3 Icons: passed'],
  ])('%j against DN 3 is %s', (pool, verdict) => {
    expect(icons(strike(duel(), { wrath: 2, pool }))).toEqual([verdict])
  })

  it.each([
    [[4, 4], 'vex passes'],
    [[4, 1], 'vex fails'],
  ])('an opposed tie goes to whoever began it: %j against 2 Icons, %s', (pool, verdict) => {
    const theirs = { 'opponent/wrath': 2, 'opponent/pool': 4 }
    const card = duel().ruling('test', 'vex', {
      'vex-1/pool': pool,
      'vex-1/wrath': 2,
      ...theirs,
      opponent: 'ork-1',
    })
    expect(card.outcomes).toContain(verdict)
  })

  it.each([
    ['dice', { pool: [6, 6, 4, 1, 1] }],
    ['Icons and sixes', { pool: { total: 7 }, sixes: 3 }],
  ])('typed as %s, the Wrath die counts among them', (_how, given) => {
    const card = strike(duel(), { wrath: 6, d66: [3, 1], ...given })
    expect([icons(card), extraDice(card)]).toEqual([['7 Icons: passed'], 3])
    expect(card.outcomes).toContain('Critical 31 (Deep wound)')
  })

  it.each([
    [0, 0],
    [5, 0],
    [9, 4],
  ])('%i Icons typed for five dice hold at least %i sixes', (total, value) => {
    const card = strike(duel(), { wrath: 2, pool: { total } })
    expect(card.asked('sixes')[0].control).toMatchObject({ value, min: value, max: Math.floor(total / 2) })
  })

  describe('typed as Icons, then rerolled', () => {
    const FIRST = { pool: { total: 2 }, reroll: true }

    it('takes the new Icons and sixes', () => {
      const card = strike(duel(), { ...FIRST, wrath: 4, 'reroll/pool': { total: 7 }, 'reroll/sixes': 2 })
      expect([icons(card), extraDice(card)]).toEqual([['2 Icons: failed', '7 Icons: passed'], 3])
      expect(card.asked('reroll/wrath')).toEqual([])
    })

    it('takes a new Wrath die if it was a 2 or 3', () => {
      const card = strike(duel(), {
        ...FIRST,
        wrath: 3,
        'reroll/wrath': 6,
        'reroll/pool': { total: 5 },
        d66: [3, 1],
      })
      expect(card.outcomes).toEqual(expect.arrayContaining(['5 Icons: passed', 'Critical 31 (Deep wound)']))
    })

    it('never ends with fewer Icons', () => {
      const card = strike(duel(), { ...FIRST, wrath: 4, 'reroll/pool': { total: 0 } })
      expect(icons(card)).toEqual(['2 Icons: failed', '2 Icons: failed'])
    })

    it('can roll the dice that failed', () => {
      const card = strike(duel(), { ...FIRST, wrath: 4, 'reroll/pool': 4 })
      expect(icons(card).at(-1)).toBe('6 Icons: passed')
    })
  })
})
