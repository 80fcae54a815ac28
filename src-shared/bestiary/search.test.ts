import { expect, test } from 'vitest'
import { blankCreature, blankWeapon } from '../rules/d100/creature'
import { searchOver, summarise } from './search'

const NAMES = [
  'Ork Boy',
  'Boss of an Ork Boy Mob',
  'Cultist',
  'Arch Cultist',
  'Копьё',
  'Żaneta',
  'T’au',
  'Taurox',
  'Рой',
  'Eel 2',
]
const creatures = [
  ...NAMES.map((name) => blankCreature(name, name)),
  { ...blankCreature('a', 'Angler'), weapons: [blankWeapon('1', 'Eel spear')] },
]
const search = searchOver(creatures.map((creature) => summarise('pack', creature)))
const found = (query) => search(query).map(({ name }) => name)

test.each([
  ['cultist', 'Cultist'],
  ['ORK BOY', 'Ork Boy'],
  ['boy ork', 'Ork Boy'],
  ['cultsit', 'Cultist'],
  ['копье', 'Копьё'],
  ['zaneta', 'Żaneta'],
  ['tau', 'T’au'],
  ["t'au", 'T’au'],
  ['рой', 'Рой'],
  ['eel 2', 'Eel 2'],
])('table.search: %s finds %s first', (query, name) => expect(found(query)[0]).toBe(name))

test('a name ranks above a weapon', () => expect(found('eel')).toEqual(['Eel 2', 'Angler']))

test('every word must match', () => expect(found('ork cultist')).toEqual([]))

test.each(['', '  ', '(.*[\\'])('%j, having no words, lists everything', (query) => {
  expect(found(query)).toHaveLength(creatures.length)
})

test('the words of a query may lie in the name and in a weapon, and may repeat', () => {
  expect(found('angler spear')).toEqual(['Angler'])
  expect(found('ork ork')).toEqual(['Ork Boy', 'Boss of an Ork Boy Mob'])
})
