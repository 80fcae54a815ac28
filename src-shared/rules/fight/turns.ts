import { bringInDue } from './arrivals'
import type { Context } from './context'
import { everyone, isPresent, participant, type Participant } from './fighter'
import { fireDueReminders } from './reminders'
import { required, SECONDS, type Encounter, type Game, type Table } from './scene'
import { conditionsOf, isPast, removeCondition, type Timer } from './timer'

export function encounterOf<G extends Game>({ scene }: Table<G>): Encounter {
  return required(scene.fight, 'fight').encounter
}

/** The fighters who have yet to finish a turn this round, in order. */
export function waiting<G extends Game>(table: Table<G>): Participant<G>[] {
  const { round } = encounterOf(table)
  return everyone(table).filter((each) => isWaiting(each, round))
}

function isWaiting<G extends Game>(each: Participant<G>, round: number): boolean {
  return each.combatant !== null && each.combatant.acted < round && !each.table.rules.isOut(each)
}

/** End of turn, end of round if it is due, and start of the next turn. */
export function nextTurn<G extends Game>(table: Table<G>, ctx: Context): void {
  const { acting } = encounterOf(table)
  if (acting) endTurn(participant(table, acting), everyone(table), ctx.at('end'))
  passTurn(table, ctx)
}

/** Ends the current turn and begins the turn of `next`, whatever the order. */
export function handTo<G extends Game>(next: Participant<G>, ctx: Context): void {
  const { table } = next
  const encounter = encounterOf(table)
  if (encounter.acting) endTurn(participant(table, encounter.acting), everyone(table), ctx.at('end'))
  encounter.acting = null
  beginTurn(table.rules.nextToAct([next], ctx.at('next')) ?? next, everyone(table), ctx.at('start'))
}

/** Begins the next turn without ending the current one, as when the actor is removed. */
export function passTurn<G extends Game>(table: Table<G>, ctx: Context): void {
  const encounter = encounterOf(table)
  encounter.acting = null
  const figures = everyone(table)
  if (figures.some((each) => isWaiting(each, encounter.round))) return beginNextTurn(table, ctx, figures)
  endRound(table, ctx.at('round'))
  beginNextTurn(table, ctx)
}

function beginNextTurn<G extends Game>(table: Table<G>, ctx: Context, figures = everyone(table)): void {
  const { round } = encounterOf(table)
  const candidates = figures.filter((each) => isWaiting(each, round))
  const next = table.rules.nextToAct(candidates, ctx.at('next'))
  if (next) beginTurn(next, figures, ctx.at('start'))
}

/**
 * Plays a round with no actions, so that only timers and ongoing harm run. In a fight it ends on the same
 * fighter's turn.
 */
export function idleRound<G extends Game>(table: Table<G>, ctx: Context): void {
  const encounter = table.scene.fight?.encounter
  if (encounter?.status !== 'running') {
    for (const each of everyone(table)) idleTurn(each, ctx.at(each.id))
    passTime(table, SECONDS.round, ctx)
    return
  }
  const figures = everyone(table)
  const position = figures.findIndex(({ id }) => id === encounter.acting)
  const actor = figures[position]
  const earlier = figures.filter(
    ({ combatant }, index) =>
      combatant &&
      combatant.acted >= encounter.round &&
      (combatant.begun === encounter.round || index < position),
  )
  // The fighters whose timers count someone else's turns. Found once, since checking everyone each turn makes a long
  // wait slow.
  const watchers = figures.filter((each) =>
    timersOf(each).some((until) => 'of' in until && until.of !== each.id),
  )
  const holders = (each: Participant<G>): Participant<G>[] => [...new Set([each, ...watchers])]

  let turn = 1
  const end = (each: Participant<G>): void => {
    endTurn(each, holders(each), ctx.at(turn, 'end'))
    encounter.acting = null
  }
  const idle = (each: Participant<G>): void => {
    if (!isWaiting(each, encounter.round)) return
    beginTurn(each, holders(each), ctx.at(turn++, 'start'))
    end(each)
  }
  if (actor) end(actor)
  figures.forEach(idle)
  endRound(table, ctx.at(turn, 'round'))
  if (!actor || !isWaiting(actor, encounter.round)) return beginNextTurn(table, ctx.at(turn))
  earlier.forEach(idle)
  beginTurn(actor, holders(actor), ctx.at(turn, 'start'))
}

/** Runs one fighter's turn and end-of-round hooks, outside the turn order. */
export function idleTurn<G extends Game>(each: Participant<G>, ctx: Context): void {
  openTurn(each, [each], ctx.at('start'))
  closeTurn(each, [each], ctx.at('end'))
  each.table.rules.onRoundEnd(each, ctx.at('round'))
}

