import type { Context } from '../../fight/context'
import type { Game, Situation } from '../../fight/scene'
import { setOut } from './placing'
import { exposeNewcomers } from './zones'

/** Brings the map up to date with whatever an action has done. */
export function settleMap<G extends Game>(before: Situation<G>, after: Situation<G>, ctx: Context): void {
  setOut(after)
  exposeNewcomers(before, after, ctx)
}
