import { expect, it } from 'vitest'
import { mergeAlikeTiles } from './merge-tiles'

const zealots = (count) =>
  Array.from({ length: count }, (_, n) => ({ name: `Zealot ${n + 1}`, health: 'whole', conditions: [] }))
const names = (fighters) => mergeAlikeTiles(fighters).map(({ name }) => name)

it('sixteen foes each keep a tile', () => {
  expect(names(zealots(16))).toHaveLength(16)
})

it('in a crowd, only runs of three or more that look the same share one', () => {
  const crowd = zealots(20).filter(({ name }) => name !== 'Zealot 12')
  crowd[2].health = 'hurt'
  expect(names(crowd)).toEqual(['Zealot 1', 'Zealot 2', 'Zealot 3', 'Zealot 4–11', 'Zealot 13–20'])
})
