import { expect, test } from 'vitest'
import { boxesFor } from './boxes'

test.each([
  [3, 2, [3, 2, 1]],
  [22, 17, [22, 20, 17, 15, 10, 5]],
  [22, 0, [22, 20, 15, 10, 5]],
  [0, 0, []],
])('at most five steps of %i show the exact value %i', (max, current, boxes) =>
  expect(boxesFor(max, 5, current)).toEqual(boxes),
)
