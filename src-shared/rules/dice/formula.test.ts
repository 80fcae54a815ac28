import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parseFormula, writeFormula } from './formula'

describe('a dice formula', () => {
  it.each([
    ['1d10+5', '1d10+5'],
    ['2к10 − 1', '2d10-1'],
    [' D5 ', '1d5'],
    ['1d10+4-4', '1d10'],
    ['7', '7'],
    ['1000d10', '1000d10'],
  ])('reads “%s” as %s', (typed, stored) => expect(writeFormula(parseFormula(typed))).toBe(stored))

  it.each(['', 'd', '1d0', '1d10+', '1d10+SB', '1 0', '1001d10', '1d10+9999+1'])('refuses “%s”', (typed) => {
    expect(parseFormula(typed)).toBeNull()
  })

  it('can read whatever it has written', () => {
    fc.assert(
      fc.property(fc.stringMatching(/^\d{0,4}d\d{1,3}([+-]\d{1,4}){0,3}$/), (typed) => {
        const dice = parseFormula(typed)
        return dice === null || parseFormula(writeFormula(dice)) !== null
      }),
      { seed: 1, numRuns: 1_000 },
    )
  })
})
