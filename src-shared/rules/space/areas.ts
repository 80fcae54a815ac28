import type { Context } from '../fight/context'
import { chooseSome, type FighterOf, type WhoQuestion } from '../fight/fighter'
import type { Game } from '../fight/scene'
import { isShutIn, isVehicle, occupantsOf } from '../vehicles/aboard'
import { engagedWith } from './engagement'
import { mapOf } from './map-rules'

/** `degrees` are clockwise, with 0 straight away from whoever threw it. */
export interface Scatter<G extends Game> {
  by: FighterOf<G>
  metres: number
  degrees: number
}

/** `metres` is the radius, or a cone's length, where the rule gives one. */
export type Area<G extends Game> =
  /** Centred on a target, or `scattered` away from that target. */
  | { shape: 'blast'; centre: FighterOf<G>; metres?: number; scattered?: Scatter<G> }
  /** Around a fighter, measured from its nearest cell. */
  | { shape: 'radius'; centre: FighterOf<G>; metres?: number }
  /** A straight line from a fighter, at `degrees` clockwise from the top of the map. */
  | { shape: 'path'; centre: FighterOf<G>; metres: number; degrees: number }
  /** A flame or an arc of fire. At 0 degrees it is a line. */
  | { shape: 'cone'; from: FighterOf<G>; towards: FighterOf<G>; metres?: number; degrees?: number }

export function lineThrough<G extends Game>(
  from: FighterOf<G>,
  towards: FighterOf<G>,
  metres: number | undefined,
): Area<G> {
  return { shape: 'cone', from, towards, metres, degrees: 0 }
}

/** Asks which candidates an area catches. Those known to be inside are ticked by default. */
export function chooseInArea<G extends Game>(
  area: Area<G>,
  candidates: readonly FighterOf<G>[],
  ctx: Context,
  question: WhoQuestion,
): FighterOf<G>[] {
  const map = mapOf(area.shape === 'cone' ? area.from : area.centre)
  const inside = map?.caughtIn(area, candidates, ctx) ?? withExposed(area, knownIn(area, candidates))
  return chooseSome(candidates, ctx, { ...question, initial: inside.map(({ id }) => id) })
}

/** Adds those who ride in the open, in the vehicles that are caught or that a blast is aimed at. */
function withExposed<G extends Game>(area: Area<G>, caught: FighterOf<G>[]): FighterOf<G>[] {
  const aimedAt =
    area.shape === 'cone' ? [area.towards] : area.shape === 'blast' && !area.scattered ? [area.centre] : []
  const riders = [...aimedAt, ...caught].filter(isVehicle).flatMap(occupantsOf)
  return [...caught, ...riders.filter((each) => !isShutIn(each))]
}

function knownIn<G extends Game>(area: Area<G>, candidates: readonly FighterOf<G>[]): FighterOf<G>[] {
  if (area.shape === 'cone') return candidates.filter(({ id }) => id === area.towards.id)
  if (area.shape !== 'blast') return []
  const { centre, metres = 0, scattered } = area
  if (scattered === undefined) return engagedWith(centre)
  // A scattered blast still catches its target, unless it moved further than its radius.
  return scattered.metres <= metres ? [centre] : []
}
