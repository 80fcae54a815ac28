import { expect, test } from 'vitest'
import { attack, d100, laidOut, valueOf } from '../../space/map/testing/laid-out'
import { Bench } from '../testing/bench'

const armed = (weapon, column) =>
  laidOut(new Bench({ kael: { player: true, ag: 30, weapons: [weapon] }, orc: {} }), {
    kael: [0, 0],
    orc: [column, 0],
  })

test.each([
  [1, 'standard'],
  [3, 'standard'],
  [5, 'charge'],
  [9, 'charge'],
  [12, 'standard'],
])('map.move: with a Charge of 9 m, a blow at a foe %i m away opens as %s', (metres, mode) => {
  expect(valueOf(attack(armed({ class: 'melee' }, metres), 'w1'), 'mode')).toBe(mode)
})

test('d100.attack-modes: the blow after a Charge opens as a Standard Attack', () => {
  const bench = new Bench({ kael: { weapons: [{ class: 'melee' }] }, orc: {} })
  bench.attack('kael', 'orc', { mode: 'charge', test: 99 })
  expect(valueOf(attack(bench, 'w1'), 'mode')).toBe('standard')
})

test('map.adjacent: only a pistol is fired from a melee without a warning', () => {
  const warning = 'kael is in melee, where only a pistol may be fired†'
  expect(attack(d100({ kael: [0, 0], grot: [1, 1], orc: [9, 0] }), 'w1').warnings).toEqual([warning])
  expect(attack(armed({ class: 'basic' }, 2), 'w1').warnings).toEqual([])
  expect(attack(armed({ class: 'pistol' }, 1), 'w1').warnings).toEqual([])
})

test.each([
  [1, []],
  [15, ['orc is out of reach, 15 m away']],
])('map.adjacent: a horde’s blow at a foe %i cells off warns of %j', (column, warnings) => {
  const bench = new Bench({ kael: { magnitude: 3, weapons: [{ class: 'melee' }] }, orc: {} })
  expect(attack(laidOut(bench, { kael: [0, 0], orc: [column, 0] }), 'w1').warnings).toEqual(warnings)
})
