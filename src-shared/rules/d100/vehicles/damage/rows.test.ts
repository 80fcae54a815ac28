import { describe, expect, it } from 'vitest'
import { gun, tankFight } from '../../testing/vehicles'
import { VEHICLE_PARTS } from '../profile'
import { speedOf } from '../status'
import { readVehicleTables, vehicleTablesOf } from './tables'

const ABOARD = ['driver', 'gunner', 'loader', 'rider']
const [CREW, FAILS] = [ABOARD.slice(0, 3), { test: 99 }]
const each = (names, change) => Object.fromEntries(names.map((name) => [name, change]))

/** What has become of everyone: Wounds lost, tags, and for the tank its weapons' troubles. The untouched are left out. */
function changesIn(bench) {
  const { state } = bench.fighter('tank')
  const troubles = Object.entries(state.weapons).map(([id, { trouble }]) => `${id} ${trouble}`)
  const people = [...ABOARD, 'foe'].map((name) => {
    const { damage, dead } = bench.fighter(name).state
    return [name, [...(damage ? [-damage] : []), ...(dead ? ['dead'] : []), ...bench.tags(name)].join(', ')]
  })
  const tank = [...(state.dead ? ['wrecked'] : []), ...troubles, ...bench.tags('tank')].join(', ')
  return Object.fromEntries([...people, ['tank', tank]].filter(([, change]) => change))
}

/** Deals a shot of 40 to the side, with so much Integrity left that this row follows. */
function struck(part, row, given, setUp) {
  const bench = tankFight(part === 'first' ? 'first' : 'second', setUp)
  while (bench.acting !== 'foe') bench.next()
  bench.set('tank', { damage: 30 + row - (part === 'turret' ? 12 : 20) })
  const hit = { amount: 40, soaked: true, facing: 'side', ...(part !== 'first' && { part }) }
  // The hit's own amount is the shortest id, so a row's dice are answered by their place.
  const { amount, ...dice } = given
  const rolled =
    amount === undefined ? {} : Object.fromEntries(['1', '2', 'span'].map((at) => [`${at}/amount`, amount]))
  const action = { type: 'ruling', id: 'damage', who: 'tank-1' }
  const asked = bench.preview(action, { ...hit, ...dice })
  const used = Object.entries(rolled).filter(([key]) => asked.asked(key).length > 0)
  return { bench, card: bench.play(action, { ...hit, ...dice, ...Object.fromEntries(used) }) }
}

const stunned = (n) => `Stunned · ${n} round${n > 1 ? 's' : ''}`
const shaken = (by, n = 1) => `−${by} to BS tests · ${n} round${n > 1 ? 's' : ''}`
const HOLED = 'Side: armour −10'
const BLOWN_UP = [
  { damage: 5, amount: 3, near: ['foe-1'] },
  { ...each(ABOARD, '-25'), foe: '-8', tank: 'wrecked' },
]
const SCORCHED = '-8, Fatigue 1, On fire'

