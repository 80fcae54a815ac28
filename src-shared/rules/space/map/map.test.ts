import { describe, expect, test } from 'vitest'
import { writesBetween } from '../../../campaign/scene'
import { Bench as D100Bench } from '../../d100/testing/bench'
import { Context } from '../../fight/context'
import { fightersOf } from '../../forecast/simulated-fight'
import { forecast } from '../../forecast/forecast'
import { runToEnd } from '../../forecast/auto-player'
import { Bench as WngBench } from '../../wng/testing/bench'
import { engagedWith } from '../engagement'
import { startingPositionsOf } from '../ground'
import { mapRules } from '../map-rules'
import { areAdjacent, isWithin, knownDistance } from '../positions'
import {
  attack,
  cover,
  d100,
  figureOf,
  GUN,
  KIT,
  laidOut,
  move,
  pair,
  points,
  valueOf,
  wall,
  wng,
  WNG_KIT,
  zone,
} from './testing/laid-out'

test('map.start: the sides are set out apart, a horde is larger, and a newcomer gets a free place', () => {
  const bench = laidOut(new D100Bench({ kael: { player: true }, orc: {}, rabble: { magnitude: 30 } }), {})
  bench.play({
    type: 'add-creatures',
    id: 'late',
    creature: bench.fighter('orc').creature,
    count: 1,
    side: 'foes',
  })
  expect(knownDistance(...pair(bench))).toBeGreaterThan(15)
  expect(figureOf(bench, 'rabble').size).toBe(3)
  for (const other of ['orc', 'rabble'])
    expect(knownDistance(bench.fighter('late'), bench.fighter(other))).toBeGreaterThan(0)
})

test('map.start: a side is set out in one room, and part of a mob beside the rest', () => {
  const bench = new WngBench({ kael: { player: true }, mara: { player: true }, orc: { mob: 4 } })
  const sketches = [wall(0, 19, 40, 19)]
  bench.play({ type: 'start-map', id: 'map', grid: { columns: 40, rows: 40, metres: 1 }, sketches })
  expect(areAdjacent(bench.fighter('kael'), bench.fighter('mara'))).toBe(true)
  move(bench, 'orc', [20, 30], true)
  bench.ruling('split-mob', 'orc')
  expect(areAdjacent(...fightersOf(bench.situation).filter(({ side }) => side === 'foes'))).toBe(true)
})

test('map.start: drawings and figures keep their places on a picture that is stretched or offset', () => {
  const picture = { x: 0, y: 0, file: `${'0'.repeat(64)}.png` }
  const bench = new D100Bench({ kael: { player: true }, orc: {} })
  const grid = { columns: 10, rows: 10, metres: 1, picture }
  bench.play({ type: 'start-map', id: 'map', grid, sketches: [wall(2, 0, 2, 5)] })
  move(bench, 'kael', [3, 4], true)
  bench.play({ type: 'set-grid', grid: { ...grid, columns: 30, rows: 30, picture: { ...picture, x: 0.25 } } })
  expect(bench.scene.fight.drawings['map-0'].points).toEqual(points(6.25, 0, 6.25, 15))
  expect(figureOf(bench, 'kael')).toEqual({ x: 10, y: 13, size: 1 })
})

describe('map.distance', () => {
  test('a horde’s figure shrinks with its Magnitude and stays in its melee, unless the GM has resized it', () => {
    const after = (size) => {
      const cast = { kael: { player: true }, orc: { magnitude: 30 } }
      const bench = laidOut(new D100Bench(cast), { kael: [8, 8], orc: [5, 5] })
      bench.play({ type: 'resize-figure', who: 'orc-1', size })
      bench.ruling('damage', 'orc', { amount: 18 })
      return figureOf(bench, 'orc')
    }
    expect([after(3), after(1)]).toEqual([
      { x: 6, y: 6, size: 2 },
      { x: 5, y: 5, size: 1 },
    ])
  })

  test.each([
    [[3, 4], 1, 1, 5],
    [[3, 4], 1, 1.5, 8],
    [[5, 0], 3, 1, 5],
  ])('to %j, size %d, with cells of %d m, is %d m', (orc, size, metres, expected) => {
    const bench = d100({ kael: [0, 0], orc }, [], metres)
    bench.play({ type: 'resize-figure', who: 'orc-1', size })
    expect(valueOf(attack(bench, 'w1'), 'distance')).toBe(expected)
  })

  test.each([D100Bench, WngBench])(
    'beats a remembered answer, and what is typed holds for one action',
    (Bench) => {
      const kit = Bench === D100Bench ? KIT : WNG_KIT
      const bench = new Bench({ kael: { ...kit, player: true }, orc: kit })
      bench.attack('kael', 'orc', { distance: 22, cover: Bench === D100Bench ? 8 : '2' })
      laidOut(bench, { kael: [0, 0], orc: [3, 4] })
      expect(
        valueOf(
          bench.attack('kael', 'orc', { distance: 9, cover: Bench === D100Bench ? 4 : '1' }),
          'distance',
        ),
      ).toBe(9)
      const card = attack(bench, 'w1')
      expect([valueOf(card, 'distance'), Number(valueOf(card, 'cover'))]).toEqual([5, 0])
    },
  )
})

