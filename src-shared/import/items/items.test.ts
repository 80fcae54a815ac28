import { describe, expect, test } from 'vitest'
import { LIMITS } from '../../limits'
import { translate } from '../../locales/translate'
import { Import, refusalOf } from '../import'

function read(...files) {
  const reading = new Import('Gear')
  for (const each of files) reading.add('gear.json', new TextEncoder().encode(JSON.stringify(each)))
  return reading.pack
}
const keysOf = ({ problems }) => problems.map(({ reason }) => reason.key)

const GUN = { id: 'rivet_gun', name: 'Rivet Gun', type: 'ranged', damage: { base: 9 }, ed: 2, ap: -1 }
const RANGED = { ...GUN, range: { short: 5, medium: 10, long: 15 } }
const BLADE = { ...GUN, type: 'melee', damage: { base: 3, attribute: 'strength', bonus: 1 } }
const POWER = {
  name: 'Rust',
  dn: 5,
  activation: 'Action',
  duration: 'Instant',
  range: '20m',
  effect: 'It rusts.',
}

describe('a catalogue', () => {
  test.each([
    [
      'a gun',
      { ...RANGED, salvo: 2, traits: ['Rapid Fire (3)'], source: 'sump', page: 12, rarity: 'Rare' },
      {
        ...{ id: 'rivet_gun', kind: 'weapon', book: 'sump', page: 12, notes: 'rarity: Rare' },
        weapon: {
          damage: 9,
          ed: '2',
          ap: -1,
          range: [5, 10, 15],
          salvo: 2,
          traits: [{ id: 'rapid-fire', rating: 3 }],
        },
      },
    ],
    ['a blade', BLADE, { weapon: { kind: 'melee', damage: 4, addsStrength: true } }],
    [
      'a blade to throw',
      { ...BLADE, range: 'Thrown S x 4' },
      { rangePerStrength: 4, weapon: { kind: 'melee' } },
    ],
    [
      'a grenade',
      { ...GUN, name: 'Tar Pot', range: '(S) x2m or as Launcher', traits: ['Blast (4)'] },
      { rangePerStrength: 2, weapon: { kind: 'grenade', range: null } },
    ],
    ['a gun of one short range', { ...GUN, range: '3m' }, { weapon: { kind: 'ranged', range: [0, 3, 3] } }],
    ['a harmless gun', { ...RANGED, damage: { base: 0 }, ed: 0 }, { weapon: { damage: null } }],
    [
      'a shield',
      { name: 'Hatch', type: 'shield', ar: 2, invulnerable: true, traits: ['Bulk (1)'] },
      { id: 'hatch', kind: 'armour', armour: 2, invulnerable: true, traits: ['Bulk (1)', 'Shield'] },
    ],
    [
      'a Faith talent',
      { name: 'Lamp Oath', cost: 20, effect: 'Shine.', isFaithTalent: true, prerequisites: { tier: 2 } },
      { kind: 'talent', cost: 20, notes: 'prerequisites: tier 2', talent: { kind: 'faith', text: 'Shine.' } },
    ],
    [
      'a power',
      { ...POWER, activation: 'Full Action', duration: 'Sustained', multiTarget: true },
      {
        kind: 'power',
        weapon: { dn: 5, range: [0, 20, 20], power: { full: true, sustained: true, reach: 'targets' } },
      },
    ],
    ['a DN in words', { ...POWER, dn: 'Target’s Defence' }, { weapon: { power: { dnFrom: 'defence' } } }],
    [
      'a DN that is a sum',
      { ...POWER, dn: 'Target’s Willpower +2' },
      { weapon: { power: { dnFrom: 'asked' } } },
    ],
    [
      'a known power with other figures',
      { ...POWER, name: 'Smite' },
      {
        notes: expect.stringContaining('It rusts.'),
        weapon: { dn: 5, range: [0, 20, 20], power: { dnFrom: 'fixed', effects: [expect.anything()] } },
      },
    ],
  ])('reads %s', (_, entry, item) => {
    expect(read([entry])).toMatchObject({ creatures: [], items: [{ system: 'wng', ...item }], problems: [] })
  })

  test.each([
    [{ ...BLADE, damage: 4 }, 1, 'armoury.strength-unknown'],
    [{ ...RANGED, ap: 2 }, 1, 'armoury.wng-ap-positive'],
    [{ ...RANGED, special: 'It hums.' }, 1, 'import.threat.weapon-text'],
    [{ name: 'Coat', ar: 1, traits: ['Cumbersome'] }, 1, 'import.not-applied'],
    [{ ...RANGED, damage: { base: 'lots' } }, 0, 'import.not-a-number'],
    [{ ...BLADE, damage: { base: 1, attribute: 'willpower' } }, 0, 'import.bad-value'],
    [{ name: 'Rope' }, 0, 'armoury.not-an-item'],
  ])('%j gives %i items and %s', (entry, count, key) => {
    const pack = read([POWER, entry])
    expect([pack.items.length - 1, keysOf(pack)]).toEqual([count, [key]])
  })

  test('keeps two that share an id, and a copy only once', () => {
    const { items } = read([RANGED, BLADE], [RANGED])
    expect(items.map(({ id }) => id)).toEqual(['rivet_gun', 'rivet_gun-2'])
  })

  test('says why a list of items is no bestiary', () => {
    const cause = (list) => translate('en', refusalOf(read(list)).reason)
    expect(cause([POWER])).toContain('no creatures, only 1 item')
  })

  test('with too many items is refused', () => {
    expect(() => read(Array(LIMITS.itemsInPack + 1).fill({ ar: 1 }))).toThrow(
      expect.objectContaining({ reason: expect.objectContaining({ key: 'limit.items' }) }),
    )
  })
})

