import { describe, expect, test } from 'vitest'
import { actor, carrying, imported, item, modifier, trait } from '../../testing/actors'

const saying = (...parts) => parts.map((part) => expect.stringContaining(part))
const unnatural = (name, key, value = 'x2') => trait(name, modifier('characteristic-bonus', value, key))
const suit = (name, body, fields) =>
  item('armor', name, { head: 1, body, right_arm: 2, left_arm: 3, right_leg: 4, left_leg: '5', ...fields })

describe('the profile', () => {
  test('characteristics come from base, and Wounds from max, not from the damage taken', () => {
    const { creature, notes } = imported(actor())
    expect(creature.characteristics).toEqual({
      ws: 41,
      bs: 32,
      s: 53,
      t: 45,
      ag: 36,
      int: 27,
      per: 38,
      wp: 29,
      fel: 14,
    })
    expect([creature.system, creature.wounds, creature.magnitude, notes]).toEqual(['d100', 17, undefined, []])
  })

  test.each([
    ['41', 41],
    [' 41 ', 41],
    ['41.0', 41],
    ['05', 5],
    ['–', 0],
    [0, 0],
  ])('WS %j is %i', (ws, value) => {
    expect(imported(actor({ profile: { ws } }))).toMatchObject({
      creature: { characteristics: { ws: value } },
      notes: [],
    })
  })

  test('an absent characteristic is 0', () => {
    const written = actor()
    delete written.system.characteristics.fs
    expect(imported(written)).toMatchObject({ creature: { characteristics: { fel: 0 } }, notes: [] })
  })

  test.each([null, '', 'n/a'])('WS %j is 0, and flagged', (ws) => {
    expect(imported(actor({ profile: { ws } }))).toMatchObject({
      creature: { characteristics: { ws: 0 } },
      notes: saying('characteristics.ws'),
    })
  })

  test.each(['4l', 41.5, -3, '1.000', true, [41]])('WS %j leaves the creature out, and is named', (ws) => {
    expect(imported(actor({ profile: { ws } }))).toMatchObject({
      creatures: [],
      errors: saying('characteristics.ws'),
    })
  })

  test.each([undefined, { value: 9 }, { max: 'n/a' }])('Wounds of %j leave the creature out', (wounds) => {
    expect(imported(actor({ wounds }))).toMatchObject({ creatures: [], errors: saying('wounds.max') })
  })

  test('0 Wounds, and an actor that is neither enemy nor horde, are flagged', () => {
    expect(imported(actor({ wounds: { max: 0 } })).notes).toEqual(saying('wounds.max'))
    expect(imported(actor({ type: 'character' })).notes).toEqual(saying('character'))
  })

  test('skills are +0, +10 or +20 by their highest flag', () => {
    const skills = {
      silent_move: { trained: 'true' },
      dodge: { trained: true, mastered: true },
      awareness: { expert: true },
      swim: { trained: false },
      wrangling: { trained: true },
    }
    expect(imported(actor({ skills })).creature.skills).toEqual([
      { id: 'awareness', bonus: 20 },
      { id: 'dodge', bonus: 10 },
      { id: 'silent-move', bonus: 0 },
      { name: 'Wrangling', bonus: 0 },
    ])
  })

  test('a Russian name and description stand beside English items', () => {
    const written = actor({ name: 'Иловый ловчий', description: '<p>Ждёт.</p>', items: [trait('Fearless')] })
    expect(imported(written).creature).toMatchObject({
      name: 'Иловый ловчий',
      notes: 'Ждёт.',
      traits: [{ id: 'fearless' }],
    })
  })
})

describe('a horde, whatever its name', () => {
  const horde = (fields) => imported(actor({ type: 'horde', ...fields }))

  test.each([
    [{ wounds: { max: 300 }, magnitude: { max: 30 } }, 30],
    [{ wounds: { max: 300 }, magnitude: 30 }, 30],
    [{ wounds: { max: 45 } }, 45],
    [{ wounds: { max: '45' }, magnitude: { max: '0' } }, 45],
    [{ wounds: { max: 10_000 } }, 10_000],
  ])('%j has Magnitude %i', (fields, magnitude) => expect(horde(fields).creature.magnitude).toBe(magnitude))

  test('past Magnitude 10,000 is told the limit', () => {
    expect(horde({ wounds: { max: 10_001 } }).errors).toEqual(saying('10,000'))
  })

  test('wears its gear on top of natural armour', () => {
    expect(horde({ gearArmor: '3', items: [trait('Hide', modifier('armor', 2))] }).creature.armour.body).toBe(
      5,
    )
  })
})

describe('Unnatural', () => {
  test.each([
    ['multiplies, though its name omits that', [unnatural('Unnatural Toughness', 'tg')], { t: { times: 2 } }],
    [
      'under one name may raise two',
      [unnatural('Unnatural Characteristic', 'str'), unnatural('Unnatural Characteristic', 'wil', '×3')],
      { s: { times: 2 }, wp: { times: 3 } },
    ],
    [
      'is read from its name where it has no modifier',
      [trait('Unnatural Toughness (×3)'), trait('Unnatural Weapon Skill (+4)')],
      { t: { times: 3 }, ws: { plus: 4 } },
    ],
    [
      'stays off if switched off',
      [trait('Unnatural Toughness (x2)', modifier('characteristic-bonus', 'x2', 'tg', 'false'))],
      {},
    ],
  ])('%s', (_rule, items, expected) => {
    const { creature, notes } = carrying(...items)
    expect([creature.unnatural, notes]).toEqual([expected, []])
  })

  test.each([
    ['', 2, ['would play it as ×3']],
    ['<p>Traits: Unnatural Strength (×3)</p>', 3, []],
  ])('listed twice, it stacks only if the description agrees: %j', (description, times, notes) => {
    const items = [unnatural('Unnatural Strength', 'str'), unnatural('Unnatural Strength', 'str')]
    expect(imported(actor({ items, description }))).toMatchObject({
      creature: { unnatural: { s: { times } } },
      notes: saying(...notes),
    })
  })

  test.each([
    ['with no strength anywhere', trait('Unnatural Toughness')],
    ['with a name that disagrees', unnatural('Unnatural Toughness (x3)', 'tg')],
    ['of no known characteristic', unnatural('Unnatural Luck', 'luck')],
  ])('%s is flagged', (_what, each) => expect(carrying(each).notes).toEqual(saying(each.name)))

  test('a description is flagged only where it gives another bonus or size', () => {
    const items = [
      unnatural('Unnatural Strength', 'str'),
      unnatural('Unnatural Toughness', 'tg'),
      trait('Size (Massive)'),
    ]
    const description = 'Size (Immense), Unnatural Strength (+5), Unnatural Toughness (+9).'
    expect(imported(actor({ items, description })).notes).toEqual(
      saying('Size (Immense)', 'Unnatural Toughness (+9)'),
    )
  })
})

