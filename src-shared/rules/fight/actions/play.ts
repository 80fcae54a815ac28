import { countTo } from '../../../lists'
import { say } from '../../../locales/message'
import { schedule } from '../arrivals'
import type { Context } from '../context'
import { everyone, participant, type Participant } from '../fighter'
import { forget, remind } from '../reminders'
import { now, SECONDS, type Game, type Table } from '../scene'
import { endsWithFight, isPast, sayDuration } from '../timer'
import { encounterOf, expire, idleRound, nextTurn, passTurn } from '../turns'
import { settleAfterFight } from './after-fight'
import { rollFreely } from './free-roll'
import { delay, moveBeside, moveOnePlace } from './reorder'
import {
  addCharacters,
  addCreatures,
  removeAll,
  restat,
  setHidden,
  type AddCharacters,
  type AddCreatures,
  type Restat,
} from './roster'
import { attackTogether, type AttackTogether } from './together'

/** The actions that work the same way in every game. */
export type FightAction<G extends Game> =
  | AddCharacters
  | AddCreatures<G>
  | Restat<G>
  | AttackTogether
  | { type: 'start-fight' | 'next-turn' | 'wait' | 'end-fight' | 'roll-dice' }
  | { type: 'delay' | 'move-up' | 'move-down'; who: string }
  | { type: 'move-before' | 'move-after'; who: string; other: string }
  | { type: 'forget'; who: string; index: number }
  | { type: 'remove' | 'hide' | 'reveal' | 'remind' | 'schedule'; who: string | string[] }

const FIGHT_ACTIONS: Record<FightAction<Game>['type'], true> = {
  'add-characters': true,
  'add-creatures': true,
  restat: true,
  together: true,
  'start-fight': true,
  'next-turn': true,
  wait: true,
  'end-fight': true,
  'roll-dice': true,
  delay: true,
  'move-up': true,
  'move-down': true,
  'move-before': true,
  'move-after': true,
  forget: true,
  remove: true,
  hide: true,
  reveal: true,
  remind: true,
  schedule: true,
}

function isFightAction<G extends Game>(action: { type: string }): action is FightAction<G> {
  return Object.hasOwn(FIGHT_ACTIONS, action.type)
}

/** Plays one action by changing the table's scene in place. */
export function play<G extends Game>(
  table: Table<G>,
  action: FightAction<G> | G['action'],
  ctx: Context,
): void {
  if (!isFightAction<G>(action)) return table.rules.play(table, action, ctx)
  const all = (who: string | string[]): Participant<G>[] => [who].flat().map((id) => participant(table, id))
  switch (action.type) {
    case 'add-characters':
      return addCharacters(table, action, ctx)
    case 'add-creatures':
      return addCreatures(table, action, ctx)
    case 'restat':
      return restat(table, action, ctx)
    case 'remove':
      return removeAll(all(action.who), ctx)
    case 'hide':
    case 'reveal':
      return setHidden(all(action.who), action.type, ctx)
    case 'schedule':
      return schedule(table, all(action.who), ctx)
    case 'remind':
      return remind(all(action.who), ctx)
    case 'forget':
      return forget(participant(table, action.who), action.index, ctx)
    case 'together':
      return attackTogether(table, action, ctx)
    case 'roll-dice':
      return rollFreely(table.rules, ctx)
    case 'start-fight':
      return startFight(table, ctx)
    case 'next-turn':
      return endTurn(table, ctx)
    case 'wait':
      return wait(table, ctx)
    case 'end-fight':
      return endFight(table, ctx)
    case 'delay':
      return delay(participant(table, action.who), ctx)
    case 'move-up':
    case 'move-down':
      return moveOnePlace(participant(table, action.who), action.type, ctx)
    case 'move-before':
    case 'move-after':
      return moveBeside(participant(table, action.who), action.type, participant(table, action.other), ctx)
  }
}

function startFight<G extends Game>(table: Table<G>, ctx: Context): void {
  const encounter = encounterOf(table)
  ctx.heading(table.rules.opening)
  // Another fight may have moved the clock since this one was planned.
  expire(everyone(table), ctx, (timer) => isPast(table, timer))
  table.rules.takePlaces(everyone(table), ctx)
  encounter.status = 'running'
  encounter.round = 1
  passTurn(table, ctx)
}

function endTurn<G extends Game>(table: Table<G>, ctx: Context): void {
  const { acting } = encounterOf(table)
  ctx.heading(
    acting ? say('fight.turn-ends', { who: participant(table, acting).name }) : say('fight.next-turn'),
  )
  nextTurn(table, ctx)
}

function wait<G extends Game>(table: Table<G>, ctx: Context): void {
  ctx.heading(say('fight.wait'))
  const amount = ctx.number({ name: 'amount', text: say('time.amount'), initial: 1, min: 1, max: 12 })
  const options = (['round', 'minute'] as const).map((value) => ({ value, text: say(`unit.${value}`) }))
  const unit = ctx.one({ name: 'unit', text: '', initial: 'minute', options })
  const seconds = amount * SECONDS[unit]
  for (const round of countTo(seconds / SECONDS.round)) idleRound(table, ctx.at('wait', round))
  ctx.aside(undefined, say('time.passed', { time: sayDuration(seconds) }))
}

function endFight<G extends Game>(table: Table<G>, ctx: Context): void {
  const encounter = encounterOf(table)
  ctx.heading(say('fight.end'))
  settleAfterFight(table, ctx)
  table.scene.world.clock = now(table.scene) + SECONDS.round
  encounter.status = 'finished'
  encounter.acting = null
  expire(everyone(table), ctx, (timer) => endsWithFight(timer) || isPast(table, timer))
  // Nobody is engaged, hiding or half way through an action any more.
  for (const { combatant } of everyone(table)) if (combatant) combatant.stance = table.rules.freshStance()
  ctx.report(undefined, say('fight.ended', { rounds: encounter.round }), 'plain')
}
