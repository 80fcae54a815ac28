import { activate } from '../abilities/activate'
import { isVehicle } from '../vehicles/aboard'
import { bringInDue } from './arrivals'
import type { Context } from './context'
import { everyone, isPresent, fighterById, type FighterOf } from './fighter'
import { fireDueReminders } from './reminders'
import { required, SECONDS, type Encounter, type Game, type Situation } from './scene'
import { conditionsOf, hasConditions, isPast, removeCondition, type Timer } from './timer'

export function encounterOf<G extends Game>({ scene }: Situation<G>): Encounter {
  return required(scene.fight, 'fight').encounter
}

/** The fighters who have yet to finish a turn this round, in order. */
export function waiting<G extends Game>(situation: Situation<G>): FighterOf<G>[] {
  const { round } = encounterOf(situation)
  return everyone(situation).filter((each) => isWaiting(each, round))
}

/** Who follows the actor in an initiative order, in this round or at the top of the next. */
export function nextAfter<G extends Game>({ situation, id }: FighterOf<G>): FighterOf<G> | undefined {
  if (situation.rules.alternates(situation)) return undefined
  const later = waiting(situation).find((each) => each.id !== id)
  return later ?? everyone(situation).find((each) => isWaiting(each, encounterOf(situation).round + 1))
}

function isWaiting<G extends Game>(each: FighterOf<G>, round: number): boolean {
  const { combatant, situation } = each
  return combatant !== null && combatant.acted < round && !isVehicle(each) && !situation.rules.isOut(each)
}

/** End of turn, end of round if it is due, and start of the next turn. */
export function nextTurn<G extends Game>(situation: Situation<G>, ctx: Context): void {
  const { acting } = encounterOf(situation)
  if (acting) endTurn(fighterById(situation, acting), everyone(situation), ctx.at('end'))
  passTurn(situation, ctx)
}

/** Ends the current turn and begins the turn of `next`, whatever the order. */
export function handTo<G extends Game>(next: FighterOf<G>, ctx: Context): void {
  const { situation } = next
  const encounter = encounterOf(situation)
  if (encounter.acting) endTurn(fighterById(situation, encounter.acting), everyone(situation), ctx.at('end'))
  encounter.acting = null
  beginTurn(situation.rules.nextToAct([next], ctx.at('next')) ?? next, everyone(situation), ctx.at('start'))
}

/** Begins the next turn without ending the current one, as when the actor is removed. */
export function passTurn<G extends Game>(situation: Situation<G>, ctx: Context): void {
  const encounter = encounterOf(situation)
  encounter.acting = null
  const fighters = everyone(situation)
  if (fighters.some((each) => isWaiting(each, encounter.round)))
    return beginNextTurn(situation, ctx, fighters)
  endRound(situation, ctx.at('round'))
  beginNextTurn(situation, ctx)
}

function beginNextTurn<G extends Game>(
  situation: Situation<G>,
  ctx: Context,
  fighters = everyone(situation),
): void {
  const { round } = encounterOf(situation)
  const candidates = fighters.filter((each) => isWaiting(each, round))
  const next = situation.rules.nextToAct(candidates, ctx.at('next'))
  if (next) beginTurn(next, fighters, ctx.at('start'))
}

/**
 * Plays a round with no actions, so that only timers and ongoing harm run. In a fight it ends on the same
 * fighter's turn.
 */
