import { expect, test } from 'vitest'
import { imported } from '../../testing/actors'

// The ways in which people type what the books print in one.

const PROFILE = 'WS BS S T Ag Int Per WP Fel\n41 32 33 45 35 27 38 29 14\nWounds: 9'
const block = (...lines) => imported(['Silt Stalker', PROFILE, ...lines].join('\n'))
const points = ({ armour }) => [armour.head, armour.body, armour.leftArm, armour.leftLeg]
const saying = (...parts) => parts.map((part) => expect.stringContaining(part))

test.each([
  ['Armour: Head 0, others 3', [0, 3, 3, 3]],
  ['Броня: Голова 0, остальное 3', [0, 3, 3, 3]],
  ['Броня: 3 (кроме головы)', [0, 3, 3, 3]],
  ['Armour: Robes (1 all except head)', [0, 1, 1, 1]],
  ['Armour: 4 (Head 2)', [2, 4, 4, 4]],
  ['Armour: 4 (body only)', [0, 4, 0, 0]],
  ['Armour: Helmet 2, Body 4', [2, 4, 0, 0]],
  ['Armour (H/A/B/L): 0/2/4/1', [0, 4, 2, 1]],
  ['Armour (Machine): Plating (Head 3, Body 5)', [3, 5, 0, 0]],
  ['Armour (Constructor): 4', [4, 4, 4, 4]],
  ['Armour: 0/2/4/1', [0, 2, 4, 1], 'Check that order'],
  ['Armour: Flak vest 3', [3, 3, 3, 3], 'names no location'],
  ['Armour: 3 (body, from the front)', [3, 3, 3, 3], 'kept as text'],
])('%s', (line, expected, ...flags) => {
  const { creature, notes } = block(line)
  expect([points(creature), notes]).toEqual([expected, saying(...flags)])
})

test('a label may say that its armour is primitive', () => {
  expect(block('Armour (Primitive): Hides (All 2)').creature.primitiveArmour).toBe(true)
})

test.each([
  ['Knife (3m; 1d5+3 R)', ['melee', 'thrown']],
  ['Gaff (Melee/Thrown; 5m; 1d10+3 R)', ['melee', 'thrown']],
  ['Throwing knife (5m; 1d5+3 R)', ['thrown']],
  ['Barbed chain (3m; 1d10+3 R; Flexible)', ['melee']],
  ['Spitter (30m; 1d10 I)', ['basic']],
  ['Rifle butt (1d10+3 I)', ['melee']],
  ['Bilge gun (1d10+3 I)', ['basic'], 'no range'],
])('%s', (weapon, classes, ...flags) => {
  const { creature, notes } = block(`Weapons: ${weapon}`)
  expect([creature.weapons.map((each) => each.class), notes]).toEqual([classes, saying(...flags)])
})

test('a skill with a bare number has it as a bonus or as a total, and is flagged', () => {
  const { creature, notes } = block('Skills: Dodge 45, Parry 20')
  expect(creature.skills).toEqual([
    { id: 'dodge', bonus: 10 },
    { id: 'parry', bonus: 20 },
  ])
  expect(notes).toEqual(saying('Dodge 45', 'Parry 20'))
})

test('weapons in boxes of their own, paces by name, and a scrap of a figure of armour', () => {
  const { creature, notes } = imported(`SILT STALKER (TROOP)
H 01-10 1 4
${PROFILE}
Half 4 Full 8 Charge 12 Run 24
RIVET GUN CLASS PISTOL
RNG 30m RoF S/-/- DMG 1d10+3 (I)
PEN 1 CLIP 6 RLD 2 Full WT 1.5kg AVL PL
SPECIAL: Reliable, Tearing
GAFF
CLASS MELEE
RNG - RoF - DMG 1d10+3SB (R)
PEN 0 CLIP - RLD -
Skills: Dodge (Ag)`)
  expect(creature).toMatchObject({
    name: 'SILT STALKER',
    stride: 1,
    skills: [{ id: 'dodge' }],
    weapons: [
      {
        name: 'RIVET GUN',
        class: 'pistol',
        penetration: '1',
        qualities: [{ id: 'reliable' }, { id: 'tearing' }],
      },
      { name: 'GAFF', class: 'melee', damage: '1d10+3', type: 'rending', addsStrength: false },
    ],
  })
  expect(notes).toEqual(saying('Its name was taken', '01-10'))
})

const sheet = (headers, ...rows) =>
  imported(
    [
      `Name;WS;BS;S;T;Ag;Int;Per;WP;Fel;Wounds;${headers}`,
      ...rows.map((row, index) => `${index ? ';'.repeat(11) : 'Eel;41;32;33;45;35;27;38;29;14;9;'}${row}`),
    ].join('\n'),
  )

test('a header gives the order of the armour under it', () => {
  expect(points(sheet('Armour (Head/Arms/Body/Legs)', '0/2/4/1').creature)).toEqual([0, 4, 2, 1])
})

test.each([
  ['a row each', ['Gaff (mono);1d10+3;R;;Tearing', 'Stub;1d10+2;I;30;']],
  ['a line each', ['"Gaff (mono)\nStub";"1d10+3\n1d10+2";"R\nI";"-\n30";"Tearing\n-"']],
])('weapons in columns may have %s', (_, rows) => {
  expect(sheet('Weapon;Damage;Type;Range;Special', ...rows)).toMatchObject({
    creature: {
      weapons: [
        { name: 'Gaff (mono)', class: 'melee', type: 'rending', qualities: [{ id: 'tearing' }] },
        { name: 'Stub', class: 'basic', damage: '1d10+2', range: 30, qualities: [] },
      ],
    },
    errors: [],
    notes: saying('“Mono” is added'),
  })
})

test('a skill or a trait may have a column of its own', () => {
  expect(sheet('Dodge;Parry;Awareness;Unnatural Toughness;Fear', '+10;x;no;x2;0').creature).toMatchObject({
    skills: [
      { id: 'dodge', bonus: 10 },
      { id: 'parry', bonus: 0 },
    ],
    unnatural: { t: { times: 2 } },
    traits: [{ name: 'Unnatural Toughness (x2)' }],
  })
})

test.each([
  ['Cleaver (1d10+3 R)', ['too low to hold the Strength Bonus (+9)']],
  ['Fists (1d5+6 I)', []],
  ['Cleaver (1d10+3+SB R)', []],
])('melee damage that cannot hold a Strength Bonus of 9 is flagged: %s', (weapon, flags) => {
  const { notes } = block('Traits: Unnatural Strength (x3)', `Weapons: ${weapon}`)
  expect(notes).toEqual(saying(...flags))
})
