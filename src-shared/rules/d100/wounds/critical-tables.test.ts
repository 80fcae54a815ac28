import { describe, expect, it } from 'vitest'
import { characteristic } from '../characteristics'
import builtIn from '../../../../resources/tables/d100-critical.json'
import { BUILT_IN_TABLES, readCriticalTables } from './critical-tables'
import { critical, party, PISTOL, stateOf, target } from './testing/gm'

function withRow(row, effects, part = 'arm') {
  const tables = structuredClone(builtIn)
  tables.impact[part][row - 1] = effects
  return tables
}

const read = (tables) => readCriticalTables(tables, 'mine.json')
const playing = (tables, kael) => party(kael, { criticalTables: read(tables) })

describe('wounds.critical', () => {
  it.each(['example', 'rulebook'])('reads back the exported %s tables', (reading) => {
    expect(read(JSON.parse(JSON.stringify(BUILT_IN_TABLES[reading]())))).toEqual(BUILT_IN_TABLES[reading]())
  })

  it('plays the GM’s own tables, with amounts as numbers or dice', () => {
    const row = [
      { op: 'fatigue', levels: 2 },
      { op: 'blinded', rounds: '1к5 + 1' },
    ]
    const bench = playing(withRow(1, row))
    critical(bench, 'impact', 'leftArm', 1, { 'span/amount': 3 })
    expect(bench.tags('kael')).toEqual(['Fatigue 2', 'Blinded · 4 rounds'])
  })

  it('leaves the GM’s own Rending, head, 3 alone, whatever the Option says', () => {
    const bench = playing(builtIn)
    critical(bench, 'rending', 'head', 3)
    expect(bench.tags('kael')).toContain('Right ear lost')
  })

  it.each([
    [{ op: 'damage', dice: '9' }, 26],
    [{ op: 'detonate', what: 'held' }, 37],
    [{ op: 'hit_by_held_weapon' }, 20],
  ])('a last row that hurts without killing does not set itself off again: %j', (effect, damage) => {
    const tables = withRow(10, [effect], 'body')
    const bench = playing({ ...tables, explosive: tables.impact }, { weapons: [PISTOL] })
    critical(bench, 'impact', 'body', 10, effect.op === 'detonate' ? { damage: 10 } : {})
    expect(stateOf(bench)).toMatchObject({ damage, dead: false })
  })

  it.each([
    [{ mode: 'subtract', value: '2' }, 1, 30 - 8 * 2],
    [{ mode: 'halve' }, 5, 1],
  ])('a last row of %j, met eight times, leaves %i conditions', (change, conditions, left) => {
    const bench = playing(withRow(10, [{ op: 'characteristic', chars: ['Ag'], ...change }]))
    for (let n = 0; n < 8; n += 1) critical(bench, 'impact', 'leftArm', 10)
    expect([bench.tags('kael').length, characteristic(bench.fighter('kael'), 'ag')]).toEqual([
      conditions,
      left,
    ])
  })

  it('a roll after a death still reaches the bystanders', () => {
    const area = { op: 'area', who: 'all', effects: [{ op: 'prone' }] }
    const roll = { op: 'roll', dice: '1d10', rows: [{ min: 1, max: 10, effects: [area] }] }
    const bench = playing(withRow(1, [{ op: 'death' }, roll]))
    critical(bench, 'impact', 'leftArm', 1, { near: ['vex-1'] })
    expect(bench.tags('vex')).toEqual(['Prone'])
  })

  it('a penalty to a leg falls on mobility, and not on the hand of that side', () => {
    const bench = playing(withRow(1, [{ op: 'test_penalty', tests: 'using_limb', value: -20 }], 'leg'))
    critical(bench, 'impact', 'rightLeg', 1)
    expect([target(bench, 'ag', ['mobility']), target(bench, 'ag', ['main-hand'])]).toEqual([10, 30])
  })

  it.each([
    [[{ op: 'prone' }, { op: 'explode' }], 'effect 2, at “op”'],
    [[{ op: 'fatigue', levels: 'lots' }], 'effect 1, at “levels”'],
    [[{ op: 'fatigue', levels: '1001d5' }], 'effect 1, at “levels”'],
    [[{ op: 'stunned', round: 1 }], 'effect 1, at “round”'],
    [[{ op: 'characteristic', chars: ['T'], mode: 'subtract' }], 'effect 1, at “value”'],
    [[{ op: 'test', char: 'T', fail: [{ op: 'lose', part: 'tail' }] }], 'effect 1, at “fail.0.part”'],
    ['death', 'effect 1'],
  ])('refuses the row %j, and names it', (effects, where) => {
    const fault = `mine.json was not loaded: the table impact, arm has a fault in row 7, ${where}`
    expect(() => read(withRow(7, effects))).toThrow(fault)
  })

  it('refuses a table of eleven rows, or a missing one', () => {
    expect(() => read(withRow(11, []))).toThrow('the table impact, arm must have ten rows')
    const impact = { ...builtIn.impact, leg: undefined }
    expect(() => read({ ...builtIn, impact })).toThrow('the table impact, leg must have ten rows')
  })

  it.each([[null], [[]], [{ creatures: [] }], [{ ...builtIn, psychic: builtIn.impact }]])(
    'refuses what is not a set of tables (%#)',
    (value) => expect(() => read(value)).toThrow('it must hold exactly the tables'),
  )
})
