import { describe, expect, test } from 'vitest'
import { NO_NOTE } from '../candidate'
import { imported } from '../testing/actors'
import { D100_TEXT, D100_VEHICLES, listedVehicle, WNG_TEXT, wngVehicleActor } from '../testing/vehicles'
import { readCapacity, readCrew } from './crew'

const saying = (...parts) => parts.map((part) => expect.stringContaining(part))

describe('d100', () => {
  const HAULER = {
    name: 'Slag Hauler',
    wounds: 28,
    size: 2,
    vehicle: {
      ...{
        armour: { front: 24, side: 18, rear: 12 },
        speed: 14,
        manoeuvrability: -10,
        crew: 1,
        passengers: 6,
      },
      traits: [{ id: 'enclosed' }, { id: 'tracked' }],
    },
  }
  const CANNON = { name: 'Rivet cannon', class: 'heavy', damage: '2d10+4', penetration: '3', range: 90 }

  test.for(Object.keys(D100_VEHICLES))('vehicle.profile is read from %s', (source) => {
    expect(imported(D100_VEHICLES[source])).toMatchObject({
      creatures: [{ ...HAULER, weapons: [{ ...CANNON, rate: { single: true, semi: 3, full: 0 } }] }],
      errors: [],
      notes: [],
    })
  })

  test.for(['fortyk', 'dbc', 'dh2e', 'apex'])('a weapon of %s keeps its mount and its post', (source) => {
    const { vehicle, weapons } = imported(D100_VEHICLES[source]).creature
    expect([vehicle.posts, weapons]).toMatchObject([['Gunner'], [{ mount: 'turret', post: 1 }]])
  })

  test('a Russian vehicle’s posts are Russian, or only numbered', () => {
    const { dbc } = D100_VEHICLES
    const stations = ['driver', 'commander', 'gunner', 'stoker', 'радист'].map((role) => ({ role }))
    const { vehicle } = imported({ ...dbc, name: 'Шлаковоз', system: { ...dbc.system, stations } }).creature
    expect(vehicle.posts).toEqual(['Командир', 'Стрелок', '', 'Радист'])
  })

  test.for([
    D100_TEXT,
    D100_TEXT.replace(/ (?=(?:Tactical Speed|Manoeuvrability|Size):)/g, '\r\n'),
    D100_TEXT.replace(/(Integrity:|Armour:) /g, '$1\n').replace('Front 24, Side 18, Rear 12', '24/18/12'),
    D100_TEXT.replace('miners and their tools', 'miners of the\nSlag Guild'),
    `## ${D100_TEXT.replace('\n', '\n\nIt carries ore.\n\n').replace(/^(\w[\w ]+:)/gm, '**$1**')}`,
    D100_TEXT.replace('Structural Integrity', 'Прочность').replace(
      /Armour.*/,
      'Броня: лоб 24, борт 18, корма 12',
    ),
  ])('vehicle.profile is read from text (%#)', (text) => {
    expect(imported(text).creatures).toMatchObject([
      {
        ...HAULER,
        weapons: [
          { ...CANNON, mount: 'turret', post: 1 },
          { mount: 'hull', qualities: [{ id: 'flame' }] },
        ],
      },
    ])
  })

  test('creatures and vehicles in one text keep their own values', () => {
    const creature = (name) => `${name}\nWS BS S T Ag Int Per WP Fel\n31 22 43 41 35 26 37 28 19\nWounds: 9`
    const text = [creature('Stoker'), D100_TEXT, WNG_TEXT, creature('Deckhand')].join('\n')
    const bare = { wounds: 9, size: 0, armour: { body: 0 }, weapons: [] }
    expect(imported(text).creatures).toMatchObject([
      { name: 'Stoker', ...bare },
      { ...HAULER, weapons: [{}, {}] },
      { name: 'Silt Skiff', wounds: 14, weapons: [{}] },
      { name: 'Deckhand', ...bare },
    ])
  })

  const changed = (fields) => imported({ ...D100_VEHICLES.list, ...fields })

  test.for([
    [{ armor: { front: 0, side: 18, rear: 12 } }, '“Front armour” is missing or 0'],
    [{ armor: { front: 24, rear: 12 } }, '“Side armour” is missing'],
    [{ armor: { front: 'Enormous (+20)', side: 18, rear: 12 } }, 'Enormous (+20)'],
    [{ structural_integrity: { max: 0, value: 28 } }, 'Integrity” is missing or 0'],
    [{ structural_integrity: '6 miners', maneuverability: '28' }, '6 miners'],
  ])('a damaged profile is left out with its name and the cause: %j', ([fields, cause]) => {
    expect(changed(fields)).toMatchObject({ creatures: [], errors: saying(cause) })
    expect(changed(fields).errors).toEqual(saying('Slag Hauler'))
  })

  test.for([
    [{ armor: { front: 240, side: 18, rear: 12 } }, 'Front armour was read as 240'],
    [{ armor: { front: 4, side: 18, rear: 12 } }, 'above its front armour'],
    [{ armor: { front: 24, side: 18, rear: 0 } }, 'Rear armour'],
    [{ armor: { front: 24, leftSide: 18, rightSide: 15, rear: 12 } }, '18 and 15'],
    [{ structural_integrity: 280 }, 'read as 280'],
    [{ tacticalSpeed: '120kph' }, '120kph'],
    [{ tacticalSpeed: 400 }, 'read as 400'],
    [{ size: '20m' }, '20m'],
    [{ traits: ['Rusty'] }, 'Rusty'],
    [{ weapons: ['Rivet cannon'] }, 'only named'],
  ])('a doubtful value is flagged: %j', ([fields, said]) => {
    expect(changed(fields)).toMatchObject({ names: ['Slag Hauler'], notes: saying(said) })
  })
})

