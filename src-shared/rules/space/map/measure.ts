import { best } from '../../../lists'
import type { Memory } from '../../fight/context'
import type { FighterOf } from '../../fight/fighter'
import type { Game } from '../../fight/scene'
import { enemiesOf } from '../../fight/sides'
import { isVehicle, vehicleOf } from '../../vehicles/aboard'
import { EMPTY_CELL } from '../figures'
import { figureOf } from '../map-rules'
import { crossing, isClear, lengthOf, lineBetween, stepsBetween, wholeMetres } from './geometry'
import type { BattleMap, Figure } from './schema'
import { terrainOf, type Terrain } from './terrain'

// What the map says about two fighters. Each answer is undefined unless both are on a map.

/** Low cover counts within so many metres of the target. */
const COVER_REACH = 2

/** A fighter's figure, and what it stands on. */
export interface Footing {
  figure: Figure
  map: BattleMap
  terrain: Terrain
}

export function footingOf<G extends Game>(fighter: FighterOf<G>): Footing | undefined {
  const figure = figureOf(fighter)
  if (!figure) return undefined
  const { fight } = fighter.situation.scene
  const map = fight?.encounter.map
  return map && { figure, map, terrain: terrainOf(fight) }
}

function measure<G extends Game, Answer>(
  ask: (from: Footing, to: Figure) => Answer,
  a: FighterOf<G>,
  b: FighterOf<G>,
): Answer | undefined {
  const from = footingOf(a)
  const to = from && figureOf(b)
  return to && ask(from, to)
}

function metresTo({ figure, map }: Footing, other: Figure): number {
  return wholeMetres(lengthOf(lineBetween(figure, other)) * map.metres)
}

function sees({ figure, terrain }: Footing, other: Figure): boolean {
  return isClear(lineBetween(figure, other), terrain.walls)
}

export function touches(from: Footing, other: Figure): boolean {
  return stepsBetween(from.figure, other) <= 1 && sees(from, other)
}

export function metresOnMap<G extends Game>(a: FighterOf<G>, b: FighterOf<G>): number | undefined {
  return measure(metresTo, a, b)
}

export function inSightOnMap<G extends Game>(a: FighterOf<G>, b: FighterOf<G>): boolean | undefined {
  return measure(sees, a, b)
}

export function adjacentOnMap<G extends Game>(a: FighterOf<G>, b: FighterOf<G>): boolean | undefined {
  return measure(touches, a, b)
}

/** Neither a vehicle nor anyone in it is held in a melee, or holds another. */
function isOnFoot<G extends Game>(fighter: FighterOf<G>): boolean {
  return fighter.id !== EMPTY_CELL && !isVehicle(fighter) && !vehicleOf(fighter)
}

export function areEngaged<G extends Game>(a: FighterOf<G>, b: FighterOf<G>): boolean | undefined {
  return adjacentOnMap(a, b) && a.side !== b.side && isOnFoot(a) && isOnFoot(b)
}

/** The enemies that a fighter is in melee with, or would be at `from`. */
export function enemiesBeside<G extends Game>(
  fighter: FighterOf<G>,
  from = footingOf(fighter),
): FighterOf<G>[] {
  if (!from || !isOnFoot(fighter)) return []
  return enemiesOf(fighter).filter((enemy) => {
    const figure = figureOf(enemy)
    return figure && isOnFoot(enemy) && touches(from, figure)
  })
}

/** Cover in the game's own unit, and where its erosion is kept. */
export interface Shelter {
  value: number
  memory: Memory | undefined
}

function shelterOf({ figure, map, terrain }: Footing, attacker: Figure): Shelter | undefined {
  const line = lineBetween(figure, attacker)
  const metres = lengthOf(line) * map.metres
  const near = terrain.cover
    .filter(({ segment }) => (crossing(line, segment) ?? Infinity) * metres <= COVER_REACH + 1e-9)
    .map(({ id, value }) => ({ value: map.worn[id] ?? value, memory: { store: map.worn, key: id } }))
    .filter(({ value }) => value > 0)
  return best(near, ({ value }) => value)
}

/** The best of the drawn cover that shields the target. Undefined too if there is none. */
export function drawnCover<G extends Game>(
  attacker: FighterOf<G>,
  target: FighterOf<G>,
): Shelter | undefined {
  return measure(shelterOf, target, attacker)
}
