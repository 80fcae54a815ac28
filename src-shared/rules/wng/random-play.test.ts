import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { keysOf, tableOf } from '../../lists'
import { en } from '../../locales/en'
import { playAtRandom } from '../testing/random-play'
import { randomRules } from '../testing/random-rules'
import { VOCABULARY } from './abilities/vocabulary'
import { CONDITIONS } from './catalogue/conditions'
import { TRAITS } from './catalogue/weapon-traits'
import {
  ATTRIBUTES,
  blankCreature,
  blankVehicle,
  blankWeapon,
  DERIVED,
  SIZES,
  THREAT_CLASSES,
  WEAPON_KINDS,
} from './creature'
import { DEFAULT_OPTIONS, OPTION_SET } from './options'
import { blankPower, POWER_IDS } from './psychic/library'
import { RARITIES, VEHICLE_TRAITS } from './vehicles/profile'

const oneOf = (values) => fc.constantFrom(...values)
const upTo = (min, max) => fc.noBias(fc.integer({ min, max }))
const rarely = (rare, usual) => fc.oneof({ weight: 15, arbitrary: usual }, { weight: 1, arbitrary: rare })
const record = (fields, requiredKeys) => fc.record(fields, { requiredKeys, noNullPrototype: true })

const inflictable = keysOf(CONDITIONS).filter((id) => CONDITIONS[id].pickable)
const trait = rarely(
  fc.constant({ name: 'Unheard of' }),
  record(
    { id: oneOf(['blast', 'inflict', ...keysOf(TRAITS)]), rating: upTo(0, 6), condition: oneOf(inflictable) },
    ['id'],
  ),
).map(({ condition, ...rest }) => (rest.id === 'inflict' && condition ? { ...rest, condition } : rest))

const weapon = record({
  kind: oneOf(['melee', 'ranged', ...WEAPON_KINDS]),
  damage: oneOf([0, 4, 7, 12, null]),
  addsStrength: fc.boolean(),
  ed: oneOf(['0', '1', '3', '1d3']),
  ap: oneOf([0, -1, -4]),
  range: oneOf([null, [0, 0, 0], [6, 12, 18], [12, 24, 36]]),
  salvo: oneOf([null, 0, 1, 3]),
  carried: upTo(0, 2),
  traits: fc.array(trait, { maxLength: 4 }),
})

const power = oneOf(POWER_IDS).map((name) => blankPower(name, name))

const ability = fc.oneof(
  { weight: 1, arbitrary: fc.constant({ name: 'Howl', text: 'Everyone hears it.', ruin: 1 }) },
  {
    weight: 6,
    arbitrary: record({
      name: oneOf(['Gift', 'Curse']),
      text: oneOf(['', 'Its words.']),
      ruin: fc.constant(null),
      rules: randomRules(VOCABULARY),
    }),
  },
)

const creature = record({
  name: oneOf(['Cultist', 'Ork', 'Брат Каэль']),
  keywords: fc.subarray(['Psyker', 'Ork', 'Vehicle']),
  attributes: record(tableOf(ATTRIBUTES, () => rarely(oneOf([0, 12]), upTo(1, 5)))),
  skills: record(
    tableOf(['ballistic', 'weapon', 'medicae', 'psychic'], () => upTo(-1, 4)),
    [],
  ),
  defaultPool: oneOf([null, 4]),
  ...tableOf(DERIVED, () => upTo(0, 8)),
  shock: oneOf([null, 0, 3, 6]),
  derived: fc.subarray([...DERIVED]),
  armour: upTo(0, 4),
  invulnerable: fc.boolean(),
  flight: oneOf([null, 12]),
  size: oneOf(SIZES),
  arms: oneOf([0, 2, 4]),
  classes: fc.array(oneOf([...THREAT_CLASSES, null]), { minLength: 5, maxLength: 5 }),
  abilities: fc.array(ability, { maxLength: 3 }),
  weapons: fc.array(weapon, { minLength: 1, maxLength: 3 }),
  powers: fc.uniqueArray(power, { maxLength: 2, selector: ({ id }) => id }),
}).map(({ weapons, powers, ...fields }) => ({
  ...blankCreature('any', fields.name),
  ...fields,
  weapons: [...weapons.map((each, n) => ({ ...blankWeapon(`w${n}`, `Weapon ${n}`), ...each })), ...powers],
}))

const foe = record({ creature, group: oneOf([undefined, undefined, undefined, 1, 5, 20]) })

const vehicle = record({
  keywords: fc.subarray(['Ork']),
  speed: oneOf([0, 9, 25]),
  resilience: upTo(0, 9),
  wounds: upTo(0, 12),
  size: oneOf(SIZES),
  vehicle: record({
    crew: upTo(0, 2),
    passengers: upTo(0, 4),
    manoeuvrability: upTo(0, 4),
    rarity: oneOf(RARITIES),
    traits: fc.subarray([{ name: 'Unheard of' }, ...VEHICLE_TRAITS.map((id) => ({ id }))], { maxLength: 4 }),
  }),
  weapons: fc.array(record({ weapon, twin: fc.boolean(), port: oneOf([false, false, true]) }), {
    maxLength: 3,
  }),
}).map(({ weapons, ...fields }) => ({
  ...blankVehicle('any', 'Wagon'),
  ...fields,
  weapons: weapons.map(({ weapon, ...mount }, n) => ({
    ...blankWeapon(`w${n}`, `Gun ${n}`),
    ...weapon,
    ...mount,
  })),
}))

const { shape } = OPTION_SET.schema
const options = record(tableOf(keysOf(shape), (name) => oneOf(shape[name].options))).map((readings) => ({
  ...DEFAULT_OPTIONS,
  ...readings,
}))

describe('random play', () => {
  it('keeps every card and record sound', () => {
    const cited = playAtRandom(
      { options, character: creature, foe },
      { fights: 100, moves: 25, seed: 40_000 },
    )
    const rules = keysOf(en).flatMap((key) => /^rule\.(wng\..*)/.exec(key)?.[1] ?? [])
    // A driver that stopped reaching the rules would pass for nothing.
    expect(rules.filter((rule) => cited.has(rule)).length).toBeGreaterThan(0.75 * rules.length)
    expect(rules.filter((rule) => rule.startsWith('wng.psychic-') && !cited.has(rule))).toEqual([])
  })

  it('keeps them sound with vehicles in the fight', () => {
    const cited = playAtRandom(
      {
        options,
        character: fc.oneof(creature, creature, vehicle),
        foe: fc.oneof(foe, record({ creature: vehicle })),
      },
      { fights: 40, moves: 30, seed: 40_000 },
    )
    const rules = keysOf(en).flatMap((key) => /^rule\.(vehicle\.wng-.*)/.exec(key)?.[1] ?? [])
    expect(rules.filter((rule) => cited.has(rule)).length).toBeGreaterThan(0.75 * rules.length)
  })
})