export function idleRound<G extends Game>(situation: Situation<G>, ctx: Context): void {
  const encounter = situation.scene.fight?.encounter
  if (encounter?.status !== 'running') {
    for (const each of everyone(situation)) idleTurn(each, ctx.at(each.id))
    passTime(situation, SECONDS.round, ctx)
    return
  }
  const fighters = everyone(situation)
  const position = fighters.findIndex(({ id }) => id === encounter.acting)
  const actor = fighters[position]
  const earlier = fighters.filter(
    ({ combatant }, index) =>
      combatant &&
      combatant.acted >= encounter.round &&
      (combatant.begun === encounter.round || index < position),
  )
  // The fighters whose timers count someone else's turns. Found once, since checking everyone each turn makes a long
  // wait slow.
  const watchers = fighters.filter((each) =>
    timersOf(each).some((until) => 'of' in until && until.of !== each.id),
  )
  const holders = (each: FighterOf<G>): FighterOf<G>[] => [...new Set([each, ...watchers])]

  let turn = 1
  const end = (each: FighterOf<G>): void => {
    endTurn(each, holders(each), ctx.at(turn, 'end'))
    encounter.acting = null
  }
  const idle = (each: FighterOf<G>): void => {
    if (!isWaiting(each, encounter.round)) return
    beginTurn(each, holders(each), ctx.at(turn++, 'start'))
    end(each)
  }
  if (actor) end(actor)
  fighters.forEach(idle)
  endRound(situation, ctx.at(turn, 'round'))
  if (!actor || !isWaiting(actor, encounter.round)) return beginNextTurn(situation, ctx.at(turn))
  earlier.forEach(idle)
  beginTurn(actor, holders(actor), ctx.at(turn, 'start'))
}

/** Runs one fighter's turn and end-of-round hooks, outside the turn order. */
export function idleTurn<G extends Game>(each: FighterOf<G>, ctx: Context): void {
  if (isVehicle(each)) countRoundAsTurn(each, [each], ctx.at('turn'))
  else {
    openTurn(each, [each], ctx.at('start'))
    closeTurn(each, [each], ctx.at('end'))
  }
  each.situation.rules.onRoundEnd(each, ctx.at('round'))
}

export function passTime<G extends Game>(situation: Situation<G>, seconds: number, ctx: Context): void {
  situation.scene.world.clock += seconds
  expire(everyone(situation), ctx, (timer) => isPast(situation, timer))
}

export function expire<G extends Game>(
  holders: FighterOf<G>[],
  ctx: Context,
  isDue: (timer: Timer) => boolean,
): void {
  for (const holder of holders) {
    if (!hasTimers(holder)) continue
    conditionsOf(holder).forEach((condition, index) => {
      if (isDue(condition.until) && removeCondition(holder, condition)) {
        holder.situation.rules.onExpire(holder, condition, ctx.at('expire', holder.id, index))
      }
    })
    fireDueReminders(holder, ctx, isDue)
  }
}

/** Passes the turn on so that the actor can resume it later. Meanwhile, timers count that turn as not yet begun. */
export function suspendTurn<G extends Game>(actor: FighterOf<G>, ctx: Context): void {
  countTurns(everyone(actor.situation), 'turn-end', actor.id, 1)
  passTurn(actor.situation, ctx)
}

/** Gives up a turn, begun or not. Timers and ongoing harm still run for that turn. */
export function forgoTurn<G extends Game>(actor: FighterOf<G>, ctx: Context): void {
  const holders = everyone(actor.situation)
  const { round } = encounterOf(actor.situation)
  const combatant = required(actor.combatant, 'combatant')
  const hasBegun = combatant.begun === round
  combatant.begun = round
  if (hasBegun) countTurns(holders, 'turn-end', actor.id, -1)
  else openTurn(actor, holders, ctx.at('start'))
  closeTurn(actor, holders, ctx.at('end'))
}

function beginTurn<G extends Game>(actor: FighterOf<G>, holders: FighterOf<G>[], ctx: Context): void {
  const { situation, id } = actor
  const encounter = encounterOf(situation)
  const combatant = required(actor.combatant, 'combatant')
  // A delayed turn resumes: it does not begin again.
  const resumes = combatant.begun === encounter.round
  const isFirst = combatant.begun === 0
  combatant.begun = encounter.round
  encounter.turn += 1
  if (resumes) countTurns(holders, 'turn-end', id, -1)
  else openTurn(actor, holders, ctx)
  // Set last. `secondsLeft` adds the actor's current turn to its timers,
  // and while the hooks above run, `turns` still includes it.
  encounter.acting = id
  if (isFirst) fire('first-turn', actor, ctx)
}

