import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { keysOf, tableOf } from '../../lists'
import { en } from '../../locales/en'
import { playAtRandom } from '../testing/random-play'
import { randomRules } from '../testing/random-rules'
import { FACINGS } from '../vehicles/schema'
import { idOf, LIBRARY, LIBRARY_KEYS } from './abilities/library'
import { VOCABULARY } from './abilities/vocabulary'
import { QUALITIES } from './catalogue/qualities'
import {
  blankCreature,
  blankPower,
  blankVehicle,
  blankWeapon,
  CHARACTERISTICS,
  DAMAGE_TYPES,
  LOCATIONS,
  PSYKER_KINDS,
  SIZES,
  WEAPON_CLASSES,
} from './creature'
import { isSwarm } from './horde/horde'
import { HORDE_TRAITS } from './catalogue/horde-traits'
import { ROUNDS } from './gear/ammunition'
import { ARMOUR_GRADES, GRADES, POWER_ARMOURS, UPGRADE_IDS } from './gear/schema'
import { DEFAULT_OPTIONS, OPTION_SET } from './options'
import { POWER_KEYS } from './psychic/library'
import { MOUNTS, VEHICLE_TRAITS } from './vehicles/profile'
import { BODY_PARTS, BUILT_IN_TABLES, ROWS } from './wounds/critical-tables'

const oneOf = (values) => fc.constantFrom(...values)
const upTo = (min, max) => fc.noBias(fc.integer({ min, max }))
const rarely = (rare, usual) => fc.oneof({ weight: 15, arbitrary: usual }, { weight: 1, arbitrary: rare })
const record = (fields) => fc.record(fields, { noNullPrototype: true })

const features = (situation, maxLength) =>
  fc.array(
    rarely(
      fc.constant({ name: 'Unheard of' }),
      fc.record(
        { id: oneOf(keysOf(situation)), rating: upTo(0, 4) },
        { requiredKeys: ['id'], noNullPrototype: true },
      ),
    ),
    { maxLength },
  )

const ACTIVE_KEYS = LIBRARY_KEYS.filter((key) => LIBRARY[key].rules.length > 0 || LIBRARY[key].second)
const BRACKETS = [
  '',
  '',
  '',
  ' (0)',
  ' (3)',
  ' (Melee)',
  ' (Fear)',
  ' (Feed)',
  ' (Lurk)',
  ' (Ork)',
  ' (5/10)',
]

/** Any record of the library, stored by name or by id. */
const ability = fc
  .tuple(fc.noBias(oneOf(ACTIVE_KEYS)), fc.noBias(oneOf(BRACKETS)))
  .map(([key, bracket]) => (bracket ? { name: en[key] + bracket } : { id: idOf(key) }))

const ownAbility = record({ name: fc.constant('Gift'), rating: upTo(0, 4), rules: randomRules(VOCABULARY) })

const weaponGear = record({
  craftsmanship: fc.noBias(oneOf(GRADES)),
  upgrades: fc.array(fc.noBias(oneOf(UPGRADE_IDS)), { maxLength: 4 }),
  ammunitionTypes: fc.uniqueArray(
    record({ kind: fc.noBias(oneOf([...keysOf(ROUNDS), 'Glass'])), clips: upTo(0, 2), damage: upTo(-2, 2) }),
    { minLength: 1, maxLength: 4, selector: ({ kind }) => kind },
  ),
  inProfile: fc.subarray(['best', 'mono', 'compact', 'man-stopper', 'metal-storm', 'Glass']),
})

const suit = fc.record(
  {
    craftsmanship: oneOf(ARMOUR_GRADES),
    powered: oneOf(POWER_ARMOURS),
    maxAgility: oneOf([1, 40]),
    inProfile: fc.subarray(['armour', 'strength', 'size']),
  },
  { requiredKeys: [], noNullPrototype: true },
)

const weapon = record({
  class: oneOf(['melee', ...WEAPON_CLASSES]),
  damage: oneOf(['1d5', '1d10', '1d10+4', '2d10+2', '1d10-3', '6', null]),
  type: oneOf(DAMAGE_TYPES),
  penetration: oneOf(['0', '4', '1d5']),
  addsStrength: fc.boolean(),
  range: oneOf([null, 0, 10, 100]),
  rate: record({ single: fc.boolean(), semi: oneOf([0, 3]), full: oneOf([0, 6]) }),
  clip: oneOf([null, 0, 2, 30]),
  reload: oneOf([null, 0, 1, 4]),
  specialist: rarely(fc.constant(true), fc.constant(false)),
  qualities: features(QUALITIES, 3),
  gear: fc.option(weaponGear, { freq: 2 }),
}).map(({ gear, ...fields }) => ({ ...fields, ...gear }))

