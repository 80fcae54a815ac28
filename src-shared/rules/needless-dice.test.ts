import { expect, test } from 'vitest'
import { needlessRolls } from './needless-dice'

const roll = (id, more = {}) => ({ kind: 'roll', id, dice: [{ source: 'awaited' }], ...more })
const DAMAGE = roll('damage', { damage: true })

/** `play` gets each d10's face, which is 5 if left alone, and returns the scene and any further steps. */
test.each([
  ['always hurts', (face) => [face('damage') > 0], ['damage']],
  ['hurts only on a high face', (face) => [face('damage') > 5], []],
  ['may set off another kind of roll', (face) => (face('damage') === 10 ? [true, roll('fury')] : [true]), []],
  [
    'decides how many dice another roll has',
    (face) => [true, roll('explodes', { dice: Array(face('damage')).fill({}) })],
    [],
  ],
  [
    'fails only if its reroll does too',
    (face) => (face('damage') > 1 ? [true] : [face('again') > 1, roll('again', { damage: true })]),
    [],
  ],
])('a die that %s', (_, play, expected) => {
  const replay = (face) => {
    const [scene, ...more] = play((id) => face(id, 10) ?? 5)
    return { scene, steps: [DAMAGE, ...more] }
  }
  expect(needlessRolls([DAMAGE], replay)).toEqual(expected)
})

test('d100.fury: dice that explode are never held at their highest face', () => {
  const faces = new Set()
  needlessRolls([DAMAGE], (face) => {
    faces.add(face('fury', 10))
    return { scene: true, steps: [DAMAGE, roll('fury')] }
  })
  expect([...faces]).toEqual([undefined])
})

test('a die is asked for if it matters with some face of a roll that is awaited after it', () => {
  const steps = [DAMAGE, roll('determination')]
  const replay = (face) => ({ scene: face('damage', 6) > (face('determination', 6) ?? 3) - 3, steps })
  expect(needlessRolls(steps, replay)).toEqual([])
})
