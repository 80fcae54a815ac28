import type { Context } from '../fight/context'
import { chooseSome, type Participant, type WhoQuestion } from '../fight/participant'
import type { Game } from '../fight/scene'
import { engagedWith } from './engagement'

/** `metres` is the radius, where the rule gives one. */
export type Area<G extends Game> =
  /** Around a target, or `scattered` metres from it. */
  | { shape: 'blast'; centre: Participant<G>; metres?: number; scattered?: number }
  /** Around the source of a critical result or an explosion. */
  | { shape: 'radius'; centre: Participant<G>; metres?: number }
  /** A flame or a spread of shot. */
  | { shape: 'cone'; from: Participant<G>; towards: Participant<G> }

/** Asks which of the candidates an area catches, with those ticked who are known to be in it. */
export function chooseInArea<G extends Game>(
  area: Area<G>,
  candidates: readonly Participant<G>[],
  ctx: Context,
  question: WhoQuestion,
): Participant<G>[] {
  return chooseSome(candidates, ctx, { ...question, initial: knownIn(area).map(({ id }) => id) })
}

function knownIn<G extends Game>(area: Area<G>): Participant<G>[] {
  if (area.shape !== 'blast') return []
  const { centre, metres = 0, scattered } = area
  if (scattered === undefined) return engagedWith(centre)
  // It still reaches the point that it was meant for, unless it has gone further than its radius.
  return scattered <= metres ? [centre] : []
}