const creature = record({
  name: oneOf(['Zealot', 'Ork', 'Брат Каэль']),
  characteristics: record(tableOf(CHARACTERISTICS, () => rarely(oneOf([0, 1, 120]), upTo(20, 70)))),
  unnatural: oneOf([{}, {}, { t: { times: 2 } }, { s: { plus: 4 }, ag: { plus: 2 } }]),
  wounds: rarely(fc.constant(0), upTo(3, 20)),
  armour: record(tableOf(LOCATIONS, () => upTo(0, 4))),
  primitiveArmour: fc.boolean(),
  suit,
  size: oneOf(SIZES),
  stride: upTo(-3, 3),
  fate: oneOf([0, 0, 1, 3]),
  leftHanded: fc.boolean(),
  skills: fc.subarray([
    { id: 'dodge', bonus: 10 },
    { id: 'medicae', bonus: 0 },
    { name: 'Trade', bonus: 0 },
  ]),
  talents: fc.array(fc.oneof({ weight: 5, arbitrary: ability }, ownAbility), { minLength: 2, maxLength: 6 }),
  traits: features({ ...HORDE_TRAITS, swarm: null }, 3),
  weapons: fc.array(weapon, { minLength: 1, maxLength: 3 }),
  psyRating: oneOf([0, 1, 4]),
  psyker: oneOf([undefined, ...PSYKER_KINDS]),
  powers: fc.array(fc.noBias(oneOf(POWER_KEYS)), { maxLength: 2 }),
}).map(({ weapons, powers, ...fields }) => ({
  ...blankCreature('any', fields.name),
  ...fields,
  weapons: [
    ...weapons.map((each, n) => ({ ...blankWeapon(`w${n}`, `Weapon ${n}`), ...each })),
    ...powers.map((key, n) => blankPower(`p${n}`, en[`rule.${key}`])),
  ],
}))

const foe = record({ creature, group: oneOf([undefined, undefined, 1, 12, 30, 45]) }).map((each) =>
  isSwarm(each.creature) ? { creature: each.creature } : each,
)

const vehicle = record({
  wounds: oneOf([0, 4, 12]),
  size: oneOf([1, 4]),
  profile: record({
    armour: record(tableOf(FACINGS, () => upTo(0, 8))),
    speed: oneOf([0, 8, 15]),
    manoeuvrability: oneOf([-40, 0, 10]),
    crew: upTo(0, 2),
    passengers: upTo(0, 4),
    traits: features(
      tableOf(VEHICLE_TRAITS, () => null),
      3,
    ),
  }),
  weapons: fc.array(fc.tuple(weapon, oneOf([undefined, ...MOUNTS]), oneOf([undefined, 0, 1, 3])), {
    maxLength: 3,
  }),
}).map(({ profile, weapons, ...fields }) => ({
  ...blankVehicle('any', 'Hauler'),
  ...fields,
  vehicle: profile,
  weapons: weapons.map(([each, mount, post], n) => ({
    ...blankWeapon(`w${n}`, `Gun ${n}`),
    ...each,
    mount,
    post,
  })),
}))

/** A GM's own tables: any row in any place but the last, so that rare rows come up often. */
const shuffledTables = (() => {
  const row = oneOf(
    [BUILT_IN_TABLES.rulebook(), BUILT_IN_TABLES.second()]
      .flatMap(Object.values)
      .flatMap((parts) => Object.values(parts).flat()),
  )
  const rows = fc
    .array(row, { minLength: ROWS - 1, maxLength: ROWS - 1 })
    .map((others) => [...others, [{ op: 'death' }]])
  return record(tableOf(DAMAGE_TYPES, () => record(tableOf(BODY_PARTS, () => rows))))
})()

const options = (family) =>
  record({
    ...tableOf(keysOf(OPTION_SET.schema.shape), (name) => oneOf(OPTION_SET.schema.shape[name].options)),
    criticalTables: fc.option(shuffledTables, { freq: 2 }),
  }).map((readings) => ({ ...DEFAULT_OPTIONS, ...readings, family }))

const ACTIONS = [
  'opposed',
  'unarmed',
  'grapple',
  'feint',
  'knock-down',
  'manoeuvre',
  'stun',
  'disengage',
  'overwatch',
  'scatter',
  'ammunition-types',
  'craftsmanship',
  'power-armour',
  'weapon-upgrades',
]

describe('random play', () => {
  it.each(['first', 'second'])('keeps every card and record sound in the %s family', (family) => {
    const game = { options: options(family), character: creature, foe }
    const cited = playAtRandom(game, { fights: 60, moves: 25, seed: 40_000 })
    const rules = keysOf(en).flatMap(
      (key) => /^rule\.((?:d100|horde|wounds|injury|hazard)\..*)/.exec(key)?.[1] ?? [],
    )
    // A driver that stopped reaching the rules would pass for nothing.
    expect(rules.filter((rule) => cited.has(rule)).length).toBeGreaterThan(0.75 * rules.length)
    expect(ACTIONS.filter((id) => !cited.has(`d100.${id}`))).toEqual([])
    expect(ACTIVE_KEYS.filter((key) => cited.has(key)).length).toBeGreaterThan(ACTIVE_KEYS.length / 6)
    expect(POWER_KEYS.filter((key) => cited.has(key)).length).toBeGreaterThan(POWER_KEYS.length / 2)
    expect(cited).toContain('psychic.phenomena')
  })

  it.each(['first', 'second'])('keeps them sound with vehicles in the %s family', (family) => {
    const driven = fc.oneof(foe, record({ creature: vehicle }))
    const game = { options: options(family), character: fc.oneof(creature, creature, vehicle), foe: driven }
    const cited = playAtRandom(game, { fights: 25, moves: 30, seed: 40_000 })
    const rules = ['armour', 'control', 'evade', 'fire', 'integrity', 'move', 'passengers', 'profile', 'ram']
    expect(rules.filter((id) => !cited.has(`vehicle.${id}`))).toEqual([])
  })
})
