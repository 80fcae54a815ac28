import { LIMITS } from '../../../limits'
import { best, clamp } from '../../../lists'
import { fighterById, type FighterOf } from '../../fight/fighter'
import type { Combatant, Game, Side, Situation } from '../../fight/scene'
import { isVehicle, vehicleOf } from '../../vehicles/aboard'
import { cellsOf, centreOf, isClear, lengthOf, pointAt, radians, type Segment } from './geometry'
import { footingOf, touches, type Footing } from './measure'
import type { BattleMap, Figure, Point } from './schema'
import { terrainOf } from './terrain'

/** Where each side gathers, as a share of the field's width and height, and where its vehicles point. */
const RALLIES: Record<Side, Point & { facing: number }> = {
  party: { x: 0.2, y: 0.5, facing: 0 },
  foes: { x: 0.75, y: 0.5, facing: 180 },
  others: { x: 0.5, y: 0.1, facing: 90 },
}

/** On a larger map, the sides gather in a field this many cells across, in its middle. */
const WIDEST_FIELD = 30

/** How many steps away a free place is looked for, before one behind a wall will do. */
const SAME_ROOM = 4

/** The nearest place to `figure` that is wholly on the map. */
export function keptOn({ columns, rows }: BattleMap, figure: Figure): Figure {
  const { x, y, size } = figure
  const last = (cells: number): number => Math.max(0, Math.ceil(cells) - size)
  return { ...figure, x: clamp(x, 0, last(columns)), y: clamp(y, 0, last(rows)) }
}

/** The places so many steps from a figure's, those in its own column first. */
function ringAround({ x, y, size }: Figure, steps: number): Figure[] {
  const ring: Figure[] = []
  for (let dx = -steps; dx <= steps; dx += 1) {
    const stride = Math.abs(dx) === steps ? 1 : 2 * steps
    for (let dy = -steps; dy <= steps; dy += stride) ring.push({ x: x + dx, y: y + dy, size })
  }
  return ring.sort((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x))
}

function isOn(map: BattleMap, figure: Figure): boolean {
  const { x, y } = keptOn(map, figure)
  return x === figure.x && y === figure.y
}

function cellNumbers(figure: Figure): number[] {
  return cellsOf(figure).map(({ x, y }) => x + y * 2 * LIMITS.mapCells)
}

/** The nearest place that passes a test, within so many steps. */
function placeNear(wanted: Figure, within: number, passes: (place: Figure) => boolean): Figure | undefined {
  for (let steps = 0; steps <= within; steps += 1) {
    const place = ringAround(wanted, steps).find(passes)
    if (place) return place
  }
  return undefined
}

/** In the same room if it can be. On a map too full to have a free place, figures share one. */
function freePlaceNear(wanted: Figure, map: BattleMap, walls: Segment[], taken: ReadonlySet<number>): Figure {
  const isFree = (place: Figure): boolean =>
    isOn(map, place) && cellNumbers(place).every((key) => !taken.has(key))
  return (
    placeNear(
      wanted,
      SAME_ROOM,
      (place) => isFree(place) && isClear([centreOf(wanted), centreOf(place)], walls),
    ) ??
    placeNear(wanted, Math.max(map.columns, map.rows), isFree) ??
    wanted
  )
}

function takenCells<G extends Game>(combatants: Combatant<G>[]): Set<number> {
  return new Set(combatants.flatMap(({ figure }) => (figure ? cellNumbers(figure) : [])))
}

/** In cells, unless the GM resizes it. */
export function usualSize<G extends Game>(fighter: FighterOf<G>, { metres }: BattleMap): number {
  const across = fighter.situation.rules.figures.metresAcross(fighter)
  return clamp(Math.round(across / metres), 1, LIMITS.figureCells)
}

function rallyOf(side: Side, size: number, { columns, rows }: BattleMap): Point {
  const along = (share: number, cells: number): number =>
    cells / 2 + (share - 0.5) * Math.min(cells, WIDEST_FIELD) + 1e-9
  const { x, y } = RALLIES[side]
  return { x: Math.floor(along(x, columns)), y: Math.floor(along(y, rows) - size / 2) }
}

/** Gives a figure to each combatant on foot who has none: `near` a point, or else among its own side. */
export function setOut<G extends Game>(situation: Situation<G>, near?: Point): void {
  const { fight } = situation.scene
  const map = fight?.encounter.map
  if (!map) return
  const combatants = Object.values(fight.combatants)
  const newcomers = combatants.filter(({ id, figure }) => !figure && !vehicleOf(fighterById(situation, id)))
  if (newcomers.length === 0) return
  const taken = takenCells(combatants)
  for (const combatant of newcomers) {
    const fighter = fighterById(situation, combatant.id)
    const size = usualSize(fighter, map)
    const { x, y } = near ?? rallyOf(combatant.side, size, map)
    const figure = freePlaceNear(keptOn(map, { x, y, size }), map, terrainOf(fight).walls, taken)
    combatant.figure = isVehicle(fighter) ? { ...figure, facing: RALLIES[combatant.side].facing } : figure
    for (const key of cellNumbers(figure)) taken.add(key)
  }
}

/** The free places on the map from which a figure of this size would touch `goal`'s. */
export function placesBeside(goal: Footing, size: number, others: Figure[]): Figure[] {
  const taken = new Set([goal.figure, ...others].flatMap(cellNumbers))
  return Array.from({ length: Math.max(size, goal.figure.size) + 1 }, (_, steps) =>
    ringAround({ ...goal.figure, size }, steps),
  )
    .flat()
    .filter((place) => isOn(goal.map, place) && touches(goal, place))
    .filter((place) => cellNumbers(place).every((key) => !taken.has(key)))
}

/** Gives a figure to one who has got out: beside the vehicle, as near its rear as there is room. */
export function setBeside<G extends Game>(fighter: FighterOf<G>, vehicle: FighterOf<G>): void {
  const [{ combatant, situation }, hull] = [fighter, footingOf(vehicle)]
  if (!combatant || !hull) return
  delete combatant.figure
  const { figure, map } = hull
  const rear = pointAt(centreOf(figure), radians((figure.facing ?? 0) + 180), figure.size / 2)
  const others = Object.values(situation.scene.fight?.combatants ?? {}).flatMap((each) => each.figure ?? [])
  const places = placesBeside(hull, usualSize(fighter, map), others)
  combatant.figure = best(places, (place) => -lengthOf([centreOf(place), rear]))
  setOut(situation, figure)
}
