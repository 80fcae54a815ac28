import { expect, it } from 'vitest'
import { Duel, FAMILIES, SWORD } from '../../testing/duel'
import { weaponsOf } from './granted-weapons'

const duelWith = (traits, weapon, { kael, ...rest } = {}) =>
  new Duel(weapon, { kael: { traits, ...kael }, ...rest })
const unarmed = (traits, { kael, ...rest } = {}) =>
  duelWith(traits, null, { kael: { weapons: [], s: 40, wp: 42, ...kael }, ork: { armour: 3 }, ...rest })
const use = (duel, given) => {
  const [action] = duel.rules.attacks(duel.fighter('kael'), duel.fighter('ork'))
  duel.edit(({ fight }) => delete fight.encounter.range).play(action, { test: 35, how: 'none', ...given })
  return 200 - duel.gauge('ork')
}

// SB 4, WP 42 and a die of 9, against armour 3 and TB 3.
it.each([
  ['trait.natural-weapons', ['Natural Weapons'], [4, 5]],
  ['trait.deadly-natural-weapons', ['Natural Weapons', 'Improved Natural Weapons'], [7, 7]],
  ['talent.luminen-shock', ['Luminen Shock'], [6, 7]],
  ['talent.luminen-blast', ['Luminen Blast'], [7, 11]],
])('%s', (_key, traits, dealt) => {
  expect(FAMILIES.map((family) => use(unarmed(traits, { family }), { damage: 9 }))).toEqual(dealt)
})

it('talent.luminen-shock tires one who fails Toughness, but never with Energy Cache', () => {
  const [tired, rested] = [unarmed(['Luminen Shock']), unarmed(['Luminen Shock', 'Energy Cache'])]
  for (const duel of [tired, rested]) use(duel, { damage: 1 })
  expect([tired, rested].map((duel) => duel.fighter('kael').state.fatigue)).toEqual([1, 0])
})

it('trait.betchers-gland deals 1d5 at Pen 4, and Blinds with 3 degrees', () => {
  const [near, sure] = [unarmed(["Betcher's Gland"]), unarmed(["Betcher's Gland"])]
  expect(use(near, { 'shot/1/test': 21, damage: 5, test: 1 })).toBe(2)
  use(sure, { test: 20, damage: 1, amount: 4 })
  expect([near.tags('ork'), sure.tags('ork')]).toEqual([[], ['Blinded · 4 rounds']])
})

it.each([
  ['Natural Weapons', 'Claws'],
  ['Luminen Shock', 'Luminen shock'],
])('%s adds no weapon where one is printed', (trait, name) => {
  expect(weaponsOf(duelWith([trait], { ...SWORD, name }).fighter('kael'))).toHaveLength(1)
})

it('trait.natural-weapons cannot Parry, though its sword can', () => {
  const warnings = (name) =>
    duelWith([], SWORD, { ork: { traits: ['Natural Weapons'], weapons: [{ ...SWORD, name }] } }).hit({
      how: 'parry',
    }).warnings
  expect([warnings('Claws'), warnings('Sword')]).toEqual([[expect.stringContaining('Natural Weapons')], []])
})

it('trait.natural-weapons: one with claws and a sword Parries with the sword, unasked', () => {
  const weapons = ['Claws', 'Sword'].map((name) => ({ ...SWORD, name }))
  const card = duelWith([], SWORD, { ork: { ws: 60, traits: ['Natural Weapons'], weapons } }).strike({
    test: 5,
  })
  expect([card.asked('how')[0].control.value, card.warnings]).toEqual(['parry', []])
})

it('trait.natural-weapons are safe from a Power Field in the second family', () => {
  const rolls = (family) =>
    duelWith(
      ['Natural Weapons'],
      { ...SWORD, name: 'Claws' },
      {
        family,
        ork: { weapons: [{ ...SWORD, qualities: ['Power Field'] }] },
      },
    )
      .hit({ how: 'parry', 'evade/test': 5 })
      .asked('chance').length
  expect(FAMILIES.map(rolls)).toEqual([1, 0])
})
