import { expect, test } from 'vitest'
import { imported } from '../../testing/actors'

test('the Russian books’ tables give skills, talents and melee weapons', () => {
  const { creature, notes } = imported(`Трюмный ловчий Размер: 1 Раны: 22
WS BS S T A I P W F Cor Inf
41 - 846 38 35 20 33 30 - - -
Навыки Мод. Пр.
Athletics +10 56
Dodge +0 35
Талант Описание
Swift Attack Бьёт дважды
Psy-Rating (2) бPR = 2
Трейты: Unnatural S (4)
Название Тип Rng Dmg Pen Свойство Bl
Ржавый багор Копьё 2-4 1d10+9 R 2 Tearing, Felling (3) -1`)
  expect(creature).toMatchObject({
    psyRating: 2,
    skills: [
      { id: 'athletics', bonus: 10 },
      { id: 'dodge', bonus: 0 },
    ],
    talents: [{ id: 'swift-attack' }, { name: 'Psy-Rating (2)' }],
    weapons: [
      {
        name: 'Ржавый багор',
        damage: '1d10+9',
        qualities: [{ id: 'tearing' }, { id: 'felling', rating: 3 }],
      },
    ],
  })
  expect(notes).toEqual([expect.stringContaining('A psyker with no power named')])
})

test('a last dash that a PDF has doubled is one value', () => {
  const { creature } = imported(
    'Hulk\nWS BS S T Ag Int Per WP Fel Inf\n41 32 53 45 36 27 38 29 05 - -\nWounds: 9',
  )
  expect(creature.characteristics).toMatchObject({ ws: 41, fel: 5 })
})
