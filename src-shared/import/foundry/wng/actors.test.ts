import { describe, expect, test } from 'vitest'
import { imported } from '../../testing/actors'
import { threatActor } from '../../testing/threats'

const read = (fields) => imported(threatActor(fields))
const item = (type, system, fields) => ({ name: type, type, system, ...fields })
const armour = (rating, fields) => item('armour', { rating, equipped: true, ...fields })
const effect = (name, key, mode = 2, fields = {}) => ({
  name,
  changes: [{ key, mode, value: '2' }],
  ...fields,
})
const TOUGHER = 'system.combat.resilience.bonus'

describe('a Foundry threat', () => {
  test.each(['Slow Gears', 'Complication: Slow Gears'])('says the kind of the ability “%s” once', (name) => {
    const { creature } = read({ items: [item('ability', { abilityType: 'complication' }, { name })] })
    expect(creature.abilities[0].name).toBe('Complication: Slow Gears')
  })

  test('is worked out from its parts, not its stale totals', () => {
    const { creature, notes } = read({ combat: { size: 'tiny' } })
    expect(notes).toEqual([])
    expect(creature).toMatchObject({
      attributes: { strength: 5 },
      skills: { weapon: 3 },
      defence: 5,
      sizeInDefence: true,
      resilience: 5,
      wounds: 6,
      shock: null,
      passiveAwareness: 3,
      classes: ['adversary', 'elite', 'troop', null, null],
    })
  })

  test.each([
    { flags: { 'wrath-and-glory': { autoCalc: { defence: false } } } },
    { system: { settings: { autoCalc: { defence: false } } } },
  ])('keeps a total whose switch is off', (fields) => {
    expect(read({ ...fields, combat: { defense: { total: 8 } } }).creature.defence).toBe(8)
  })

  test('counts the best worn armour, and shields', () => {
    const items = [
      armour(2),
      armour(3),
      armour(9, { equipped: false }),
      armour(1, { traits: [{ name: 'shield' }] }),
    ]
    expect(read({ items }).creature).toMatchObject({ resilience: 9, defence: 4, armour: 4 })
  })

  test('applies an effect once, and flags one that it cannot apply', () => {
    const hide = effect('Hide', TOUGHER)
    const items = [item('talent', {}, { effects: [hide] })]
    const effects = [hide, effect('Off', TOUGHER, 2, { disabled: true }), effect('Keen', 'pool.bonus', 6)]
    const { creature, notes } = read({ items, effects })
    expect(creature.resilience).toBe(7)
    expect(notes).toEqual([expect.stringContaining('Keen')])
    expect(read({ items, system: { settings: {} } }).creature.resilience).toBe(7)
  })

  test.each([
    ['add', 8],
    ['subtract', 2],
  ])('applies an effect of Foundry 14 whose type is %s', (type, resilience) => {
    const effects = [{ name: 'Hide', system: { changes: [{ key: TOUGHER, type, value: 3 }] } }]
    expect(read({ effects })).toMatchObject({ creature: { resilience }, notes: [] })
  })

  test.each([
    ['strength', 'melee', { damage: 7, addsStrength: true }],
    ['', 'melee', { damage: 2, addsStrength: false }],
    ['willpower', 'melee', { damage: 10, addsStrength: false }],
    ['strength', 'ranged', { damage: 7, addsStrength: true }],
  ])('adds the attribute “%s” that %s damage names', (attribute, category, weapon) => {
    const damage = { attribute, base: attribute ? 7 : 2 }
    const items = [item('weapon', { category, damage, range: { thrown: 4 } })]
    expect(read({ items })).toMatchObject({ creature: { weapons: [weapon] }, notes: [] })
  })

  const traits = [{ name: 'rapidFire', rating: 2 }]
  test.each([
    { damage: { base: 8, bonus: 1 }, ed: { base: 2 }, ap: { base: -1 }, traits },
    { damage: { base: 9, ed: { base: 2 }, ap: { base: -1 } }, ed: {}, traits: { list: traits } },
  ])('reads a weapon in either layout', (fields) => {
    const gun = item('weapon', { category: 'ranged', range: { short: 6, medium: 12, long: 18 }, ...fields })
    const weapon = {
      damage: 9,
      ed: '2',
      ap: -1,
      range: [6, 12, 18],
      traits: [{ id: 'rapid-fire', rating: 2 }],
    }
    expect(read({ items: [gun] })).toMatchObject({ creature: { weapons: [weapon] }, notes: [] })
  })

  test.each([
    [7, false],
    [2, true],
  ])('says how it read a melee damage of %i', (base, addsStrength) => {
    const { creature, notes } = read({ items: [item('weapon', { category: 'melee', damage: { base } })] })
    expect(creature.weapons).toMatchObject([{ damage: base, addsStrength }])
    expect(notes).toHaveLength(1)
  })

  test('reads the payload of version 9, and no pack of items', () => {
    const { system, ...actor } = threatActor()
    expect(imported({ ...actor, data: system }).creature).toEqual(read().creature)
    expect(imported([armour(2), armour(3)]).creatures).toEqual([])
  })
})

test('an agent has no threat class, and Wounds and Shock from its Tier', () => {
  const { creature, notes } = read({
    type: 'agent',
    system: { advances: { tier: 3, rank: 2 }, bio: {} },
    combat: { wounds: { max: 0, bonus: 1 }, shock: { max: 0 } },
    items: [
      item('weapon', { category: 'melee', damage: { base: 6 } }),
      item('talent', {}, { name: 'Gutter Sense' }),
    ],
  })
  expect(notes).toEqual([])
  expect(creature).toMatchObject({
    classes: [null, null, null, null, null],
    rank: 2,
    wounds: 11,
    shock: 6,
    weapons: [{ damage: 6, addsStrength: true }],
    abilities: [{ name: 'Gutter Sense' }],
  })
})

test('a vehicle with no Resilience is left out with its name and the cause', () => {
  expect(read({ type: 'vehicle', combat: { resilience: {} } }).errors).toEqual([
    expect.stringMatching(/Bilge Stalker.*Resilience/),
  ])
})
