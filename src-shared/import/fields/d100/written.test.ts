import { expect, test } from 'vitest'
import { translate } from '../../../locales/translate'
import { bonusFor, paces } from '../../../rules/d100/characteristics'
import { d100FromFields } from './from-fields'

const PROFILE = { ws: '41', bs: '32', s: '53', t: '45', ag: '36', int: '27', per: '38', wp: '29', fel: '14' }

function read(fields) {
  const notes = []
  const creature = d100FromFields({ name: 'Silt Stalker', wounds: '17', ...PROFILE, ...fields }, (message) =>
    notes.push(translate('en', message)),
  )
  return { ...creature, flags: notes }
}

const GUN = {
  name: 'Bilge gun',
  class: 'basic',
  range: 60,
  rate: { single: true, semi: 3, full: 0 },
  damage: '1d10+3',
  type: 'energy',
  penetration: '2',
  clip: 12,
  reload: 4,
  qualities: [{ id: 'tearing' }, { id: 'blast', rating: 2 }],
}

test.each([
  'Bilge gun (60m; S/3/–; 1d10+3 E; Pen 2; Clip 12; Reload 2Full; Tearing, Blast (2)).',
  'Bilge gun (60 m, S/3/-, 1D10 + 3 Energy, Pen: 2, Clip 12, Rld 2 Full, Tearing, Blast [2])',
  'Bilge gun (Basic) (60m; S/3/—; 1d10+3† (E); Pen 2; Clip 12; 2 Full; Tearing and Blast (2))',
  'Bilge gun: 60m, S/3/-, 1d10+3 E, Pen 2, Clip 12, Reload 2 Full, Tearing, Blast (2)',
  'Bilge gun Class Basic Rng 60m RoF S/3/- Dmg 1d10+3 (E) Pen 2 Clip 12 Rld 2 Full Special: Tearing, Blast (2)',
  'Bilge gun (60 м; О/3/–; 1к10+3 Э; Проб. 2; Обойма 12; Перезарядка 2 полных; Разрывное; Взрыв (2))',
])('%s', (weapons) => {
  expect(read({ weapons })).toMatchObject({ weapons: [GUN], flags: [] })
})

test.each([
  ['Gaff (1d10+5 R)', { class: 'melee', damage: '1d10+5', addsStrength: false }],
  ['Gaff (1d10+SB+1 R)', { class: 'melee', damage: '1d10+1', addsStrength: true }],
  ['Gaff (Melee; 1d10+5 SB (R); Pen 1)', { damage: '1d10+5', type: 'rending', addsStrength: false }],
  ['Gaff (1d5–1+SB I)', { damage: '1d5-1' }],
  ['Shiv (3m; 1d5+5 R)', { class: 'thrown', range: 3 }],
  ['Tar grenade (SBx3; S/-/-; 2d10 X)', { class: 'thrown', range: 15 }],
  ['Rivet pistol (20m; S/-/-; 1d10 I; Reload Half)', { class: 'pistol', reload: 1 }],
])('%s', (weapons, weapon) => {
  expect(read({ weapons })).toMatchObject({ weapons: [weapon], flags: [] })
})

test('a quality that the engine lacks keeps its name, and is flagged', () => {
  expect(read({ weapons: 'Gaff (best) (1d10+5 R; Gnawing (1))' })).toMatchObject({
    weapons: [{ name: 'Gaff (best)', qualities: [{ name: 'Gnawing (1)' }] }],
    flags: [expect.stringContaining('Gnawing (1)')],
  })
})

test('weapons are parted by commas, lines and "or"', () => {
  const { weapons } = read({
    weapons: 'Gaff (1d10 R, Primitive) or oar (1d10 I), and hook (1d5 R)\nFist (1d5 I)',
  })
  expect(weapons.map(({ name }) => name)).toEqual(['Gaff', 'oar', 'hook', 'Fist'])
})