export function passTime<G extends Game>(table: Table<G>, seconds: number, ctx: Context): void {
  table.scene.world.clock += seconds
  expire(everyone(table), ctx, (timer) => isPast(table, timer))
}

export function expire<G extends Game>(
  holders: Participant<G>[],
  ctx: Context,
  isDue: (timer: Timer) => boolean,
): void {
  for (const holder of holders) {
    conditionsOf(holder).forEach((condition, index) => {
      if (isDue(condition.until) && removeCondition(holder, condition)) {
        holder.table.rules.onExpire(holder, condition, ctx.at('expire', holder.id, index))
      }
    })
    fireDueReminders(holder, ctx, isDue)
  }
}

/** Passes the turn on so that the actor can resume it later. Meanwhile, timers count that turn as not yet begun. */
export function suspendTurn<G extends Game>(actor: Participant<G>, ctx: Context): void {
  countTurns(everyone(actor.table), 'turn-end', actor.id, 1)
  passTurn(actor.table, ctx)
}

/** Gives up a turn, begun or not. Timers and ongoing harm still run for that turn. */
export function forgoTurn<G extends Game>(actor: Participant<G>, ctx: Context): void {
  const holders = everyone(actor.table)
  const { round } = encounterOf(actor.table)
  const combatant = required(actor.combatant, 'combatant')
  const hasBegun = combatant.begun === round
  combatant.begun = round
  if (hasBegun) countTurns(holders, 'turn-end', actor.id, -1)
  else openTurn(actor, holders, ctx.at('start'))
  closeTurn(actor, holders, ctx.at('end'))
}

function beginTurn<G extends Game>(actor: Participant<G>, holders: Participant<G>[], ctx: Context): void {
  const { table, id } = actor
  const encounter = encounterOf(table)
  const combatant = required(actor.combatant, 'combatant')
  // A delayed turn resumes: it does not begin again.
  const resumes = combatant.begun === encounter.round
  combatant.begun = encounter.round
  encounter.turn += 1
  if (resumes) countTurns(holders, 'turn-end', id, -1)
  else openTurn(actor, holders, ctx)
  // Set last. `secondsLeft` adds the actor's current turn to its timers,
  // and while the hooks above run, `turns` still includes it.
  encounter.acting = id
}

function endTurn<G extends Game>(actor: Participant<G>, holders: Participant<G>[], ctx: Context): void {
  required(actor.combatant, 'combatant').acted = encounterOf(actor.table).round
  closeTurn(actor, holders, ctx)
}

/** `holders` are the fighters whose timers may count this actor's turns. */
function openTurn<G extends Game>(actor: Participant<G>, holders: Participant<G>[], ctx: Context): void {
  const { id } = actor
  countTurns(holders, 'turn-start', id, -1)
  expire(holders, ctx, (timer) => timer.ends === 'turn-start' && timer.of === id && timer.turns === 0)
  actor.table.rules.onTurnStart(actor, ctx)
  // Counted after the hooks, so that a one-round Stun which they inflict ends with this turn and not the next.
  countTurns(holders, 'turn-end', id, -1)
}

function closeTurn<G extends Game>(actor: Participant<G>, holders: Participant<G>[], ctx: Context): void {
  const { id } = actor
  actor.table.rules.onTurnEnd(actor, ctx)
  expire(holders, ctx, (timer) => timer.ends === 'turn-end' && timer.of === id && timer.turns === 0)
}

function endRound<G extends Game>(table: Table<G>, ctx: Context): void {
  const encounter = encounterOf(table)
  for (const each of everyone(table)) table.rules.onRoundEnd(each, ctx.at(each.id))
  encounter.round += 1
  expire(everyone(table), ctx, (timer) => {
    if (timer.ends === 'round-end') return timer.round < encounter.round
    // Expire timers that count the turns of a removed or dead fighter, or they would never end.
    if ('of' in timer) return !isPresent(table, timer.of) || table.rules.isOut(participant(table, timer.of))
    return isPast(table, timer)
  })
  bringInDue(table, ctx.at('arrive'))
}

function timersOf<G extends Game>(holder: Participant<G>): Timer[] {
  const timers = conditionsOf(holder).map(({ until }) => until)
  const reminders = holder.combatant?.reminders
  return reminders ? [...timers, ...reminders.map(({ until }) => until)] : timers
}

function countTurns<G extends Game>(
  holders: Participant<G>[],
  boundary: 'turn-start' | 'turn-end',
  id: string,
  change: 1 | -1,
): void {
  for (const holder of holders) {
    for (const until of timersOf(holder)) {
      if (until.ends === boundary && until.of === id) until.turns = Math.max(0, until.turns + change)
    }
  }
}
