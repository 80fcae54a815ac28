import { expect, test } from 'vitest'
import { imported } from '../testing/actors'
import { doomThreat } from '../testing/threats'

const read = (fields) => imported([doomThreat(fields)])

test('a first-edition threat keeps its printed values', () => {
  const { creature, notes } = read()
  expect(notes).toEqual([])
  expect(creature).toMatchObject({
    id: 'homeWeirKeeper',
    classes: ['monstrous', 'elite', 'troop', null, 'troop'],
    attributes: { strength: 5, toughness: 4, initiative: 4 },
    resilience: 8,
    armour: 3,
    shock: null,
    determination: 5,
    passiveAwareness: 4,
    flight: 8,
    size: 'large',
    skills: { weapon: 3 },
    defaultPool: 4,
    weapons: [{ kind: 'melee', damage: 9, ed: '2', ap: -1, addsStrength: false }],
    abilities: [{ name: 'Open the Gates', kind: 'ruin', ruin: 2 }],
    notes: expect.stringContaining('source: Sluice Tales'),
  })
})

test('the current layout moves Resilience, skills and Determination', () => {
  const { creature, notes } = read({
    traits: { defence: 3, wounds: 7, shock: 4, speed: 6, resilience: 9 },
    resilience: { total: 9, armourRating: 4, armourName: 'Eel Hide' },
    skills: { default: 4, others: [{ name: 'ballisticSkill', value: 8 }] },
    specialAbilities: [{ type: 'Determination', effect: 'Spend 1 Ruin to roll 6d6.' }],
  })
  expect(notes).toEqual([])
  expect(creature).toMatchObject({ resilience: 9, armour: 4, determination: 6, skills: { ballistic: 5 } })
})

test.each([
  ['Dart Gun', { range: 20, salvo: 2, traits: ['Rapid Fire (1)'] }, { range: [10, 20, 30], salvo: 2 }],
  ['2 Silt Grenades', { range: 12, salvo: -1 }, { kind: 'grenade', carried: 2, range: [0, 12, 12] }],
  ['Lamp', { range: 8, salvo: '-', damage: { static: '0', ed: '0' } }, { damage: null, salvo: null }],
])('reads the attack %s', (name, fields, weapon) => {
  const attack = { name, type: 'ranged-weapon', damage: { static: 7, ed: 1 }, ...fields }
  expect(read({ attacks: [attack] })).toMatchObject({ creature: { weapons: [weapon] }, notes: [] })
})

test('Champion costs no Ruin, and an unknown field is flagged', () => {
  const { creature, notes } = read({
    specialAbilities: [{ name: '(Ruin) Champion', effect: 'It may take Ruin Actions.' }],
    lair: 'Under the weir',
  })
  expect(creature).toMatchObject({
    abilities: [{ name: 'Champion', ruin: null }],
    notes: expect.stringContaining('lair: Under the weir'),
  })
  expect(notes).toEqual([expect.stringContaining('lair')])
})

test('leaves out a stub, and says why', () => {
  expect(read({ stub: true, attributes: undefined }).errors).toEqual([
    expect.stringMatching(/Weir Keeper.*Strength/),
  ])
})

test('a threat that is classed as a vehicle is one', () => {
  const { resilience, wounds, speed, weapons } = read({}).creature
  expect(read({ classification: ['Vehicle'] }).creature).toMatchObject({
    ...{ resilience, wounds, speed, shock: null, vehicle: { crew: 0 } },
    weapons: weapons.map(({ name }) => ({ name })),
  })
})