test.each([
  [{ weapons: 'Gaff' }, 'no damage'],
  [{ weapons: 'Gaff (1d10)' }, 'no damage type'],
  [{ weapons: 'Gaff (1d10 R; 2d10 E)' }, '2d10 E'],
  [{ weapons: 'Gaff (1d10 R; Blast (1d5))' }, 'Blast (1d5)'],
  [{ weapons: 'Gaff (1d10+PR E)' }, '1d10+PR'],
  [{ weapons: 'Gaff (1d10 R; Pen 2 or 4)' }, 'or 4'],
  [{ weapons: 'Deck cannon (90m; S/-/-; 3d10 X)' }, 'heavy'],
  [{ armour: 'Eel-skin coat' }, 'Eel-skin coat'],
  [{ armour: '4/5/3/3 1-35' }, '1-35'],
  [{ armour: 'Coat (All 3, 5 against fire)' }, 'against fire'],
  [{ armour: 'Coat (Body 5)', traits: 'Natural Armour (2)' }, 'Natural Armour'],
  [{ armour: 'Mesh (Body 4), hides (Legs 1; Primitive)' }, 'Primitive'],
  [{ movement: '3/6/9/30' }, '3/6/9/18'],
  [{ size: 'roomy' }, 'roomy'],
  [{ t: '45 (9)', traits: 'Unnatural Toughness (x2)' }, 'printed bonus is 9'],
  [{ traits: 'Fear (a lot)' }, 'Fear (a lot)'],
  [{ fel: '' }, 'Fel'],
])('%j is flagged', (fields, text) => {
  expect(read(fields).flags).toContainEqual(expect.stringContaining(text))
})

test.each([
  ['3', [3, 3, 3, 3, 3, 3]],
  ['Нет', [0, 0, 0, 0, 0, 0]],
  ['None (All 1).', [1, 1, 1, 1, 1, 1]],
  ['Coat (Arms 3, Body 4, Legs 2), pot (Head 1)', [1, 4, 3, 3, 2, 2]],
  ['Coat (4 Body, 3 Arms and Legs)', [0, 4, 3, 3, 3, 3]],
  ['Head 2, Body, Left Arm 4', [2, 4, 0, 4, 0, 0]],
  ['Plate (All 6, Head 2)', [2, 6, 6, 6, 6, 6]],
  ['Ватник (Торс 2, Ноги 1)', [0, 2, 0, 0, 1, 1]],
  ['–/5/4/3', [0, 5, 4, 4, 3, 3]],
])('armour %s', (armour, points) => {
  const creature = read({ armour })
  expect([Object.values(creature.armour), creature.flags]).toEqual([points, []])
})

test.each([
  [{ traits: 'Unnatural Toughness (×2)†' }, { unnatural: { t: { times: 2 } } }],
  [{ traits: 'Unnatural Strength and Toughness (3)' }, { unnatural: { s: { plus: 3 }, t: { plus: 3 } } }],
  [{ traits: 'Сверхъестественная сила воли (+2)' }, { unnatural: { wp: { plus: 2 } } }],
  [{ t: '45 (7)' }, { unnatural: { t: { plus: 3 } } }],
  [{ traits: 'Daemonic (TB 8)' }, { traits: [{ id: 'daemonic', rating: 4 }] }],
  [{ traits: 'Size (6), Natural Armour 2' }, { size: 2, stride: 2, armour: { head: 2 } }],
  [
    { talents: 'None.', traits: 'Размер (Крупный)' },
    { talents: [], size: 1 },
  ],
  [{ talents: 'Psy Rating 3' }, { psyRating: 3 }],
  [{ wounds: '', magnitude: '30' }, { magnitude: 30 }],
  [
    { skills: 'Dodge (Ag) +10, Drive (Skiff, Sled) (Ag)' },
    {
      skills: [
        { id: 'dodge', bonus: 10 },
        { id: 'drive', name: 'Drive (Skiff, Sled)' },
      ],
    },
  ],
])('%j', (fields, creature) => {
  expect(read(fields)).toMatchObject({ ...creature, flags: [] })
})

test('a total Toughness Bonus does not count Daemonic twice', () => {
  expect(bonusFor(read({ traits: 'Daemonic (3)', toughnessBonus: '7' }), 't')).toBe(4)
})

test('printed movement wins', () => {
  expect(paces(read({ movement: '8/16/24/48', traits: 'Quadruped' })).run).toBe(48)
})

test.each([
  ['Dodge +', 10],
  ['Dodge ++', 20],
  ['Dodge+++', 30],
  ['Dodge (Ag) ++', 20],
  ['Dodge (++) (Ag)', 20],
  ['Dodge --', 0],
])('%s is read as a bonus of %i, and flagged', (skills, bonus) => {
  expect(read({ skills })).toMatchObject({
    skills: [{ id: 'dodge', bonus }],
    flags: [`“${skills}” has no number, and was read as a bonus of +${bonus}.`],
  })
})
