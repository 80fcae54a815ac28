import { expect, test } from 'vitest'
import { reportAbilities } from '../../ability-report'
import { actor, carrying, imported, item, modifier, trait } from '../../testing/actors'

const modify = (what, by) => [{ op: 'modify', what, by }]
const statuses = ({ creature }) => reportAbilities(creature).map(({ status }) => status)

function dh2e(items, notes = '') {
  const keys = ['ws', 'bs', 's', 't', 'ag', 'int', 'per', 'wp', 'fel']
  const characteristics = Object.fromEntries(keys.map((key) => [key, { base: 30, advances: 0 }]))
  return imported({
    name: 'Eel',
    type: 'npc',
    system: { characteristics, wounds: { max: 9 }, details: { notes } },
    items,
  })
}

test.each([
  [modifier('weapon-damage', 2), { on: 'attack', do: modify('damage', 2) }],
  [modifier('critical-damage', '4', 'melee'), { on: 'critical', if: ['melee'], do: modify('critical', 4) }],
  [modifier('skill', 10, 'dodge'), { on: 'test', if: ['skill:dodge'], do: modify('test', 10) }],
  [modifier('initiative', 2), { on: 'initiative', do: modify('initiative', 2) }],
])('gear with the modifier %j is an ability that is played', (given, rule) => {
  const read = carrying(item('gear', 'Sump Charm', { modifiers: [given] }))
  expect(read).toMatchObject({ creature: { traits: [{ name: 'Sump Charm', rules: [rule] }] }, notes: [] })
  expect(statuses(read)).toEqual(['played'])
})

test('a dh2e rule keeps its rating and its predicate', () => {
  const rules = [
    { key: 'FlatModifier', domain: 'damage:melee', value: 'rating', predicate: ['action:charge'] },
  ]
  expect(dh2e([item('trait', 'Tusks', { rating: 3, rules })]).creature.traits).toEqual([
    { name: 'Tusks (3)', rules: [{ on: 'attack', if: ['melee', 'mode:charge'], do: modify('damage', 3) }] },
  ])
})

test.each([
  [
    'a second sentence',
    { description: 'It hits hard. It also flies.', modifiers: [modifier('weapon-damage', 2)] },
  ],
  ['an unknown modifier', { modifiers: [modifier('weapon-damage', 2), modifier('luck', 1)] }],
])('an item with %s is prompted', (_what, system) => {
  expect(statuses(carrying(item('talent', 'Eel Fu', system)))).toEqual(['prompted'])
})

test('talent.printed: a modifier is not doubled with a record, nor with the profile', () => {
  const { creature, notes } = carrying(
    item('talent', 'Crushing Blow', { modifiers: [modifier('weapon-damage', 2)] }),
    trait('Natural Armour (2)', modifier('armor', 2)),
  )
  expect([creature.talents, creature.traits, notes]).toEqual([
    [{ name: 'Crushing Blow' }],
    [{ name: 'Natural Armour (2)' }],
    [],
  ])
})

test('a special ability is an ability with its text', () => {
  expect(
    dh2e([item('specialAbility', 'Slick', { description: '<p>Hard to hold.</p>' })]).creature,
  ).toMatchObject({
    traits: [{ name: 'Slick', text: 'Hard to hold.' }],
    notes: '',
  })
})

test.each([dh2e, (items) => imported(actor({ items }))])(
  'of two Natural Armours the higher counts (%#)',
  (read) => {
    expect(read([trait('Natural Armour (3)'), trait('Natural Armour (4)')])).toMatchObject({
      creature: { armour: { body: 4 } },
      notes: [expect.stringContaining('only the highest counts')],
    })
  },
)

test.each(['Natural Armour', 'Hulking'])('a bare %s is flagged', (name) => {
  expect(dh2e([trait(name)]).notes).toEqual([expect.stringContaining(name)])
})

test('the traits in the notes join the list, and set the numbers that the creature lacks', () => {
  const notes =
    'It giggles. Traits: Daemonic (3), Fear (2), Psyker (PR 4), Unnatural Toughness (2), Size (5).'
  const { creature } = dh2e([trait('Unnatural Toughness (4)'), trait('Fear (1)')], notes)
  expect(creature).toMatchObject({ psyRating: 4, size: 1, stride: 1, unnatural: { t: { plus: 4 } } })
  expect(creature.traits.filter(({ id }) => id)).toMatchObject([
    { id: 'fear', rating: 1 },
    { id: 'daemonic', rating: 3 },
  ])
})
