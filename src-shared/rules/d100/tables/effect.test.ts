import { describe, expect, it } from 'vitest'
import { characteristic, movement } from '../characteristics'
import { BUILT_IN_TABLES } from '../wounds/critical-tables'
import { critical, party, PISTOL, rest, stateOf, target } from '../wounds/testing/gm'

/** Plays the effects as a row of the GM's own. */
function suffer(effects, given, kael) {
  const criticalTables = structuredClone(BUILT_IN_TABLES.rulebook())
  criticalTables.impact.body[0] = effects
  const bench = party(kael, { criticalTables })
  return { bench, card: critical(bench, 'impact', 'body', 1, given) }
}

describe('d100.tables', () => {
  it.each([
    [{ op: 'move_limit', metres: '1' }, [1, 1, 1, 1]],
    [{ op: 'half_move_action_only' }, [3, 3, 3, 3]],
  ])('%j leaves the paces %j', (effect, metres) => {
    expect(Object.values(movement(suffer([effect]).bench.fighter('kael')))).toEqual(metres)
  })

  it.each([
    ['all', [20, 20, 20, 20]],
    ['BS', [20, 30, 30, 30]],
    ['WP', [30, 20, 30, 30]],
    ['Per_Int', [30, 30, 20, 30]],
  ])('a penalty to %s', (tests, needs) => {
    const { bench } = suffer([{ op: 'test_penalty', tests, value: -10 }])
    expect(['bs', 'wp', 'int', 't'].map((what) => target(bench, what))).toEqual(needs)
  })

  it('tests the better of Agility and Strength, with the row’s modifier', () => {
    const effect = { op: 'test', char: 'Ag_or_S', modifier: 30, fail: [] }
    expect(suffer([effect], {}, { s: 45 }).card.needs).toEqual([75])
  })

  it('an area may take in the victim, and its damage may pass armour and Toughness', () => {
    const effects = [
      { op: 'damage', dice: '4', ignores: ['armour', 'TB'] },
      { op: 'damage', dice: '9', pen: 2 },
    ]
    const area = { op: 'area', who: 'living', effects }
    expect(stateOf(suffer([area], { near: ['vex-1'] }).bench, 'vex').damage).toBe(4 + 6)
    const { bench } = suffer([{ ...area, includes_self: true, effects: [{ op: 'prone' }] }])
    expect([bench.tags('kael'), bench.tags('vex')]).toEqual([['Prone'], []])
  })

  it('jams guns, or destroys all gear', () => {
    const kael = { weapons: [PISTOL], armour: 4 }
    expect(stateOf(suffer([{ op: 'jam' }], {}, kael).bench).weapons.w1.trouble).toBe('jammed')
    const { weapons, armourLost } = stateOf(suffer([{ op: 'destroy_gear' }], {}, kael).bench)
    expect([weapons.w1.trouble, Object.values(armourLost)]).toEqual(['destroyed', [4, 4, 4, 4, 4, 4]])
  })

  it('leaves natural armour when it destroys all gear', () => {
    const { bench } = suffer([{ op: 'destroy_gear' }], {}, { armour: 5, traits: ['Natural Armour (3)'] })
    expect(Object.values(stateOf(bench).armourLost)).toEqual([2, 2, 2, 2, 2, 2])
  })

  it('Corruption may damage a characteristic by as much', () => {
    const { bench } = suffer([{ op: 'corruption', points: '4', also_damages: 'WP' }])
    expect([stateOf(bench).corruption, characteristic(bench.fighter('kael'), 'wp')]).toEqual([4, 26])
  })

  it('a death may be beyond Fate', () => {
    const { bench, card } = suffer([{ op: 'death', no_fate: true }], {}, { fate: 2 })
    expect([stateOf(bench).dead, card.asked('burn-fate')]).toEqual([true, []])
  })

  it('repeats effects as each turn starts', () => {
    const { bench } = suffer([{ op: 'each_turn', rounds: '2', effects: [{ op: 'corruption', points: '1' }] }])
    for (let turn = 0; turn < 6; turn += 1) bench.next()
    expect(stateOf(bench).corruption).toBe(2)
  })
})

describe('wounds.critical', () => {
  it('second table: Impact, leg, 4, with dice 6 and 7, is Prone and 13 Agility damage that returns by the hour', () => {
    const bench = party({}, { criticals: 'second' })
    critical(bench, 'impact', 'leftLeg', 4, { amount: [6, 7] })
    expect([bench.tags('kael').at(-1), characteristic(bench.fighter('kael'), 'ag')]).toEqual(['Prone', 17])
    rest(bench, 3, 'hour')
    expect(characteristic(bench.fighter('kael'), 'ag')).toBe(20)
  })

  it('second table: Rending, head, 3 is its own, whatever the other Option says', () => {
    const bench = party({}, { criticals: 'second', rendingHead: 'example' })
    critical(bench, 'rending', 'head', 3)
    expect(bench.tags('kael')).toEqual(['Blood Loss', 'Stunned · 1 round'])
  })
})
