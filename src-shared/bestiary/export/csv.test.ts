import { describe, expect, test } from 'vitest'
import { blankCreature, blankPower, blankVehicle, blankWeapon } from '../../rules/d100/creature'
import { blankCreature as blankThreat, blankWeapon as blankGun } from '../../rules/wng/creature'
import { blankPower as blankWngPower } from '../../rules/wng/psychic/library'
import { readTraits } from '../../import/fields/wng/traits'
import { imported } from '../../import/testing/actors'
import { starterPack } from '../starter'
import { csvOf } from './csv'

const pick = (value, keys) => Object.fromEntries(keys.split(' ').map((key) => [key, value[key]]))
const played = (features) => features.filter(({ id }) => id).map((each) => pick(each, 'id rating condition'))

/** What decides a fight. */
const NUMBERS = {
  d100: (creature) => ({
    ...pick(creature, 'name faction characteristics unnatural wounds magnitude armour primitiveArmour'),
    ...pick(creature, 'size stride fate psyRating skills'),
    features: played([...creature.talents, ...creature.traits]),
    weapons: creature.weapons.map((weapon) => ({
      ...pick(weapon, 'name class damage penetration addsStrength range rate clip reload'),
      type: weapon.damage && weapon.type,
      qualities: played(weapon.qualities),
    })),
  }),
  wng: (creature) => ({
    ...pick(creature, 'name faction keywords attributes skills defaultPool defence resilience wounds shock'),
    ...pick(creature, 'determination resolve passiveAwareness armour invulnerable speed flight size classes'),
    weapons: creature.weapons.map((weapon) => ({
      ...pick(weapon, 'name damage addsStrength ed ap range salvo'),
      traits: played(weapon.traits),
    })),
  }),
}
const numbersOf = (creature) => NUMBERS[creature.system](creature)

describe.for(['en', 'ru'])('%s', (language) => {
  test('creatures of both games in one sheet come back with their numbers', () => {
    const creatures = ['d100', 'wng'].flatMap((system) => starterPack(system, language).creatures)
    const { pack } = imported(csvOf(creatures, language))
    expect(pack.problems.filter(({ severity }) => severity === 'error')).toEqual([])
    expect(pack.creatures.map(numbersOf)).toEqual(creatures.filter(({ vehicle }) => !vehicle).map(numbersOf))
  })

  test.for(['=SUM(A1)', '+1 Guard', '-Echo', '@home'])('the name %s stays text, and comes back', (name) => {
    const csv = csvOf([blankCreature('a', name)], language)
    expect(csv).toContain(`"'${name}"`)
    expect(imported(csv).names).toEqual([name])
  })
})

test('a Russian sheet has no English word, so a GM can read and edit it', () => {
  const creatures = ['d100', 'wng'].flatMap((system) => starterPack(system, 'ru').creatures)
  expect([...new Set(csvOf(creatures, 'ru').match(/[a-z]{3,}/gi))]).toEqual([])
})

test('an Unnatural value that was edited wins over the trait that it came from', () => {
  const traits = [{ name: 'Unnatural Toughness (x2)' }, { name: 'Unnatural Strength (x2)' }]
  const eel = { ...blankCreature('eel', 'Eel'), traits, unnatural: { t: { plus: 1 } } }
  expect(imported(csvOf([eel], 'en')).creature.unnatural).toEqual({ t: { plus: 1 } })
})

test.for([null, 0, 1, 2, 3])('a reload of %s Half Actions comes back', (reload) => {
  const sling = { ...blankWeapon('1', 'Sling'), class: 'basic', range: 15, clip: 1, reload }
  const { creature } = imported(csvOf([{ ...blankCreature('eel', 'Eel'), weapons: [sling] }], 'en'))
  expect(creature.weapons).toMatchObject([{ reload, qualities: [], notes: '' }])
})

