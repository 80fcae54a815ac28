import { expect, test } from 'vitest'
import { imported } from '../../testing/actors'
import { listed } from '../../testing/threats'

const armed = (...actions) => {
  const abilities = actions.map(([name, stats, description]) => ({
    type: 'ACTION',
    name,
    stats,
    description,
  }))
  const { creature, notes } = imported([listed({ abilities })])
  return { weapons: creature.weapons, notes }
}

test.each(['Melee Range 2, Thrown 14m', '2[M] or 14m [Thrown]', 'Range 2(M) 14(T)'])(
  'a spear with “%s” is both wielded and thrown',
  (range) => {
    expect(armed(['Harpoon', `9 +3 ED / ${range} / Brutal`])).toMatchObject({
      weapons: [
        { kind: 'melee', damage: 9, range: null },
        { kind: 'ranged', damage: 9, range: [0, 14, 14] },
      ],
      notes: [],
    })
  },
)

test('a grenade takes the range of its launcher', () => {
  const { weapons } = armed(
    ['Flare Launcher', '5 +1 ED / Range 10-20-30'],
    ['Tar Grenade (2)', '8 +2 ED / Range as Launcher / Blast (4)'],
  )
  expect(weapons[1]).toMatchObject({ kind: 'grenade', range: [10, 20, 30], carried: 2 })
})

test.each([
  ['A Stalker may replace its Gaff with a Net.', 0],
  ['Foes that it hits cannot swim.', 1],
])('“%s” is kept, and flagged only if it is a rule', (text, flags) => {
  const { weapons, notes } = armed(['Net', '5 +1 ED / Range 1', text])
  expect([weapons[0].notes, notes.length]).toEqual([text, flags])
})