test.each([d100, wng])('map.sight: a shut door warns, and an open one does not', (game) => {
  const door = { kind: 'door', points: points(3, 0, 3, 1), open: false }
  const bench = game({ kael: [0, 0], orc: [6, 0] }, [door])
  expect(attack(bench, 'w1').warnings).toEqual(['orc is behind a wall or a shut door'])
  bench.play({ type: 'draw', id: 'd0', sketch: { ...door, open: true } })
  expect(attack(bench, 'w1').warnings).toEqual([])
})

describe('map.cover', () => {
  test.each([
    [d100, 9.5, 8, 8],
    [d100, 1.5, 8, 0],
    [wng, 8.5, 2, 2],
    [wng, 8, 2, 0],
  ])('counts only within 2 m of the target (%#)', (game, x, value, expected) => {
    const bench = game({ kael: [0, 0], orc: [10, 0] }, [cover(value, x, 0, x, 1)])
    expect(Number(valueOf(attack(bench, 'w1'), 'cover'))).toBe(expected)
  })

  test('wears away on the map', () => {
    const bench = d100({ kael: [0, 0], orc: [10, 0] }, [cover(8, 10, 0, 10, 1)])
    bench.attack('kael', 'orc', { 'shot/1/test': 14, how: 'none', damage: 9 })
    expect(bench.scene.fight.encounter.map.worn).toEqual({ d0: 7 })
    expect(valueOf(attack(bench, 'w1'), 'cover')).toBe(7)
  })
})

describe('map.adjacent', () => {
  test('diagonal neighbours are in reach whatever they measure, unless a wall is between', () => {
    expect(areAdjacent(...pair(d100({ kael: [0, 0], orc: [1, 1] }, [], 5)))).toBe(true)
    const walled = d100({ kael: [0, 0], orc: [1, 0] }, [wall(1, 0, 1, 3)])
    expect(attack(walled, 'w2').warnings).toEqual(['orc is out of reach, 1 m away'])
  })

  test('two beside one are 2:1, and a shot at them is into melee', () => {
    expect(valueOf(attack(d100({ kael: [0, 0], mara: [2, 0], orc: [1, 0] }), 'w2'), 'odds')).toBe('two')
    for (const game of [d100, wng])
      expect(valueOf(attack(game({ kael: [9, 0], mara: [2, 0], orc: [1, 0] }), 'w1'), 'into-melee')).toBe(
        true,
      )
  })

  test('an aura reaches as far as the map says', () => {
    const bench = d100({ kael: [0, 0], orc: [6, 0] })
    expect([5, 6].map((metres) => isWithin(...pair(bench), metres).initial)).toEqual([false, true])
  })

  test('those in melee stay engaged when the map is removed', () => {
    const bench = wng({ kael: [0, 0], orc: [1, 0] })
    bench.play({ type: 'remove-map' })
    expect(figureOf(bench, 'kael')).toBeUndefined()
    expect(engagedWith(bench.fighter('kael')).map(({ name }) => name)).toEqual(['orc'])
  })
})

