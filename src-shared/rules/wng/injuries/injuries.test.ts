import { describe, expect, it } from 'vitest'
import { translate } from '../../../locales/translate'
import { describe as describeCondition } from '../catalogue'
import { MISS, odds, strike, duel as armed } from '../attack/testing/duel'
import { conditions, dnOfTest, duel, hurt, lift } from '../testing/moves'

const maim = (bench, part, side) => bench.ruling('injury', 'vex', { part, ...(side && { side }) })

describe('wng.injuries', () => {
  it.each([
    [1, 'Lasting scar', 'Fingers lost'],
    [2, 'Lasting scar', 'Fingers lost'],
    [3, 'Small burn', 'Deep burn'],
    [4, 'Jaw fracture', 'Damaged tongue'],
    [5, 'Nervous tic', 'Lame knee'],
    [6, 'Ragged ear', 'Lingering ache'],
  ])('a Memorable Injury of %i is “%s”, then “%s”, and +1 die to Intimidation', (memorable, ...names) => {
    const bench = duel({ wounds: 5, determination: 0 })
    hurt(bench, 'vex', 6, 'mortal', { memorable })
    bench.ruling('injury', 'vex', { memorable })
    expect(bench.tags('vex')).toEqual(
      expect.arrayContaining(names.map((name) => `Memorable Injury: ${name}`)),
    )
    expect(odds(bench.ruling('test', 'vex', { what: 'intimidation' })).dice).toBe(4)
  })

  it('a 2 takes the left eye, for DN 5, and then a 1 the right, which blinds until one is replaced', () => {
    const bench = duel()
    maim(bench, 'eye', 2)
    expect([dnOfTest(bench, 'vex', 'awareness'), dnOfTest(bench, 'vex')]).toEqual([5, 3])
    maim(bench, 'eye', 1)
    expect(bench.tags('vex')).toEqual([
      'Traumatic Injury: left eye',
      'Traumatic Injury: right eye',
      'Blinded',
    ])
    lift(bench, 'vex', 'traumatic')
    expect(conditions(bench, 'vex')).toEqual(['traumatic'])
  })

  it.each(['ranged', 'melee'])('one eye is +2 DN to a %s attack on Defence 3', (kind) => {
    const bench = armed({ kind })
    maim(bench, 'eye', 2)
    expect(odds(strike(bench, MISS)).dn).toBe(5)
  })

  it.each([
    ['eye', 'left', 'левый глаз'],
    ['eye', 'right', 'правый глаз'],
    ['hand', 'left', 'левая кисть'],
    ['leg', 'right', 'правая нога'],
  ])('in Russian, the %s on the %s is «%s»', (part, side, words) => {
    expect(translate('ru', describeCondition({ id: 'traumatic', part, side }))).toBe(`Увечье: ${words}`)
  })

  it('the torso is +1 DN to Toughness', () => {
    const bench = duel()
    maim(bench, 'torso')
    expect([dnOfTest(bench, 'vex', 'toughness'), dnOfTest(bench, 'vex')]).toEqual([4, 3])
  })

  it.each(['foot', 'leg'])('Speed 6 with no %s on either side is 3 m', (part) => {
    const bench = duel()
    for (const side of [1, 6]) maim(bench, part, side)
    expect(bench.manoeuvre('move', 'vex').outcomes.at(-1)).toMatch('3 m')
  })

  it.each(['hand', 'arm'])('one %s holds a Pistol, and none holds nothing', (part) => {
    const bench = armed({ traits: ['Pistol'] })
    const warning = 'vex has too few hands left for this weapon'
    maim(bench, part, 1)
    expect(strike(bench, MISS).warnings).not.toContain(warning)
    maim(bench, part, 1)
    expect(strike(bench, MISS).warnings).toContain(warning)
  })
})