describe('a Foundry item', () => {
  const item = (type, system, name = 'Hook') => ({
    _id: 'abc',
    name,
    type,
    system: { equipped: false, ...system },
  })
  const HOOK = { kind: 'weapon', weapon: { class: 'melee', damage: '1d10+6', addsStrength: true } }
  const FORTYK = { isEquipped: false, damageFormula: { formula: '1d10+6' }, damageType: { value: 'Rending' } }
  const armour = (more) => ({ kind: 'armour', armour: { head: 0, body: 4 }, ...more })

  test.each([
    ['deathwatch', item('weapon', { class: 'Melee', dmg: '1d10+6', dmgType: 'Rending' }), HOOK],
    ['deathwatch', item('armor', { body: 4, left_arm: 0 }), armour()],
    [
      'dh2e',
      item('weapon', { class: 'melee', damage: { formula: '1d10+6', type: 'rending' }, rof: {} }),
      HOOK,
    ],
    [
      'dh2e',
      item('weapon', {
        class: 'thrown',
        damage: { formula: '2d10', type: 'explosive' },
        rof: {},
        range: 'SBx3',
      }),
      { rangePerStrength: 3, weapon: { range: null, addsStrength: false } },
    ],
    [
      'dh2e',
      item('armour', { locations: { body: 4 } }, 'Power armour'),
      armour({ suit: { powered: 'full' } }),
    ],
    ['dbc', item('weapon', { weaponClass: 'melee', damage: '1d10+6', damageType: 'rending' }), HOOK],
    [
      'dbc',
      item('armor', { armorType: 'simple', body: 4, wpBonus: 5 }),
      armour({ warning: { key: 'armoury.effects' } }),
    ],
    [
      'dark-heresy',
      item('weapon', { class: 'melee', damage: '1d10+6', damageType: 'rending', rateOfFire: {} }),
      HOOK,
    ],
    [
      'dark-heresy',
      item('psychicPower', { focusPower: {}, damage: { formula: '1d10+2*PR', type: 'energy' } }),
      { kind: 'power', weapon: { power: { damage: '1d10+2*PR' } } },
    ],
    [
      'dark-heresy',
      item('trait', { benefit: 'It hooks.' }),
      { isTrait: true, talent: { text: 'It hooks.' } },
    ],
    ['fortyk', item('meleeWeapon', FORTYK), HOOK],
    [
      'fortyk',
      { ...item('meleeWeapon', FORTYK), flags: { fortyk: { crushing: true } } },
      { ...HOOK, warning: { key: 'armoury.owner-damage' } },
    ],
    ['fortyk', item('armor', { isEquipped: false, ap: { body: { value: 4 } } }), armour()],
    [
      'wrath-and-glory',
      item('weapon', { category: 'melee', damage: { base: 8, ed: { base: 2 }, attribute: 'willpower' } }),
      { weapon: { damage: 8, addsStrength: false }, warning: { key: 'armoury.owner-damage' } },
    ],
    [
      'wrath-and-glory',
      item('weapon', { category: 'melee', damage: { base: 8 }, ed: { base: 2 } }),
      { weapon: { damage: 8, ed: '2', addsStrength: true } },
    ],
    [
      'wrath-and-glory',
      item('weapon', {
        category: 'grenade-missile',
        damage: { base: 8 },
        ed: { base: 2 },
        range: { thrown: 4 },
      }),
      { rangePerStrength: 4, weapon: { kind: 'grenade', range: null } },
    ],
    [
      'wrath-and-glory',
      item('armour', { rating: 5, traits: [{ name: 'powered', rating: 2 }] }),
      { armour: 5, traits: ['Powered (2)'] },
    ],
  ])('of %s is read alone (%#)', (_, source, expected) => {
    const pack = read(source)
    expect(pack.items).toMatchObject([{ id: 'abc', ...expected }])
    expect(keysOf(pack)).toEqual(expected.warning ? [expected.warning.key] : [])
  })

  test('that shows no system takes that of its list, and other types are counted', () => {
    const [plain, rope] = [item('talent', { description: 'Climbs.' }), item('gear', { description: '' })]
    expect(keysOf(read(plain))).toEqual(['armoury.unknown-system'])
    const pack = read({ type: 'Item', items: [plain, item('armour', { rating: 1 }), rope, rope] })
    expect(pack.items.map(({ system, kind }) => `${system} ${kind}`)).toEqual(['wng talent', 'wng armour'])
    expect(pack.problems).toMatchObject([{ severity: 'note', reason: { params: { what: ['gear (2)'] } } }])
  })

  test('of another game is refused', () => {
    const sword = { ...item('weapon', { damage: { base: {} } }), _stats: { systemId: 'dnd5e' } }
    expect(keysOf(read(sword))).toEqual(['import.other-system'])
  })
})

test('a pack of items reads back the same, with the fields of a newer Muster', () => {
  const pack = read([RANGED, POWER])
  Object.assign(pack.items[0], { weight: 3 })
  expect(read(pack)).toEqual(pack)
})