export function fire<G extends Game>(trigger: string, self: FighterOf<G>, ctx: Context): void {
  if (!self.situation.rules.isOut(self)) activate(trigger, { self }, ctx)
}

export function startRound<G extends Game>(situation: Situation<G>, ctx: Context): void {
  for (const each of everyone(situation)) fire('round-start', each, ctx.at(each.id))
}

function endTurn<G extends Game>(actor: FighterOf<G>, holders: FighterOf<G>[], ctx: Context): void {
  required(actor.combatant, 'combatant').acted = encounterOf(actor.situation).round
  closeTurn(actor, holders, ctx)
}

/** `holders` are the fighters whose timers may count this actor's turns. */
function openTurn<G extends Game>(actor: FighterOf<G>, holders: FighterOf<G>[], ctx: Context): void {
  const { id } = actor
  countTurns(holders, 'turn-start', id, -1)
  expire(holders, ctx, (timer) => timer.ends === 'turn-start' && timer.of === id && timer.turns === 0)
  actor.situation.rules.onTurnStart(actor, ctx)
  if (actor.combatant) fire('turn-start', actor, ctx)
  // Counted after the hooks, so that a one-round Stun which they inflict ends with this turn and not the next.
  countTurns(holders, 'turn-end', id, -1)
}

function closeTurn<G extends Game>(actor: FighterOf<G>, holders: FighterOf<G>[], ctx: Context): void {
  const { id } = actor
  actor.situation.rules.onTurnEnd(actor, ctx)
  if (actor.combatant) fire('turn-end', actor, ctx)
  expire(holders, ctx, (timer) => timer.ends === 'turn-end' && timer.of === id && timer.turns === 0)
}

/** A vehicle has no turn, so what lasts for its turns lasts for rounds. */
function countRoundAsTurn<G extends Game>({ id }: FighterOf<G>, holders: FighterOf<G>[], ctx: Context): void {
  countTurns(holders, 'turn-start', id, -1)
  countTurns(holders, 'turn-end', id, -1)
  expire(holders, ctx, (timer) => 'of' in timer && timer.of === id && timer.turns === 0)
}

function endRound<G extends Game>(situation: Situation<G>, ctx: Context): void {
  const encounter = encounterOf(situation)
  for (const each of everyone(situation)) {
    const here = ctx.at(each.id)
    situation.rules.onRoundEnd(each, here)
    fire('round-end', each, here)
    if (isVehicle(each)) countRoundAsTurn(each, everyone(situation), here.at('turn'))
  }
  encounter.round += 1
  expire(everyone(situation), ctx, (timer) => {
    if (timer.ends === 'round-end') return timer.round < encounter.round
    // Expire timers that count the turns of a removed or dead fighter, or they would never end.
    if ('of' in timer)
      return !isPresent(situation, timer.of) || situation.rules.isOut(fighterById(situation, timer.of))
    return isPast(situation, timer)
  })
  bringInDue(situation, ctx.at('arrive'))
  startRound(situation, ctx)
}

function hasTimers<G extends Game>(holder: FighterOf<G>): boolean {
  return hasConditions(holder) || holder.combatant?.reminders !== undefined
}

function timersOf<G extends Game>(holder: FighterOf<G>): Timer[] {
  const timers = conditionsOf(holder).map(({ until }) => until)
  const reminders = holder.combatant?.reminders
  return reminders ? [...timers, ...reminders.map(({ until }) => until)] : timers
}

function countTurns<G extends Game>(
  holders: FighterOf<G>[],
  boundary: 'turn-start' | 'turn-end',
  id: string,
  change: 1 | -1,
): void {
  for (const holder of holders) {
    if (!hasTimers(holder)) continue
    for (const until of timersOf(holder)) {
      if (until.ends === boundary && until.of === id) until.turns = Math.max(0, until.turns + change)
    }
  }
}
