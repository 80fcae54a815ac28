import type { Context } from '../fight/context'
import { chooseSome, type FighterOf, type WhoQuestion } from '../fight/fighter'
import type { Game } from '../fight/scene'
import { engagedWith } from './engagement'

/** `metres` is the radius, where the rule gives one. */
export type Area<G extends Game> =
  /** Centred on a target, or `scattered` metres away from that target. */
  | { shape: 'blast'; centre: FighterOf<G>; metres?: number; scattered?: number }
  /** Around the source of a critical result or an explosion. */
  | { shape: 'radius'; centre: FighterOf<G>; metres?: number }
  /** A flame or a spread of shot. */
  | { shape: 'cone'; from: FighterOf<G>; towards: FighterOf<G> }

/** Asks which candidates an area catches. Those known to be inside are ticked by default. */
export function chooseInArea<G extends Game>(
  area: Area<G>,
  candidates: readonly FighterOf<G>[],
  ctx: Context,
  question: WhoQuestion,
): FighterOf<G>[] {
  return chooseSome(candidates, ctx, { ...question, initial: knownIn(area).map(({ id }) => id) })
}

function knownIn<G extends Game>(area: Area<G>): FighterOf<G>[] {
  if (area.shape !== 'blast') return []
  const { centre, metres = 0, scattered } = area
  if (scattered === undefined) return engagedWith(centre)
  // A scattered blast still catches its target, unless it moved further than its radius.
  return scattered <= metres ? [centre] : []
}