/** For each row: the dice, then what must follow. Everyone has TB 3 and no armour. */
const ROWS = {
  first: [
    [1, { ...FAILS, amount: 3 }, { ...each(CREW, shaken(20)), rider: `${stunned(3)}, ${shaken(20)}` }],
    [2, { test: 40 }, each(ABOARD, shaken(20))],
    [3, { ...FAILS, amount: 2 }, { driver: stunned(2) }],
    [4, { '1/who': 1, chance: 26 }, { tank: 'w1 destroyed' }],
    [5, { amount: 2 }, { tank: 'Speed −4 m' }],
    [6, { chance: 21, 'rider-1/1/chance': 20 }, { rider: '-17', tank: HOLED }],
    [7, {}, { tank: 'On fire' }],
    [8, { ...FAILS, damage: 5, amount: 4 }, { ...each(ABOARD, `-7, ${stunned(4)}`), tank: 'wrecked' }],
    [9, { test: 20, damage: 5 }, { ...each(ABOARD, '-7'), tank: 'wrecked' }],
    [10, BLOWN_UP[0], { ...each(ABOARD, '-22'), foe: '-7', tank: 'wrecked' }],
  ],
  hull: [
    [1, FAILS, { rider: stunned(1) }],
    [2, {}, { tank: 'Fumes inside' }],
    [3, { ...FAILS, amount: 3 }, { ...each(CREW, shaken(10)), rider: `${stunned(3)}, ${shaken(10)}` }],
    [4, { '1/who': 2, damage: 5 }, { gunner: '-8, Fatigue 1' }],
    [5, { amount: 7 }, { tank: 'Side: armour −7' }],
    [6, { ...FAILS, damage: 5 }, each(ABOARD, SCORCHED)],
    [7, { chance: 20 }, { ...each(CREW, '-7'), tank: `${HOLED}, Torn open` }],
    [8, { chance: 21 }, { tank: `${HOLED}, Torn open, On fire` }],
    [
      9,
      { ...FAILS, 'w1/chance': 50, 'w2/chance': 51, damage: 5, amount: 2 },
      { ...each(ABOARD, `-8, ${stunned(2)}`), tank: 'wrecked, w1 destroyed' },
    ],
    [10, ...BLOWN_UP],
  ],
  motive: [
    [1, FAILS, { driver: 'Fatigue 1' }, 'random facing'],
    [2, {}, {}, 'No more than Tactical Speed'],
    [3, { amount: 5 }, { tank: 'Speed −5 m' }],
    [4, {}, {}, 'it stalls'],
    [5, { if: true, metres: 2, direction: 3 }, {}, 'tank runs 14 m'],
    [6, { amount: 6 }, { tank: 'Immobilised' }],
    [7, { ...FAILS, damage: 5 }, { driver: '-2, Fatigue 1' }, 'cannot move next turn'],
    [8, {}, { tank: 'Immobilised' }],
    [9, {}, { tank: 'Immobilised, On fire' }],
    // The crash adds to Critical Damage that is already 10.
    [
      10,
      { damage: 5, near: [] },
      { ...each(ABOARD, '-25'), tank: 'wrecked, w1 destroyed, Immobilised' },
      'tank: Crash',
    ],
  ],
  weapon: [
    [1, {}, { loader: stunned(1) }],
    [2, {}, { tank: 'w2 jammed' }],
    [3, { amount: 2 }, { loader: shaken(10, 2) }],
    [4, {}, { tank: 'Mount stuck: Stubber' }],
    [5, {}, { tank: 'w2 disabled' }],
    [6, {}, { tank: 'No sights: Stubber' }],
    [7, {}, { tank: 'Unsafe to fire: Stubber' }],
    [8, { chance: 20 }, { loader: '-7', tank: 'w2 destroyed' }],
    [9, { ...FAILS, chance: 21, damage: 5 }, { ...each(ABOARD, SCORCHED), tank: 'w2 destroyed' }],
    [10, ...BLOWN_UP],
  ],
  turret: [
    [1, {}, { gunner: stunned(1) }],
    [2, {}, { tank: 'w1 jammed' }],
    [3, { amount: 2 }, { gunner: shaken(10, 2) }],
    [4, {}, { tank: 'Mount stuck: Cannon' }],
    [5, {}, { tank: 'w1 disabled' }],
    [6, {}, { tank: 'No sights: Cannon' }],
    [7, { chance: 20 }, { ...each(CREW, '-7'), tank: 'Turret holed, Torn open' }],
    [8, {}, { tank: 'w1 destroyed, On fire' }],
    [9, FAILS, { ...each(ABOARD, 'On fire'), tank: 'w1 destroyed, On fire' }],
    [10, BLOWN_UP[0], { ...BLOWN_UP[1], gunner: 'dead' }],
  ],
}

describe.each(['first', ...VEHICLE_PARTS])('vehicle.integrity, the table for %s', (part) => {
  it.each(ROWS[part].map(([row, given, changes, line = '']) => ({ row, given, changes, line })))(
    'row $row',
    ({ row, given, changes, line }) => {
      const { bench, card } = struck(part, row, given)
      expect(changesIn(bench)).toEqual(changes)
      expect(card.outcomes).toContainEqual(expect.stringContaining(`tank: critical ${row} `))
      expect(card.outcomes).toContainEqual(expect.stringContaining(line))
    },
  )
})