describe('armour', () => {
  test('is the best worn piece at each location, plus natural armour', () => {
    const { creature, notes } = carrying(
      suit('Waders', 6),
      item('armor', 'Helm', { head: 4 }),
      suit('Spare', 9, { equipped: false }),
      trait('Hide', modifier('armor', '2')),
      trait('Crest', modifier('armor', 1, 'head')),
    )
    expect(creature.armour).toEqual({ head: 7, body: 8, rightArm: 4, leftArm: 5, rightLeg: 6, leftLeg: 7 })
    expect(notes).toEqual(saying('Spare'))
  })

  test('natural armour counts once, from its modifier or else its name', () => {
    const hide = trait('Natural Armour (3)', modifier('armor', '3'))
    expect(carrying(hide, hide).creature.armour.body).toBe(3)
    expect(carrying(trait('Natural Armor (3)')).creature.armour.body).toBe(3)
    expect(carrying(trait('Machine (4)', modifier('armor', '6')))).toMatchObject({
      creature: { armour: { body: 6 } },
      notes: saying('Machine (4)'),
    })
  })

  test('that calls itself primitive is so, and flagged', () => {
    expect(carrying(suit('Eel skin', 2, { description: 'Primitive.' }))).toMatchObject({
      creature: { primitiveArmour: true },
      notes: saying('Eel skin'),
    })
    expect(carrying(suit('Waders', 2)).creature.primitiveArmour).toBe(false)
  })
})

describe('traits', () => {
  test.each([
    ['Fear 3 (Horrifying)', { id: 'fear', rating: 3 }],
    ['Fear (2)', { id: 'fear', rating: 2 }],
    ['Daemonic (+1)', { id: 'daemonic', rating: 1 }],
    ['Daemonic (TB 7)', { id: 'daemonic', rating: 3 }],
    ['Daemonic (x3)', { id: 'daemonic', rating: 8 }],
    ['Overwhelming (Horde)', { id: 'overwhelming', hordeOnly: true }],
    ['constructor', { name: 'constructor' }],
  ])('%s with TB 4 is %j', (name, feature) => {
    expect(carrying(trait(name))).toMatchObject({ creature: { traits: [feature] }, notes: [] })
  })

  test('Daemonic does not also count as Unnatural', () => {
    expect(carrying(unnatural('Daemonic', 'tg')).creature.unnatural).toEqual({})
  })

  test.each([
    ['Size (Puny)', -2],
    ['size: hulking', 1],
    ['Size (Massive)', 3],
  ])('%s is %i', (name, size) => {
    const { creature, notes } = carrying(
      trait(name, modifier('movement', size), modifier('skill', -10 * size, 'concealment')),
    )
    expect([creature.size, creature.stride, notes]).toEqual([size, size, []])
  })

  test.each([
    ['Crawler', [], 2 - 3],
    ['Quadruped', [], 6 - 3],
    ['Quadruped', [modifier('movement', 1)], 1],
  ])('%s with the modifiers %j changes a Half Move of 3 m by %i', (name, modifiers, stride) => {
    expect(carrying(trait(name, ...modifiers)).creature.stride).toBe(stride)
  })

  test.each(['Size (Biggish)', 'Size 6', 'Fear (a lot)'])('%s is flagged', (name) => {
    expect(carrying(trait(name)).notes).toEqual(saying(name))
  })

  test.each([
    modifier('characteristic', 10, 'tg'),
    modifier('weapon-damage', 'lots'),
    modifier('wounds', '5'),
  ])('a $effectType modifier is flagged, and not added', (each) => {
    expect(carrying(trait('Knotted', each))).toMatchObject({
      creature: { characteristics: { t: 45 }, wounds: 17 },
      notes: saying('Knotted'),
    })
  })

  test.each(['Trait', 'trait.', ' trait ', 'ｔｒａｉｔ'])('an item of type %j is a trait', (type) => {
    expect(carrying(item(type, 'Fearless')).creature.traits).toMatchObject([{ id: 'fearless' }])
  })
})

describe('markup stays text', () => {
  test('a description keeps its words, with its specialisations, and nothing that runs', () => {
    const description =
      '<p>Lore (Drains) &amp; @UUID[Actor.x]{kin}</p><script>go()</script><img src=x onerror=go()>'
    expect(imported(actor({ description })).creature.notes).toBe('Lore (Drains) & kin')
  })

  test('a name keeps its tags and braces, on one line', () => {
    expect(imported(actor({ name: '<b>{n}</b>\u00a0Eel\n\t\x1b[32mKing\0' })).names).toEqual([
      '<b>{n}</b> Eel King',
    ])
  })
})
