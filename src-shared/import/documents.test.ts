import { expect, test } from 'vitest'
import { actor, imported } from './testing/actors'

const actors = [actor({ _id: 'eel', name: 'Eel' }), actor({ _id: 'crab', name: 'Crab' })]

test.each([
  ['an Adventure', { name: 'The Sump', actors, items: [], scenes: [] }],
  ['a compendium in one file', { package: 'world.foes', type: 'Actor', items: actors }],
])('%s gives its actors', (_, document) => {
  expect(imported(document)).toMatchObject({ names: ['Eel', 'Crab'], errors: [] })
})
