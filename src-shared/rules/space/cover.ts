import { say } from '../../locales/message'
import type { Context } from '../fight/context'
import { memoryOf, type FighterOf } from '../fight/fighter'
import type { Game } from '../fight/scene'
import type { ChoiceValue } from '../fight/step'
import { carrierOf } from '../vehicles/aboard'
import { figureOf, mapOf } from './map-rules'
import type { Shelter } from './map/measure'
import { recall, type Default } from './positions'

// Cover is counted in the game's own unit. Against shooting it is the target's, whoever shoots. An occupant's is
// its vehicle's.

/** Defaults to `none`. Cover in melee is between two fighters, and so is what an older fight saved for shooting. */
export function coverFrom<G extends Game, Value>(
  attacker: FighterOf<G>,
  target: FighterOf<G>,
  none: Value,
  melee = false,
): Default<Value> {
  const own = memoryOf(target, melee ? 'melee-cover' : 'cover', attacker.id)
  return { initial: none, memory: melee || recall(own) ? own : memoryOf(carrierOf(target), 'cover') }
}

/**
 * Undefined without a map. Where none is drawn on the line, it is the cover that the target has taken since it last
 * moved, since a picture's furniture is often only paint.
 */
export function coverOnMap<G extends Game>(
  attacker: FighterOf<G>,
  target: FighterOf<G>,
  melee = false,
): Shelter | undefined {
  const map = mapOf(target)
  if (!map) return undefined
  return (
    map.drawnCover(attacker, target) ?? {
      value: melee ? 0 : coverOf(target),
      memory: memoryOf(carrierOf(target), 'cover'),
    }
  )
}

export function leaveCover<G extends Game>({ combatant }: FighterOf<G>): void {
  if (combatant) delete combatant.memory.cover
}

/** How much of the target its cover hides. */
export function coverExtent<G extends Game>(target: FighterOf<G>): Default<'body'> {
  return { initial: 'body', memory: memoryOf(carrierOf(target), 'hides') }
}

/** The fighter's cover against shooting, as a number. 0 in the open. */
export function coverOf<G extends Game>(fighter: FighterOf<G>): number {
  return Number(carrierOf(fighter).combatant?.memory.cover ?? 0)
}

/** Replaces its cover against everyone who shoots. */
export function setCover<G extends Game>(
  fighter: FighterOf<G>,
  taken: { cover: ChoiceValue; hides?: string },
): void {
  const { combatant } = carrierOf(fighter)
  if (!combatant) return
  const kept = Object.entries(combatant.memory).filter(([key]) => !key.startsWith('cover/'))
  combatant.memory = { ...Object.fromEntries(kept), ...taken }
}

/** For one who moves with no map. A short move is as likely to be the one into cover. */
export function askToLeaveCover<G extends Game>(mover: FighterOf<G>, goesFar: boolean, ctx: Context): void {
  if (coverOf(mover) === 0 || figureOf(mover)) return
  if (ctx.flag({ name: 'leaves-cover', text: say('cover.leaves'), initial: goesFar })) loseCover(mover, ctx)
}

/** Takes away any cover that it has taken, and says so. */
export function loseCover<G extends Game>(fighter: FighterOf<G>, ctx: Context): void {
  if (coverOf(fighter) === 0) return
  leaveCover(fighter)
  ctx.report(undefined, say('status.gains', { who: fighter.name, what: say('cover.tag', { n: 0 }) }), 'plain')
}
