import { expect, test } from 'vitest'
import { Bench } from '../rules/d100/testing/bench'
import { project } from './project'
import { playerViewSchema } from './view'

const ends = (x, y, toX, toY) => [
  { x, y },
  { x: toX, y: toY },
]

test('map.players: hidden figures, and whatever is under fog, are not sent', () => {
  const bench = new Bench({ kael: { player: true }, lurker: {}, sniper: {} })
  const sketches = [
    { kind: 'door', open: false, points: ends(8, 0, 8, 1) },
    { kind: 'wall', points: ends(18, 0, 18, 9) },
  ]
  bench.play({ type: 'start-map', id: 'map', grid: { columns: 20, rows: 10, metres: 1 }, sketches })
  bench.play({ type: 'hide', who: 'sniper-1' })
  const sent = () => playerViewSchema.shape.fight.parse(project(bench.situation, [], 'folder'))
  const names = () => [sent().fighters, sent().map.figures].map((list) => list.map(({ name }) => name).join())
  expect(sent().map).toBeUndefined()

  bench.play({ type: 'show-map', players: { shown: true, fog: false } })
  expect(names()).toEqual(['kael,lurker', 'kael,lurker'])

  bench.play({ type: 'show-map', players: { shown: true, fog: true } })
  expect(names()).toEqual(['kael', ''])
  bench.play({ type: 'draw', id: 'west', sketch: { kind: 'clearing', points: ends(0, 0, 8, 10) } })
  expect(names()).toEqual(['kael', 'kael'])
  expect(sent().map.drawings).toMatchObject([{ kind: 'wall', points: ends(8, 0, 8, 1) }])
  expect(JSON.stringify(sent())).not.toMatch(/lurker|sniper|door/)
})

test('map.players: a large map is framed on the figures, or on whoever acts if they are far apart', () => {
  const bench = new Bench({ kael: { player: true }, orc: {} })
  const place = (who, x, y) => bench.play({ type: 'move-figure', who, path: [{ x, y }], free: true })
  const show = (more) => bench.play({ type: 'show-map', players: { shown: true, fog: false, ...more } })
  const view = () => project(bench.situation, [], 'folder').map.view
  const holds = ({ left, top, right, bottom }, x, y) => left <= x && x < right && top <= y && y < bottom
  bench.play({ type: 'start-map', id: 'map', grid: { columns: 96, rows: 54, metres: 1 }, sketches: [] })
  show()
  place('kael-1', 60, 40)
  place('orc-1', 70, 45)
  expect([holds(view(), 60, 40), holds(view(), 70, 45), view().right - view().left]).toEqual([true, true, 20])

  place('orc-1', 5, 5)
  expect([holds(view(), 60, 40), view().right - view().left]).toEqual([bench.acting === 'kael', 24])
  show({ diagonal: 43 })
  expect(view()).toEqual({ left: 0, top: 0, right: 96, bottom: 54 })
})
