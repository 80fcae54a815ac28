import { say } from '../../locales/message'
import type { Context } from './context'
import { everyone, reinforcements, type Participant } from './fighter'
import { required, roundInPlay, type Game, type Table } from './scene'

const LAST_ROUND = 999

/** Puts figures into the order: at the end of a planned fight, and by the rules in a running one. */
export function enter<G extends Game>(arrivals: Participant<G>[], ctx: Context): void {
  const [first] = arrivals
  if (!first) return
  const { encounter, combatants } = required(first.table.scene.fight, 'fight')
  const last = everyone(first.table).at(-1)?.combatant?.place ?? 0
  const records = arrivals.map(({ combatant }) => required(combatant, 'combatant'))
  for (const [index, combatant] of records.entries()) {
    delete combatant.arrives
    combatant.place = last + index + 1
  }
  if (encounter.status !== 'running') return

  first.table.rules.takePlaces(arrivals, ctx)
  // An arrival placed before the acting fighter has missed this round.
  const reached = combatants[encounter.acting ?? '']?.place ?? -Infinity
  for (const combatant of records) {
    if (combatant.place < reached) combatant.acted = encounter.round
  }
}

export function isDue<G extends Game>(table: Table<G>, round: number): boolean {
  return round <= roundInPlay(table)
}

export function bringInDue<G extends Game>(table: Table<G>, ctx: Context): void {
  const due = reinforcements(table).filter(({ combatant }) => isDue(table, combatant?.arrives ?? 0))
  if (due.length === 0) return
  ctx.report(undefined, say('fight.arrive', { who: due.map(({ name }) => name) }), 'warning')
  enter(due, ctx)
}

/** Asks in which round the fighters arrive. Choosing the current round brings them in now. */
export function schedule<G extends Game>(table: Table<G>, figures: Participant<G>[], ctx: Context): void {
  const who = figures.map(({ name }) => name)
  const now = roundInPlay(table)
  ctx.heading(say('status.gains', { who, what: say('fight.reinforcements') }))
  const initial = figures[0]?.combatant?.arrives ?? now + 1
  const round = ctx.number({
    name: 'amount',
    text: say('fight.arrival-round'),
    initial,
    min: now,
    max: LAST_ROUND,
  })
  for (const { combatant } of figures) required(combatant, 'combatant').arrives = round
  if (isDue(table, round)) bringInDue(table, ctx)
  else ctx.report(undefined, say('fight.arrive-later', { who, round }), 'plain')
}
