import { say } from '../../locales/message'
import { isVehicle, withAllAboard, withVehicles } from '../vehicles/aboard'
import type { Context } from './context'
import { everyone, reinforcements, type FighterOf } from './fighter'
import { required, roundInPlay, type Game, type Situation } from './scene'

const LAST_ROUND = 999

/** Puts fighters into the order: at the end of a planned fight, and by the rules in a running one. */
export function enter<G extends Game>(arrivals: FighterOf<G>[], ctx: Context): void {
  const [first] = arrivals
  if (!first) return
  const { encounter, combatants } = required(first.situation.scene.fight, 'fight')
  const last = everyone(first.situation).at(-1)?.combatant?.place ?? 0
  const records = arrivals.map(({ combatant }) => required(combatant, 'combatant'))
  for (const [index, combatant] of records.entries()) {
    delete combatant.arrives
    combatant.place = last + index + 1
  }
  if (encounter.status !== 'running') return

  first.situation.rules.takePlaces(arrivals, ctx)
  // An arrival placed before the acting fighter has missed this round.
  const reached = combatants[encounter.acting ?? '']?.place ?? -Infinity
  for (const { combatant } of arrivals.filter((each) => !isVehicle(each))) {
    if (combatant && combatant.place < reached) combatant.acted = encounter.round
  }
}

export function isDue<G extends Game>(situation: Situation<G>, round: number): boolean {
  return round <= roundInPlay(situation)
}

export function bringInDue<G extends Game>(situation: Situation<G>, ctx: Context): void {
  const due = reinforcements(situation).filter(({ combatant }) => isDue(situation, combatant?.arrives ?? 0))
  if (due.length === 0) return
  ctx.report(undefined, say('fight.arrive', { who: due.map(({ name }) => name) }), 'warning')
  enter(due, ctx)
}

/** Asks in which round the fighters arrive. Choosing the current round brings them in now. */
export function schedule<G extends Game>(
  situation: Situation<G>,
  chosen: FighterOf<G>[],
  ctx: Context,
): void {
  // A vehicle and those aboard arrive together.
  const fighters = withAllAboard(withVehicles(chosen))
  const who = fighters.map(({ name }) => name)
  const now = roundInPlay(situation)
  ctx.heading(say('status.gains', { who, what: say('fight.reinforcements') }))
  const initial = fighters[0]?.combatant?.arrives ?? now + 1
  const round = ctx.number({
    name: 'amount',
    text: say('fight.arrival-round'),
    initial,
    min: now,
    max: LAST_ROUND,
  })
  for (const { combatant } of fighters) required(combatant, 'combatant').arrives = round
  if (isDue(situation, round)) bringInDue(situation, ctx)
  else ctx.report(undefined, say('fight.arrive-later', { who, round }), 'plain')
}
