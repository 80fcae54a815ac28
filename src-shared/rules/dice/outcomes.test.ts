import { expect, test } from 'vitest'
import { outcomesOf } from './outcomes'
import { seededStream } from './seeded'

const icons = (face) => [0, 0, 0, 1, 1, 2][face - 1]

test('one die has an outcome for each face', () => {
  const outcomes = outcomesOf({ count: 1, sides: 6 }, icons)
  expect(outcomes.map(({ faces }) => faces())).toEqual([[1], [2], [3], [4], [5], [6]])
  expect(outcomes.map(({ chance }) => chance)).toEqual(Array(6).fill(1 / 6))
})

test('two dice give 0 to 4 Icons in 9, 12, 10, 4 and 1 ways of 36', () => {
  const ways = outcomesOf({ count: 2, sides: 6 }, icons).map(({ chance }) => 36 * chance)
  expect(ways).toEqual([9, 12, 10, 4, 1].map((n) => expect.closeTo(n)))
})

test('the faces of a total add up to it, and come as often as on the table', () => {
  const two = outcomesOf({ count: 2, sides: 6 }, icons)[2]
  const random = seededStream('test')
  const rolls = Array.from({ length: 4_000 }, () => two.faces(random))
  expect(new Set(rolls.map(([a, b]) => icons(a) + icons(b)))).toEqual(new Set([2]))
  // Of the 10 ways, 3 begin with a 6.
  expect(rolls.filter(([first]) => first === 6).length / rolls.length).toBeCloseTo(0.3, 1)
})