describe('map.move', () => {
  test.each([
    [wng, [5, 0], [], 'walk'],
    [wng, [9, 0], [], 'run'],
    [wng, [4, 0, 4, 3], [], 'run'],
    [wng, [4, 0], [zone('difficult', 0, 0, 9, 9)], 'run'],
    [d100, [3, 0], [], 'half'],
    [d100, [6, 0], [], 'full'],
    [d100, [7, 0], [], 'run'],
  ])('takes the least action that pays (%#)', (game, to, sketches, pace) => {
    const card = move(game({ kael: [0, 0], orc: [30, 30] }, sketches), 'kael', to)
    expect([valueOf(card, 'pace'), card.warnings]).toEqual([pace, []])
  })

  test.each([d100, wng])('warns of a wall and of too long a way, and still moves', (game) => {
    const bench = game({ kael: [0, 0], orc: [30, 30] }, [wall(5, 0, 5, 5)])
    expect(move(bench, 'kael', [19, 0]).warnings).toEqual([
      'A wall or a shut door is in the way',
      'Too far: 19 m, of 18 m at most',
    ])
    expect(figureOf(bench, 'kael')).toEqual({ x: 19, y: 0, size: 1 })
  })

  test.each([d100, wng])('leaving a melee draws an attack, and circling the foe does not', (game) => {
    const rolls = (to) =>
      move(game({ kael: [5, 5], orc: [6, 5] }), 'kael', to).steps.some(({ kind }) => kind === 'roll')
    expect([rolls([2, 5]), rolls([6, 4])]).toEqual([true, false])
  })

  test.each([
    [d100, 'disengage', [1, 5], 'Too far: 4 m, of 3 m at most'],
    [wng, 'fall-back', [3, 5], 'Falling back needs at least 3 m'],
  ])('a withdrawal draws no attack, and its distance is checked (%#)', (game, id, to, warning) => {
    const bench = game({ kael: [5, 5], orc: [6, 5] })
    bench.manoeuvre(id, 'kael')
    const card = move(bench, 'kael', to)
    expect([card.warnings, card.steps.some(({ kind }) => kind === 'roll')]).toEqual([[warning], false])
  })

  test.each([
    [d100, { mode: 'charge' }],
    [wng, { way: 'charge' }],
  ])('a charge takes the figure to its target, and one of 3 m warns (%#)', (game, charge) => {
    expect(attack(game({ kael: [0, 0], orc: [4, 0] }), 'w2', charge).warnings).toEqual([
      'A charge needs at least 4 m',
    ])
    const card = attack(game({ kael: [0, 0], orc: [7, 0] }), 'w2', charge)
    expect([card.warnings, card.scene.fight.combatants['kael-1'].figure]).toEqual([
      [],
      { x: 6, y: 0, size: 1 },
    ])
  })

  test('a waypoint on a diagonal wall is no way through it', () => {
    const bench = d100({ kael: [1, 2], orc: [30, 30] }, [wall(0, 0, 9, 9)])
    expect(move(bench, 'kael', [2, 2, 3, 2]).warnings).toEqual(['A wall or a shut door is in the way'])
  })

  test.each([d100, wng])('warns of a place that is taken', (game) => {
    const bench = game({ kael: [0, 0], mara: [2, 0], orc: [30, 30] })
    expect(move(bench, 'kael', [2, 0]).warnings).toEqual(['That place is taken: mara'])
  })

  test.each([
    [[], 8],
    [[wall(7, 0, 7, 9)], 6],
  ])('a knock-back of 3 m throws the figure, as far as a wall (%#)', (sketches, x) => {
    const bench = d100({ kael: [0, 0], orc: [5, 0] }, sketches).edit(() => {})
    const quiet = new Context({ face: () => 1, answer: () => undefined })
    mapRules().push(bench.fighter('orc'), bench.fighter('kael'), 3, quiet)
    expect(figureOf(bench, 'orc')).toEqual({ x, y: 0, size: 1 })
  })

  test('writes the same with 400 walls as with none', () => {
    const writes = (walls) => {
      const bench = new WngBench({ kael: { player: true }, orc: {} })
      const sketches = Array.from({ length: walls }, (_, n) => wall(n, 30, n, 31))
      bench.play({ type: 'start-map', id: 'map', grid: { columns: 40, rows: 40, metres: 1 }, sketches })
      const before = bench.scene
      return writesBetween(before, move(bench, 'kael', [9, 20]).scene)
    }
    expect(writes(400)).toEqual(writes(0))
  })
})

describe('map.zones', () => {
  test.each([d100, wng])('a vacuum over three figures starts three clocks, and leaving stops one', (game) => {
    const bench = game({ kael: [0, 0], mara: [1, 0], orc: [3, 3] }, [zone('vacuum', 0, 0, 4, 4)])
    const suffering = () =>
      ['kael', 'mara', 'orc'].map((name) => /vacuum|suffocat/i.test(bench.tags(name).join()))
    expect(suffering()).toEqual([true, true, true])
    move(bench, 'orc', [4, 3], true)
    expect(suffering()).toEqual([true, true, false])
  })

  test('one who runs through fire catches it', () => {
    const bench = wng({ kael: [0, 0], orc: [30, 30] }, [zone('fire', 2, 0, 3, 1)])
    move(bench, 'kael', [5, 0])
    expect(bench.tags('kael').join()).toMatch(/fire/i)
  })

  test('a shot through smoke has its penalty', () => {
    const scene = [{ kael: [0, 0], orc: [10, 0] }, [zone('smoke', 4, 0, 6, 2)]] as const
    expect(attack(d100(...scene), 'w1').needs[0]).toBe(attack(d100(scene[0]), 'w1').needs[0] - 20)
    expect(valueOf(attack(wng(...scene), 'w1'), 'vision')).toBe('fog')
  })
})

test('map.forecast: starts from the figures’ places, and ignores drawn cover', () => {
  const places = { kael: [0, 0], orc: [3, 4] }
  expect(
    startingPositionsOf(fightersOf(wng(places).situation), 50)
      .known.get('kael-1')
      .get('orc-1'),
  ).toBe(5)
  const duel = () =>
    new D100Bench({ kael: { player: true, wounds: 1, weapons: [GUN] }, orc: { wounds: 1, weapons: [GUN] } })
  const played = (sketches) => runToEnd(forecast(laidOut(duel(), places, sketches).situation, 50, { end: 1 }))
  expect(played([cover(32, 0, 4, 9, 4)])).toEqual(played([]))
})

test('map.start: it says who loses the cover that they had taken', () => {
  const bench = d100({})
  bench.play({ type: 'remove-map' })
  bench.ruling('cover', 'orc')
  const card = bench.play({
    type: 'start-map',
    id: 'new',
    grid: { columns: 9, rows: 9, metres: 1 },
    sketches: [],
  })
  expect([card.outcomes, bench.tags('orc')]).toEqual([['orc: Out of cover'], []])
})
