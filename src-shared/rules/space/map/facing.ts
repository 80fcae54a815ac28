import type { FighterOf } from '../../fight/fighter'
import type { Game } from '../../fight/scene'
import type { Facing } from '../../vehicles/schema'
import { figureOf } from '../map-rules'
import { bearingOf, centreOf, radians, type Segment } from './geometry'

/** A vehicle points along the grid or its diagonals. In degrees. */
export const TURN = 45

/** The nearest facing that a figure can have. */
export function wholeTurns(degrees: number): number {
  return (((Math.round(degrees / TURN) * TURN) % 360) + 360) % 360
}

export function facingAlong(line: Segment): number {
  return wholeTurns(bearingOf(line) / radians(1))
}

/** The front and the rear are each 90° wide. A line exactly between two sides meets the one further forward. */
export function facingOnMap<G extends Game>(
  vehicle: FighterOf<G>,
  attacker: FighterOf<G>,
): Facing | undefined {
  const [hull, from] = [figureOf(vehicle), figureOf(attacker)]
  if (!hull || !from || hull === from) return undefined
  const ahead = Math.cos(bearingOf([centreOf(hull), centreOf(from)]) - radians(hull.facing ?? 0)) + 1e-9
  return ahead >= Math.SQRT1_2 ? 'front' : ahead >= -Math.SQRT1_2 ? 'side' : 'rear'
}
