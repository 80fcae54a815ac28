import { expect, test } from 'vitest'
import * as d100 from '@shared/rules/d100/creature'
import * as wng from '@shared/rules/wng/creature'
import { plainRules } from '@shared/rules/wng/psychic/library'
import { onPaper } from '../testing/paper'

const linesOf = (creature) =>
  onPaper(
    {
      language: 'en',
      campaign: '',
      title: '',
      descriptions: true,
      content: { kind: 'creatures', creatures: [creature] },
    },
    '.creature p',
  )

test('a d100 block prints an ability’s text once, and no Penetration where there is no damage', () => {
  const lines = linesOf({
    ...d100.blankCreature('eel', 'Eel'),
    weapons: [{ ...d100.blankWeapon('glare', 'Glare'), damage: null }],
    traits: [{ name: 'Slick', text: 'It slips any net.' }],
    notes: 'It lives in drains.\n\nSlick: It slips any net.\n\nGear: none',
  })
  expect(lines).toContain('Slick. It slips any net.')
  expect(lines).toContain('It lives in drains. Gear: none')
  expect(lines.find((line) => line.startsWith('Glare'))).not.toContain('Pen')
})

test('an ability that is named after its kind does not say it twice', () => {
  const abilities = [
    { name: 'Determination', kind: 'determination', text: 'It may roll 3d6.', ruin: null },
    { name: 'Battlecry: Howl', text: 'It howls.', ruin: null },
  ]
  expect(linesOf({ ...wng.blankCreature('eel', 'Eel'), abilities })).toEqual(
    expect.arrayContaining(['Determination. It may roll 3d6.', 'Howl (Battlecry). It howls.']),
  )
})

test('a weapon’s reach is printed though an ability has the same letters, and a power’s text is printed once', () => {
  const notes = 'DN 5, Range 20m - Milk sours'
  const weapons = [
    { ...wng.blankWeapon('pole', 'Pole'), notes: 'Range 2' },
    { ...wng.blankWeapon('hex', 'Hex'), kind: 'power', notes, power: plainRules() },
  ]
  const abilities = [{ name: 'Gift', text: `It knows Hex (${notes}). Its voice has Range 20m.`, ruin: null }]
  const lines = linesOf({ ...wng.blankCreature('eel', 'Eel'), weapons, abilities })
  expect(lines).toContain('Pole. Range 2')
  expect(lines.filter((line) => line.includes('Milk sours'))).toEqual([`Hex. ${notes}`])
})

test('a d100 block names the special rules that it has only in its notes', () => {
  const notes = 'Slime Field: It has a force field with a protection rating of 40.'
  expect(linesOf({ ...d100.blankCreature('eel', 'Eel'), notes })).toContain('Traits: Slime Field.')
})
