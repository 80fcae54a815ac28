import { expect, test } from 'vitest'
import { bonusFor } from '../rules/d100/characteristics'
import { imported } from './testing/actors'

const d100 = ({ s = '45', wounds = 12, armour = 2, weapon = 'Gaff (1d10+4 R)' }) =>
  imported(
    `Name;WS;BS;S;T;Ag;Int;Per;WP;Fel;Wounds;Armour;Weapon\nEel;31;32;${s};34;35;36;37;38;39;${wounds};${armour};"${weapon}"`,
  )
const wng = ({ s = 3, wounds = 6, weapon = 'Gaff: 7 +1 ED / AP 0 / Melee' }) =>
  imported(
    `Name;S;T;A;I;Wil;Int;Fel;Defence;Resilience;Wounds;Shock;Weapon\nEel;${s};3;3;3;3;3;3;2;4;${wounds};3;${weapon}`,
  )

test.each([
  ['45 (8)', 45, 8, []],
  ['(8)45', 45, 8, []],
  ['⁸45', 45, 8, []],
  ['65¹²', 65, 12, []],
  ['90 (27)', 90, 27, []],
  ['845', 45, 8, ['S 845 was read as 45 with a bonus of 8']],
  ['1265', 65, 12, ['S 1265 was read as 65 with a bonus of 12']],
  ['45 (65)', 45, 4, ['two values, 45 and 65']],
  ['20 (25)', 20, 2, ['two values, 20 and 25']],
  ['245', 245, 24, ['Strength was read as 245']],
])('a Strength of %s is %i with a bonus of %i', (s, value, bonus, said) => {
  const { creature, notes } = d100({ s, weapon: 'Gaff (1d10+30 R)' })
  expect([creature.characteristics.s, bonusFor(creature, 's')]).toEqual([value, bonus])
  expect(notes).toEqual(said.map((each) => expect.stringContaining(each)))
})

test.each([
  ['Wounds was read as 1200', () => d100({ wounds: 1200 })],
  ['Armour was read as 55', () => d100({ armour: 55 })],
  ['read as 364', () => d100({ weapon: 'Gaff (1d10+4 R; Pen 364)' })],
  ['read as 110d10', () => d100({ weapon: 'Gaff (110d10+4 R)' })],
  ['Strength was read as 45', () => wng({ s: 45 })],
  ['Wounds was read as 600', () => wng({ wounds: 600 })],
  ['read as 71', () => wng({ weapon: 'Gaff: 71 +1 ED / AP 0 / Melee' })],
])('a value that no real creature has is flagged: %s', (said, read) => {
  expect(read().notes.filter((each) => each.includes('real creature'))).toEqual([
    expect.stringContaining(said),
  ])
})
