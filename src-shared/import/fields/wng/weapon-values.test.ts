import { expect, test } from 'vitest'
import { readAp, readRange } from './weapon-values'

test.each([
  ['12–24–36', [12, 24, 36]],
  ['12/24/36', [12, 24, 36]],
  ['12 24 36', [12, 24, 36]],
  ['12м - 24м - 36м', [12, 24, 36]],
  ['20m', [0, 20, 20]],
  ['Sx4', [0, 12, 12]],
  ['–', null],
  ['12-24', undefined],
  ['36-24-12', undefined],
  ['far', undefined],
])('at Strength 3, the range %s is %j', (text, range) => expect(readRange(text, 3)).toEqual(range))

test.each([
  ['–2', -2],
  ['2', -2],
  ['AP −1', -1],
  ['-', 0],
  ['', 0],
  ['1d3', undefined],
])('the AP %j is %j', (text, ap) => expect(readAp(text)).toBe(ap))
