import { describe, expect, test } from 'vitest'
import { resolveTypedLine } from './typed-line'
import { Bench as D100 } from './d100/testing/bench'
import { answersOf } from './fight/actions/typed-line'
import { resolve } from './resolve'
import { Bench as Wng } from './wng/testing/bench'

/** Applies a line as the screen would, and says whether it needed a card. */
function call(bench, line, ...names) {
  const { action, choices, settled } = resolveTypedLine(
    bench.situation,
    names.map((name) => bench.fighter(name)),
    line,
  )
  bench.scene = resolve(bench.scene, action, {
    options: bench.options,
    seed: 's',
    answers: answersOf(choices),
  }).scene
  return settled ? 'at once' : 'card'
}

describe('d100', () => {
  const fight = () =>
    new D100({
      kael: { player: true, wounds: 20, t: 40, armour: { head: 6, body: 8, leftArm: 2, rightArm: 5 } },
      zealot: { wounds: 10 },
      rabble: { magnitude: 40, armour: 2 },
    })

  test.each([
    ['-5', 15],
    ['− 5', 15],
    ['14', 18],
    ['14 e pen4 head', 12],
    ['14E, Pen 4, Head', 12],
    ['14 э проб4 голова', 12],
    ['14 left arm', 12],
    ['14 правая рука', 15],
    ['14 пр пр2', 13],
  ])('“%s” leaves %i of 20 Wounds, with no card', (line, left) => {
    const bench = fight()
    expect(call(bench, line, 'kael')).toBe('at once')
    expect(bench.gauge('kael')).toBe(left)
  })

  test('on a horde, final damage is Magnitude and a hit that gets through takes 1', () => {
    const bench = fight()
    call(bench, '-5', 'rabble')
    call(bench, '14', 'rabble')
    call(bench, '+2', 'rabble')
    expect(bench.gauge('rabble')).toBe(36)
  })

  test('several rows take one line', () => {
    const bench = fight()
    call(bench, '-6', 'kael', 'zealot')
    call(bench, '+2', 'kael', 'zealot')
    expect([bench.gauge('kael'), bench.gauge('zealot')]).toEqual([16, 6])
  })

  test('a critical opens a card, and a nameless foe’s sudden death does not', () => {
    expect(call(fight(), '-21', 'kael')).toBe('card')
    expect(call(fight(), '-11', 'zealot')).toBe('at once')
  })

  test.each([
    ['head', 'Start with a number'],
    ['14 hed', '“hed”'],
    ['14 4', '“4”'],
    ['14 e r', '“r”'],
    ['-5 pen4', '“pen4”'],
    ['14 arm', 'Say which one'],
    ['+3 head', '“head”'],
    ['99999', 'At most 10,000'],
  ])('“%s” is refused', (line, cause) => expect(() => call(fight(), line, 'kael')).toThrow(cause))
})

describe('Wrath & Glory', () => {
  const fight = () =>
    new Wng({
      sister: { player: true, wounds: 8, shock: 5 },
      ogryn: { wounds: 12, shock: null, toughness: 5, armour: 3 },
      gangers: { mob: 10, wounds: 1 },
    })

  test('`13 ap-1` meets Resilience 9 less 1', () => {
    const bench = fight()
    expect(call(bench, '13 ap-1', 'ogryn')).toBe('at once')
    expect(bench.gauge('ogryn')).toBe(7)
  })

  test('a final result rolls no Determination, and Dying opens a card', () => {
    const bench = fight()
    expect(call(bench, '-5', 'sister')).toBe('at once')
    expect(bench.gauge('sister')).toBe(3)
    expect(call(bench, '-4', 'sister')).toBe('card')
  })

  test('Shock is dealt and healed by name', () => {
    const bench = fight()
    call(bench, '-3 шока', 'sister')
    call(bench, '+1 shock', 'sister')
    expect(bench.fighter('sister').state).toMatchObject({ shock: 2, wounds: 0 })
  })

  test('on a mob, the number is members', () => {
    const bench = fight()
    call(bench, '-3', 'gangers')
    call(bench, '9 x2', 'gangers')
    call(bench, '+1', 'gangers')
    expect(bench.gauge('gangers')).toBe(6)
  })
})