describe('Wrath & Glory', () => {
  const SKIFF = {
    ...{ name: 'Silt Skiff', resilience: 13, wounds: 14, speed: 22, size: 'large' },
    vehicle: {
      ...{ manoeuvrability: 3, crew: 2, passengers: 6, rarity: 'very-rare' },
      traits: [{ id: 'hover' }, { id: 'turbo-boost', rating: 3 }],
    },
  }
  const HARPOON = { damage: 12, ed: '2', ap: -1, salvo: 1, range: [12, 24, 36] }

  test.for([
    ['Foundry', wngVehicleActor(), { twin: true }],
    ['text', WNG_TEXT, {}],
  ])('vehicle.wng-profile is read from %s', ([, source, more]) => {
    expect(imported(source)).toMatchObject({
      creatures: [{ ...SKIFF, weapons: [{ ...HARPOON, ...more }] }],
      notes: [],
    })
  })

  test('a list’s weapons come from the items beside it, and the rest are flagged', () => {
    const range = { short: 12, medium: 24, long: 36 }
    const gun = {
      id: 'harpoon',
      name: 'Harpoon Gun',
      type: 'ranged',
      damage: { base: 12 },
      ed: 2,
      ap: -1,
      salvo: 1,
      range,
    }
    const { creatures, notes, pack } = imported([listedVehicle(), gun])
    const flare = { name: 'Flare Pot', damage: null }
    expect(creatures).toMatchObject([{ ...SKIFF, weapons: [{ ...HARPOON, twin: true }, flare, flare] }])
    expect(notes).toEqual(saying('deal no damage: Flare Pot.'))
    expect(pack.extras).toBeUndefined()
  })

  test('the first edition’s Defence is taken as Manoeuvrability, and its traits follow Resilience', () => {
    const { creature, notes } = imported(
      'Stilt Walker\nCrew: 1 Pilot\nCruising Speed 18m; Defence 4; Wounds 9;\nResilience 12; Open Top, Walker\nValue: 8 (Rare)',
    )
    expect(creature).toMatchObject({
      ...{ speed: 18, wounds: 9, resilience: 12 },
      vehicle: { manoeuvrability: 4, rarity: 'rare', traits: [{ id: 'open-topped' }, { id: 'walker' }] },
    })
    expect(notes).toEqual(saying('Size', 'printed Defence, 4'))
  })
})

test('a pack keeps its vehicles as they are', () => {
  const { pack } = imported([D100_VEHICLES.dbc, wngVehicleActor()])
  expect(imported(pack).creatures).toEqual(pack.creatures)
})

test.for([
  ['1 pilot', [], 0],
  ['3', ['', ''], 0],
  [
    '1 Commander (Turret), 1 Driver, 2 Gunners (Left and Right Sponsons)',
    ['Commander (Turret)', ...Array(2).fill('Gunner (Left and Right Sponsons)')],
    0,
  ],
  ['2 Pilots, up to 4 Passengers', ['Pilot'], 4],
  ['Водитель, стрелок x2, 5 пассажиров', ['Стрелок', 'Стрелок'], 5],
])('the crew “%s”', ([text, posts, passengers]) => {
  expect(readCrew(text, () => expect.unreachable())).toEqual({ posts, passengers })
})

test('cargo is no passengers', () => {
  expect(['None', '2 tonnes of ore', '8 miners'].map((text) => readCapacity(text, NO_NOTE))).toEqual([
    0, 0, 8,
  ])
})
