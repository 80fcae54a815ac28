import { countTo } from '../../../lists'
import { say } from '../../../locales/message'
import { useAbility, type UseAbility } from '../../abilities/buttons'
import { mapRules } from '../../space/map-rules'
import type { MapAction } from '../../space/map/edits'
import { changeSeats, getIn, getOut, type SeatAction } from '../../vehicles/boarding'
import { schedule } from '../arrivals'
import type { Context } from '../context'
import { everyone, fighterById, type FighterOf } from '../fighter'
import { forget, remind } from '../reminders'
import { now, SECONDS, type Game, type Situation } from '../scene'
import { endsWithFight, isPast, sayDuration } from '../timer'
import { encounterOf, fire, expire, idleRound, nextTurn, passTurn, startRound } from '../turns'
import { settleAfterFight } from './after-fight'
import { rollFreely } from './free-roll'
import { ruleBonus } from './give-bonus'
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
  | UseAbility
  | MapAction
  | SeatAction
  | { type: 'start-fight' | 'next-turn' | 'wait' | 'end-fight' | 'roll-dice' }
  | { type: 'delay' | 'move-up' | 'move-down' | 'bonus'; who: string }
  | { type: 'move-before' | 'move-after'; who: string; other: string }
  | { type: 'forget'; who: string; index: number }
  | { type: 'remove' | 'hide' | 'reveal' | 'remind' | 'schedule'; who: string | string[] }

const FIGHT_ACTIONS: Record<FightAction<Game>['type'], true> = {
  'move-figure': true,
  'start-map': true,
  'set-grid': true,
  'show-map': true,
  'remove-map': true,
  'resize-figure': true,
  'turn-figure': true,
  draw: true,
  erase: true,
  'add-characters': true,
  'add-creatures': true,
  restat: true,
  together: true,
  'use-ability': true,
  'start-fight': true,
  'next-turn': true,
  wait: true,
  'end-fight': true,
  'roll-dice': true,
  bonus: true,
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
  'get-in': true,
  'get-out': true,
  'change-seat': true,
}

function isFightAction<G extends Game>(action: { type: string }): action is FightAction<G> {
  return Object.hasOwn(FIGHT_ACTIONS, action.type)
}

/** Plays one action by changing the situation's scene in place. */
export function play<G extends Game>(
  situation: Situation<G>,
  action: FightAction<G> | G['action'],
  ctx: Context,
): void {
  if (!isFightAction<G>(action)) return situation.rules.play(situation, action, ctx)
  const all = (who: string | string[]): FighterOf<G>[] => [who].flat().map((id) => fighterById(situation, id))
  switch (action.type) {
    case 'add-characters':
      return addCharacters(situation, action, ctx)
    case 'add-creatures':
      return addCreatures(situation, action, ctx)
    case 'restat':
      return restat(situation, action, ctx)
    case 'remove':
      return removeAll(all(action.who), ctx)
    case 'hide':
    case 'reveal':
      return setHidden(all(action.who), action.type, ctx)
    case 'schedule':
      return schedule(situation, all(action.who), ctx)
    case 'get-in':
      return getIn(situation, all(action.who), action.vehicle, ctx)
    case 'get-out':
      return getOut(all(action.who), ctx)
    case 'change-seat':
      return changeSeats(all(action.who), ctx)
    case 'remind':
      return remind(all(action.who), ctx)
    case 'forget':
      return forget(fighterById(situation, action.who), action.index, ctx)
    case 'together':
      return attackTogether(situation, action, ctx)
    case 'use-ability':
      return useAbility(situation, action, ctx)
    case 'bonus':
      return ruleBonus(fighterById(situation, action.who), ctx)
    case 'roll-dice':
      return rollFreely(situation.rules, ctx)
    case 'start-fight':
      return startFight(situation, ctx)
    case 'next-turn':
      return endTurn(situation, ctx)
    case 'wait':
      return wait(situation, ctx)
    case 'end-fight':
      return endFight(situation, ctx)
    case 'delay':
      return delay(fighterById(situation, action.who), ctx)
    case 'move-up':
    case 'move-down':
      return moveOnePlace(fighterById(situation, action.who), action.type, ctx)
    case 'move-before':
    case 'move-after':
      return moveBeside(
        fighterById(situation, action.who),
        action.type,
        fighterById(situation, action.other),
        ctx,
      )
    default:
      return mapRules().play(situation, action, ctx)
  }
}

function startFight<G extends Game>(situation: Situation<G>, ctx: Context): void {
  const encounter = encounterOf(situation)
  ctx.heading(situation.rules.opening)
  // Another fight may have moved the clock since this one was planned.
  expire(everyone(situation), ctx, (timer) => isPast(situation, timer))
  situation.rules.takePlaces(everyone(situation), ctx)
  encounter.status = 'running'
  encounter.round = 1
  startRound(situation, ctx.at('opening'))
  passTurn(situation, ctx)
}

function endTurn<G extends Game>(situation: Situation<G>, ctx: Context): void {
  const { acting } = encounterOf(situation)
  ctx.heading(
    acting ? say('fight.turn-ends', { who: fighterById(situation, acting).name }) : say('fight.next-turn'),
  )
  nextTurn(situation, ctx)
}

function wait<G extends Game>(situation: Situation<G>, ctx: Context): void {
  ctx.heading(say('fight.wait'))
  const amount = ctx.number({ name: 'amount', text: say('time.amount'), initial: 1, min: 1, max: 12 })
  const options = (['round', 'minute'] as const).map((value) => ({ value, text: say(`unit.${value}`) }))
  const unit = ctx.one({ name: 'unit', text: '', initial: 'minute', options })
  const seconds = amount * SECONDS[unit]
  for (const round of countTo(seconds / SECONDS.round)) idleRound(situation, ctx.at('wait', round))
  ctx.aside(undefined, say('time.passed', { time: sayDuration(seconds) }))
}

function endFight<G extends Game>(situation: Situation<G>, ctx: Context): void {
  const encounter = encounterOf(situation)
  ctx.heading(say('fight.end'))
  for (const each of everyone(situation)) fire('fight-end', each, ctx.at('end', each.id))
  settleAfterFight(situation, ctx)
  situation.scene.world.clock = now(situation.scene) + SECONDS.round
  encounter.status = 'finished'
  encounter.acting = null
  expire(everyone(situation), ctx, (timer) => endsWithFight(timer) || isPast(situation, timer))
  // Nobody is engaged, hiding or half way through an action any more.
  for (const { combatant } of everyone(situation))
    if (combatant) combatant.stance = situation.rules.freshStance()
  ctx.report(undefined, say('fight.ended', { rounds: encounter.round }), 'plain')
}
