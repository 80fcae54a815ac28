import { required, type Fight, type Game } from '../../fight/scene'
import { boxAround, centreOf, cornersOf } from './geometry'
import { keptOn } from './placing'
import type { Grid, Point } from './schema'

/** Where a spot on the picture goes. Undefined if the picture stays as it was. */
function shiftBetween(from: Grid, to: Grid): ((point: Point) => Point) | undefined {
  const [was, is] = [from.picture, to.picture]
  const [across, down] = [to.columns / from.columns, to.rows / from.rows]
  if (!was || !is || (across === 1 && down === 1 && was.x === is.x && was.y === is.y)) return undefined
  // Rounded, so that changing the grid back puts a wall exactly on its line again.
  const tidy = (cells: number): number => Math.round(cells * 1e9) / 1e9
  return ({ x, y }) => ({ x: tidy(is.x + (x - was.x) * across), y: tidy(is.y + (y - was.y) * down) })
}

/** Changes the grid. Drawings, figures and the players' view keep their places on the picture. */
export function regrid<G extends Game>(fight: Fight<G>, grid: Grid): void {
  const map = required(fight.encounter.map, 'map')
  const shift = shiftBetween(map, grid)
  if (shift) {
    const moved = Object.values(fight.drawings ?? {}).map((each) => ({
      ...each,
      points: each.points.map(shift),
    }))
    fight.drawings = Object.fromEntries(moved.map((each) => [each.id, each]))
    if (map.players?.view) map.players.view = boxAround(cornersOf(map.players.view).map(shift))
  }
  Object.assign(map, grid)
  for (const each of Object.values(fight.combatants)) {
    const { figure } = each
    if (!figure) continue
    const { x, y } = shift?.(centreOf(figure)) ?? centreOf(figure)
    const half = figure.size / 2
    each.figure = keptOn(map, { ...figure, x: Math.round(x - half), y: Math.round(y - half) })
  }
}