describe('vehicle.integrity, what a row leaves behind', () => {
  const fire = (bench, given) => bench.attack('loader', 'foe', { test: 90, ...given }, 'mounted-w2')

  it('explodes half a lost gun’s damage, on the vehicle and its gunner', () => {
    const bench = tankFight('first')
    bench.ruling('mishap', 'tank', { mishap: 'row', row: 4, '1/who': 1, chance: 25, damage: [9, 6] })
    expect([bench.gauge('tank'), bench.gauge('gunner')]).toEqual([30 - 8, 60 - 5])
  })

  it('fires at −20 with no sights, warns of a stuck mount, and disables a fixed weapon instead', () => {
    expect(fire(struck('weapon', 6, {}).bench).needs).toEqual([30])
    expect(fire(struck('weapon', 4, {}).bench).warnings).toContainEqual(
      expect.stringContaining('only straight'),
    )
    const fixed = { tank: { weapons: [gun(5, { mount: 'fixed' })] } }
    expect(changesIn(struck('weapon', 4, {}, fixed).bench)).toEqual({ tank: 'w1 disabled' })
  })

  it('loses an unsafe gun on 80% of its shots', () => {
    const { bench } = struck('weapon', 7, {})
    bench.set('tank', { damage: 0 })
    fire(bench, { chance: 81 })
    fire(bench, { chance: 80, damage: 6 })
    expect([changesIn(bench), bench.gauge('tank')]).toEqual([{ loader: '-2', tank: 'w2 destroyed' }, 25])
  })

  it('hinders the crew with fumes until anyone aboard clears them', () => {
    const { bench } = struck('hull', 2, {})
    expect(fire(bench).needs).toEqual([30])
    bench.manoeuvre('clear-fumes', 'rider')
    expect(fire(bench).needs).toEqual([50])
  })

  it('slows it, and leaves a holed turret the rear armour', () => {
    expect(speedOf(struck('motive', 3, { amount: 5 }).bench.fighter('tank'))).toBe(7)
    const { bench } = struck('turret', 7, { chance: 99 })
    bench.set('tank', { damage: 0 }).attack('foe', 'tank', { test: 9 })
    expect(bench.gauge('tank')).toBe(30 - 17)
  })

  it('lets one Dodge out of an open vehicle as it explodes, and puts the survivors on foot', () => {
    const { bench } = struck(
      'hull',
      10,
      { damage: 5, ...FAILS, 'rider-1/test': 1 },
      { traits: ['open-topped'] },
    )
    expect(changesIn(bench)).toMatchObject({ driver: '-25', rider: '-8' })
    expect(ABOARD.filter((name) => bench.fighter(name).combatant.aboard)).toEqual([])
  })

  it('costs a horde inside as much Magnitude as the damage', () => {
    expect(struck('hull', 10, { damage: 5 }, { rider: { magnitude: 30 } }).bench.gauge('rider')).toBe(5)
  })
})

describe('a GM’s own vehicle tables', () => {
  const refusalOf = (value) => {
    try {
      return readVehicleTables(value, 'mine.json')
    } catch ({ message }) {
      return message
    }
  }

  it.each(['first', 'second'])('reads back the export of the %s family', (family) => {
    const tables = vehicleTablesOf({ family })
    expect(readVehicleTables(JSON.parse(JSON.stringify(tables)), 'mine.json')).toEqual(tables)
  })

  it('are applied, and a row that causes itself ends', () => {
    const vehicleTables = [{ min: 1, max: 10, label: { en: 'Skids' }, effects: [{ op: 'crashes' }] }]
    const card = tankFight('second', { options: { vehicleTables } }).ruling('damage', 'tank', { amount: 31 })
    expect(card.outcomes.filter((line) => line.endsWith('Skids'))).toHaveLength(2)
  })

  it('are refused with the part and the row named', () => {
    const tables = structuredClone(vehicleTablesOf({ family: 'second' }))
    tables.motive[2].effects[0].value = 'lots'
    expect(refusalOf(tables)).toMatch(/mine\.json \(motive\).*3.*effects\.1\.value/)
    expect(refusalOf({ hull: [] })).toMatch(/one list of rows/)
  })
})