test.for(['en', 'ru'])('%s: powers come back as powers, listed or not', (language) => {
  const names = ['Smite', 'Undertow']
  const seer = {
    ...blankCreature('seer', 'Seer'),
    psyRating: 3,
    weapons: names.map((name) => blankPower(name, name)),
  }
  expect(imported(csvOf([seer], language)).creature.weapons).toMatchObject(
    names.map((name) => ({ name, class: 'psychic' })),
  )

  const weapons = [
    ...names.map((name) => blankWngPower(name, name)),
    { ...blankWngPower('hex', 'Hex'), damage: 9, range: [0, 20, 20] },
  ]
  const witch = { ...blankThreat('witch', 'Witch'), keywords: ['Psyker'], weapons }
  const back = imported(csvOf([witch], language)).creature.weapons
  expect(back.map(({ name, kind }) => `${name} ${kind}`).sort()).toEqual([
    'Hex power',
    'Smite power',
    'Undertow power',
  ])
})

test.for(['Hunting rifle (Melee)', 'Spear (Thrown)', 'Carbine (Mk II)'])(
  'the weapon %s comes back as one',
  (name) => {
    const weapons = [{ ...blankWeapon('1', name), class: 'melee' }]
    const { creature } = imported(csvOf([{ ...blankCreature('eel', 'Eel'), weapons }], 'en'))
    expect(creature.weapons).toMatchObject([{ name, class: 'melee' }])
  },
)

test('a threat’s names with colons and commas, and a Ruin action’s weapon, come back once and whole', () => {
  const weapons = [
    { ...blankGun('1', 'Tide hook (melee, wide sweep)'), kind: 'melee', range: null },
    { ...blankGun('2', 'Drowning stare'), range: null },
  ]
  const abilities = [
    { name: 'Brand: Salt', text: 'It swims.', ruin: null },
    { name: 'Drowning stare', kind: 'ruin', text: '7 +1 ED / AP 0 / Range unlimited', ruin: 1 },
    { name: 'Bursts', text: 'It dies, then bursts, Brine: 9 +2 ED on all nearby.', ruin: null },
  ]
  const { creature } = imported(csvOf([{ ...blankThreat('hag', 'Hag'), weapons, abilities }], 'en'))
  expect(creature.weapons).toMatchObject(weapons.map(({ name, kind, range }) => ({ name, kind, range })))
  expect(creature.abilities).toMatchObject(abilities)
})

test('a mob’s optional weapon stays text, and a trait with two conditions comes back once', () => {
  const weapons = [{ ...blankGun('1', 'Barb'), traits: readTraits('Inflict (Bleeding, Poisoned)') }]
  const abilities = [{ name: 'Mob: Net gun', kind: 'mob', text: '6 +2 ED / Range 4-8-12', ruin: null }]
  const { creature } = imported(csvOf([{ ...blankThreat('hag', 'Hag'), weapons, abilities }], 'en'))
  expect(creature.weapons).toMatchObject([
    { name: 'Barb', traits: [{ condition: 'bleeding' }, { name: 'Inflict (Bleeding, Poisoned)' }] },
  ])
  expect(creature.abilities).toMatchObject(abilities)
})

test.for([
  { unnatural: { ag: { plus: -1 } } },
  { characteristics: { ...blankCreature('', '').characteristics, ag: 15 }, size: -1, stride: -1 },
  { weapons: [{ ...blankWeapon('1', 'Flash pot'), class: 'thrown', damage: null, type: 'explosive' }] },
])('an unusual value comes back (%#)', (fields) => {
  const { creature } = imported(csvOf([{ ...blankCreature('eel', 'Eel'), ...fields }], 'en'))
  expect(creature).toMatchObject(fields)
})

test('a vehicle does not come back as a creature', () => {
  const csv = csvOf([blankVehicle('cart', 'Cart'), blankCreature('eel', 'Eel')], 'en')
  expect(imported(csv).names).toEqual(['Eel'])
})
