import { describe, expect, it } from 'vitest'
import { translate } from '../../../locales/translate'
import { Bench, creature } from '../../d100/testing/bench'
import { titleOf } from '../step'

const ZEALOT = creature('Zealot')

const alone = () => new Bench({ kael: { player: true } })
const add = (bench, id, count) =>
  bench.play({ type: 'add-creatures', id, creature: ZEALOT, count, side: 'foes' })
const foes = (bench) => bench.order.filter((name) => name !== 'kael').sort()

describe('table.numbering', () => {
  it('Zealot 1 to 3 keep their numbers after a restart; remove 2 and add another, and it is 4', () => {
    const bench = alone()
    add(bench, 'z', 3)
    bench.play({ type: 'remove', who: 'z-2' })
    bench.scene = JSON.parse(JSON.stringify(bench.scene))
    add(bench, 'y', 1)
    expect(foes(bench)).toEqual(['Zealot 1', 'Zealot 3', 'Zealot 4'])
  })

  it('gives no number until a second comes', () => {
    const bench = alone()
    add(bench, 'z', 1)
    expect(foes(bench)).toEqual(['Zealot'])
    add(bench, 'y', 1)
    expect(foes(bench)).toEqual(['Zealot 1', 'Zealot 2'])
  })

  it('one renamed Grukk is plain Grukk everywhere, and the log says who it was', () => {
    const bench = alone()
    add(bench, 'z', 2)
    expect(bench.ruling('adjust', 'z', { name: ' Grukk ' }).outcomes).toEqual([
      'Zealot 1: Name Zealot 1 → Grukk',
    ])
    add(bench, 'y', 1)
    expect(foes(bench)).toEqual(['Grukk', 'Zealot 2', 'Zealot 3'])
    const { steps, outcomes } = bench.ruling('damage', 'z')
    expect([translate('en', titleOf(steps)), ...outcomes]).toEqual(['Grukk: Damage', 'Grukk: Wounds 10 → 9'])
  })
})

describe('the roster', () => {
  it('holds one stat block for like foes, for as long as one of them is left', () => {
    const bench = alone()
    add(bench, 'z', 1)
    add(bench, 'y', 1)
    const blocks = ['z-1', 'y-1'].map((who) =>
      Object.keys(bench.play({ type: 'remove', who }).scene.statBlocks),
    )
    expect(blocks).toEqual([['kael', 'z'], ['kael']])
  })

  it('holds a character once, however often it is named', () => {
    const bench = alone()
    bench.play({ type: 'remove', who: 'kael-1' })
    for (const id of ['x', 'y']) bench.play({ type: 'add-characters', id, characters: ['kael', 'kael'] })
    expect(bench.order).toEqual(['kael'])
  })

  it('holds 500 combatants, and refuses more by name', () => {
    const bench = alone()
    expect(() => add(bench, 'z', 500)).toThrow('A fight holds at most 500 combatants.')
    add(bench, 'z', 499)
    expect(() => add(bench, 'y', 1)).toThrow('A fight holds at most 500 combatants.')
    bench.play({ type: 'add-characters', id: 'x', characters: ['kael'] })
    expect(new Set(bench.order).size).toBe(500)
  })
})

describe('the limit of a horde', () => {
  it('refuses Magnitude 10,001 by name', () => {
    expect(() => new Bench({ tide: { magnitude: 10_001 } })).toThrow('10,000')
    expect(new Bench({ tide: { magnitude: 10_000 } }).gauge('tide')).toBe(10_000)
  })
})
