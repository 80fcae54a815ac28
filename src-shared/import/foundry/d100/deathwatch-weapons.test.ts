import { expect, test } from 'vitest'
import { Bench } from '../../../rules/d100/testing/bench'
import { actor, blade, carrying, gun, imported, item } from '../../testing/actors'

const rate = (single, semi, full) => ({ rate: { single, semi, full } })

test.each([
  [
    {},
    {
      class: 'basic',
      damage: '1d10+3',
      type: 'energy',
      penetration: '2',
      range: 60,
      clip: 12,
      reload: 2,
      addsStrength: false,
    },
  ],
  [{ dmg: '2D10 – 1' }, { damage: '2d10-1' }],
  [{ dmg: '1d10+0' }, { damage: '1d10' }],
  [{ dmg: '—', dmgType: '' }, { damage: null }],
  [{ penetration: '1d5' }, { penetration: '1d5' }],
  [{ penetration: 4 }, { penetration: '4' }],
  [{ range: '30m' }, { range: 30 }],
  [
    { range: '0', clip: 0 },
    { range: null, clip: null },
  ],
  [{ class: 'Ranged' }, { class: 'basic' }],
  [
    { class: 'HEAVY.', dmgType: 'X' },
    { class: 'heavy', type: 'explosive' },
  ],
  [{ rof: 'S/2/4' }, rate(true, 2, 4)],
  ...['-', '–', '—'].map((dash) => [
    { rof: `${dash}/${dash}/6`, clip: dash },
    { ...rate(false, 0, 6), clip: null },
  ]),
  [{ rof: '-/-/-' }, rate(true, 0, 0)],
  [{ reload: '2 Full' }, { reload: 4 }],
  [{ reload: '2Full' }, { reload: 4 }],
  [{ reload: 'Half' }, { reload: 1 }],
])('%j is read', (fields, weapon) => {
  expect(carrying(gun(fields))).toMatchObject({ creature: { weapons: [weapon] }, notes: [] })
})

test.each([
  ['dmg', 'lots'],
  ['dmg', ''],
  ['dmg', '1001d10'],
  ['dmgType', 'Sonic'],
  ['dmgType', ''],
  ['penetration', '2 or 4'],
  ['range', '1.000'],
  ['rof', 'S/x/4'],
  ['clip', 'belt'],
  ['reload', 'slow'],
  ['class', 'Exotic'],
])('%s %j is flagged, and kept in the weapon’s notes', (field, value) => {
  const { creature, notes } = carrying(gun({ [field]: value }))
  expect(notes).toEqual([expect.stringContaining(`Bilge gun: ${field}`)])
  expect(creature.weapons[0].notes).toContain(`${field}: ${value}`)
})

test.each([
  [[{ id: 'twin-linked' }, { id: 'blast', value: '3' }, { id: 'felling', value: '', rating: 2 }]],
  [['twin-linked', 'blast-3', { id: 'x7Yq', name: 'Felling', value: '2.0' }]],
  ['Twin-linked, Blast (3); Felling (2)'],
])('qualities written as %j', (attachedQualities) => {
  expect(carrying(gun({ attachedQualities })).creature.weapons[0].qualities).toMatchObject([
    { id: 'twin-linked' },
    { id: 'blast', rating: 3 },
    { id: 'felling', rating: 2 },
  ])
})

test('an unknown quality, a missing rating and an upgrade are flagged', () => {
  const { creature, notes } = carrying(
    gun({ attachedQualities: [{ id: 'eel-fed' }, { id: 'proven' }], attachedUpgrades: [{ id: 'sight' }] }),
  )
  expect(creature.weapons[0].qualities[0]).toEqual({ name: 'Eel Fed' })
  expect(notes).toEqual(['Proven', 'Eel Fed', 'sight'].map((word) => expect.stringContaining(word)))
})

test('a gun in the hands of a creature with no Ballistic Skill is flagged', () => {
  const { notes } = imported(actor({ profile: { bs: 0 }, items: [gun(), blade()] }))
  expect(notes).toEqual([expect.stringMatching(/Bilge gun.*Ballistic Skill/)])
})

test('a weapon that is not in hand is still listed', () => {
  expect(carrying(gun({ equipped: false }), gun()).creature.weapons).toHaveLength(2)
})

test('a psychic power is scaled by Psy Rating, and flagged if there is none', () => {
  const items = [
    item('psychic-power', 'Undertow', { damageFormula: '2d10*PR', penetrationFormula: '2*PR' }),
    item('psychic-power', 'Murmur'),
  ]
  expect(imported(actor({ items, psyRating: { base: 3 } })).creature.weapons).toMatchObject([
    { class: 'psychic', damage: '6d10', penetration: '6' },
    { class: 'psychic', damage: null },
  ])
  expect(imported(actor({ items })).notes[0]).toContain('2d10*PR')
})

/** What one hit takes from an unarmoured target with no Toughness Bonus. */
function damageBy({ characteristics, weapons }) {
  const bench = new Bench({
    foe: { ...characteristics, weapons: [{}] },
    mark: { t: 5, wounds: 50 },
  })
  bench.edit(() => (bench.fighter('foe').creature.weapons = weapons))
  bench.attack('foe', 'mark', { 'shot/1/test': 11, 'evade/test': 99 }, weapons[0].id)
  return 50 - bench.gauge('mark')
}

test.each(['S+2', 'SB + 2', '2+SB', '2'])(
  'table.strength-once: Strength Bonus 5 and a weapon of %s: 7',
  (dmg) => {
    const { creature, notes } = carrying(blade({ dmg }))
    expect([damageBy(creature), notes]).toEqual([7, []])
  },
)

test('table.strength-once: an imported total of 7 stays 7', () => {
  const { pack, notes } = carrying(blade({ dmg: '7' }))
  // An actor cannot say that its damage holds Strength, so the GM is asked. A pack can.
  expect(notes).toEqual([expect.stringContaining('high enough to hold it already')])
  pack.creatures[0].weapons[0].addsStrength = false
  expect(damageBy(imported(pack).creature)).toBe(7)
})
