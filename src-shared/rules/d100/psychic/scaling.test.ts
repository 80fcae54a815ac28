import { describe, expect, it } from 'vitest'
import { writeFormula } from '../../dice/formula'
import { formulaAt, readScaled } from './scaling'

describe('psychic.scaling', () => {
  it.each([
    ['1d10+PR', 4, '1d10+4'],
    ['1d10+2+2×PR', 4, '1d10+10'],
    ['1d10 + 2 + (2 x psy rating)', 4, '1d10+10'],
    ['1к10+2*ПР', 4, '1d10+8'],
    ['1д10 + Пси-рейтинг', 4, '1d10+4'],
    ['1d10+@pr', 4, '1d10+4'],
    ['PRd10', 4, '4d10'],
    ['2d10×PR', 4, '8d10'],
    ['20 m × PR', 4, '80'],
    ['10 metres x Psy Rating', 4, '40'],
    ['PR/2', 3, '2'],
    ['1d10+WPB', 3, '1d10+5'],
    ['2d10-1', 4, '2d10-1'],
  ])('%s at %i is %s', (text, PR, expected) => {
    expect(writeFormula(formulaAt(readScaled(text), { PR, WPB: 5 }))).toBe(expected)
  })

  it.each(['', 'Special', '2*(1+PR)', 'PR/0', '1d10+1d5', 'PR*PR', '1d0'])('refuses “%s”', (text) => {
    expect(readScaled(text)).toBeUndefined()
  })
})
