import { describe, expect, it } from 'vitest'
import { creature } from '../testing/bench'
import { conditions, duel, give, hurt, turns } from '../testing/moves'

const mobOf = (mob) => duel({}, { class: 'troop', mob })
const mobsIn = ({ scene }) =>
  Object.values(scene.fight.combatants)
    .filter(({ is }) => is.state)
    .map(({ is }) => is.state.mob)

describe('wng.mob', () => {
  it('Troops of a kind form a mob, which acts as one', () => {
    const bench = duel({}, { class: 'troop' })
    bench.play({ type: 'add-creatures', id: 'more', creature: creature('ork'), count: 3, side: 'foes' })
    expect(bench.ruling('form-mob', 'ork', { extra: 2 }).warnings).toEqual([])
    expect([mobsIn(bench), turns(bench, 2)]).toEqual([[{ size: 6, start: 6 }], '1ork 2vex'])
  })

  it('has a number only while there are others of its kind', () => {
    const bench = mobOf(10)
    const namesAfter = (ruling) => bench.ruling(ruling, 'ork') && bench.order.filter((name) => name !== 'vex')
    expect(['split-mob', 'form-mob', 'split-mob'].map(namesAfter)).toEqual([
      ['ork 1', 'ork 2'],
      ['ork'],
      ['ork 1', 'ork 3'],
    ])
  })

  it('forming one of anything else warns', () => {
    expect(duel().ruling('form-mob', 'ork', { extra: 2 }).warnings).toEqual([
      'ork is not a Troop at this Tier',
    ])
  })

  it.each([
    [
      10,
      4,
      [
        { size: 6, start: 6 },
        { size: 4, start: 4 },
      ],
    ],
    [10, 1, [{ size: 9, start: 9 }, null]],
    [2, 1, [null, null]],
  ])('of %i, %i split off, and each part takes a turn', (members, size, mobs) => {
    const bench = mobOf(members)
    bench.ruling('split-mob', 'ork', { size })
    expect([mobsIn(bench), turns(bench, 3)]).toEqual([mobs, '1ork 1 1ork 2 2vex'])
  })

  it('splitting gains no turn, and sheds no loss, condition or melee', () => {
    const bench = mobOf(12)
    bench.next()
    hurt(bench, 'ork', 1, 'mortal', { members: 6 })
    give(bench, 'ork', 'fear')
    bench.ruling('engage', 'ork', { with: ['vex-1'] })
    bench.ruling('split-mob', 'ork')
    expect(mobsIn(bench)).toEqual(Array(2).fill({ size: 3, start: 6 }))
    expect(bench.tags('ork-like2')).toEqual(bench.tags('ork'))
    expect(turns(bench, 1)).toBe('2vex')
  })

  it.each([
    [4, {}, [], []],
    [5, { wrath: 4, pool: 6 }, [3], []],
    [5, { wrath: 4, pool: 4 }, [3], ['fleeing']],
  ])(
    'with %i of 10 slain and Resolve %j at the round’s end, it tests at DN %j and is %j',
    (members, dice, needs, after) => {
      const bench = mobOf(10)
      hurt(bench, 'ork', 1, 'mortal', { members })
      expect([bench.next().needs, bench.next(dice).needs, conditions(bench, 'ork')]).toEqual([
        [],
        needs,
        after,
      ])
    },
  )
})
