import { expect, test } from 'vitest'
import { tableOf } from '../../../lists'
import { blankCreature, CHARACTERISTICS } from '../../../rules/d100/creature'
import { NO_NOTE } from '../../candidate'
import { d100FromFields } from './from-fields'
import { addFeatures, removeFeature } from './edit-features'

const BLANK = blankCreature('', 'Brute')
const BLANK_FIELDS = { ...tableOf(CHARACTERISTICS, () => '30'), wounds: '10' }
const everywhere = (n) => ({ head: n, body: n, rightArm: n, leftArm: n, rightLeg: n, leftLeg: n })
const typed = (text, creature = BLANK, note = NO_NOTE) => addFeatures(creature, 'traits', text, note)

const TRAITS = [
  ['Unnatural Toughness (x2)', { unnatural: { t: { times: 2 } } }],
  ['Сверхъестественная сила (+4)', { unnatural: { s: { plus: 4 } } }],
  ['Size (Hulking)', { size: 1, stride: 1 }],
  ['Natural Armour (3)', { armour: everywhere(3) }],
  ['Psy Rating 4', { psyRating: 4 }],
  // It doubles an Agility Bonus of 3.
  ['Quadruped', { stride: 3 }],
  ['Daemonic (TB 8)', { traits: [{ id: 'daemonic', rating: 5 }] }],
]

test.each(TRAITS)('%s does the same typed as imported', (traits, effect) => {
  const imported = d100FromFields({ name: 'Brute', ...BLANK_FIELDS, traits }, NO_NOTE)
  expect(typed(traits)).toMatchObject(effect)
  expect(typed(traits)).toEqual(imported)
})

test.each(TRAITS)('removing %s takes its effect away', (text) => {
  expect(removeFeature(typed(text), 'traits', 0)).toEqual(BLANK)
})

test('Natural Armour and Machine add up, though typed one by one', () => {
  const both = typed('Machine (2)', typed('Natural Armour (3)'))
  expect(both.armour).toEqual(everywhere(5))
  expect(removeFeature(both, 'traits', 0).armour).toEqual(everywhere(2))
})

test.each([
  ['Natural Armour', 0, 'import.no-number'],
  ['Natural Armour (thick)', 0, 'import.no-number'],
  ['Природная броня', 0, 'import.no-number'],
  ['Machine', 0, 'import.no-number'],
  ['Psy Rating', 0, 'import.no-number'],
  ['Hulking', 0, 'import.text-bare-size'],
  ['Крупный', 0, 'import.text-bare-size'],
  ['Natural Armour (3), Natural Armour (4)', 4, 'import.text-armour-repeated'],
  ['Machine (2), Natural Armour (3), Машина (2)', 5, 'import.text-armour-repeated'],
])('%s gives %i armour and is flagged, typed or imported', (traits, points, flag) => {
  const notes = []
  const note = ({ key }) => notes.push(key)
  const imported = d100FromFields({ name: 'Brute', ...BLANK_FIELDS, traits }, note)
  expect(imported).toMatchObject({ armour: everywhere(points), size: 0 })
  expect(typed(traits, BLANK, note)).toEqual(imported)
  expect(notes).toEqual([flag, flag])
})

test('removing one of two Natural Armours leaves the other’s points', () => {
  const both = typed('Natural Armour (4)', typed('Natural Armour (3)'))
  expect(both.armour).toEqual(everywhere(4))
  expect(removeFeature(both, 'traits', 0).armour).toEqual(everywhere(4))
  expect(removeFeature(both, 'traits', 1).armour).toEqual(everywhere(3))
})

test('armour that is already written holds the natural armour, and a note says so', () => {
  const notes = []
  const armoured = { ...BLANK, armour: { ...everywhere(0), body: 7 } }
  const { armour } = typed('Natural Armour (3)', armoured, ({ key }) => notes.push(key))
  expect(armour).toEqual({ ...everywhere(3), body: 7 })
  expect(notes).toEqual(['import.text-natural-armour'])
})

test('another trait leaves alone what the GM has set by hand', () => {
  const byHand = { ...typed('Size (Hulking), Natural Armour (3)'), size: 2, stride: 7, armour: everywhere(0) }
  const more = typed('Fearless', byHand)
  expect({ ...more, traits: byHand.traits }).toEqual(byHand)
  expect(removeFeature(more, 'traits', 2)).toEqual(byHand)
})
