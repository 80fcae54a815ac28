import { countTo } from '../../lists'
import { say } from '../../locales/message'
import { settleAfterFight } from './aftermath'
import type { Context } from './context'
import { placeAfter, placeBefore } from './order'
import { chooseOne, everyone, participant, type Participant } from './participant'
import { addCharacters, addCreatures, remove, type AddCharacters, type AddCreatures } from './roster'
import type { RuleSet } from './rule-set'
import { now, SECONDS, type Game, type Table } from './scene'
import { endsWithFight, isPast, sayDuration } from './timer'
import { encounterOf, expire, idleRound, nextTurn, passTurn, suspendTurn, waiting } from './turns'

/** What a GM does in the same way in every game. */
export type FightAction<G extends Game> =
  | AddCharacters
  | AddCreatures<G>
  | { type: 'start-fight' | 'next-turn' | 'wait' | 'end-fight' }
  | { type: 'remove' | 'delay' | 'move-up' | 'move-down'; who: string }

const FIGHT_ACTIONS: Record<FightAction<Game>['type'], true> = {
  'add-characters': true,
  'add-creatures': true,
  'start-fight': true,
  'next-turn': true,
  wait: true,
  'end-fight': true,
  remove: true,
  delay: true,
  'move-up': true,
  'move-down': true,
}

function isFightAction<G extends Game>(action: { type: string }): action is FightAction<G> {
  return Object.hasOwn(FIGHT_ACTIONS, action.type)
}

/** Plays one action by changing the table's scene in place. */
export function play<G extends Game>(
  rules: RuleSet<G>,
  table: Table<G>,
  action: FightAction<G> | G['action'],
  ctx: Context,
): void {
  if (!isFightAction<G>(action)) return rules.play(table, action, ctx)
  switch (action.type) {
    case 'add-characters':
      return addCharacters(rules, table, action, ctx)
    case 'add-creatures':
      return addCreatures(rules, table, action, ctx)
    case 'remove':
      return remove(rules, participant(table, action.who), ctx)
    case 'start-fight':
      return startFight(rules, table, ctx)
    case 'next-turn':
      return endTurn(rules, table, ctx)
    case 'wait':
      return wait(rules, table, ctx)
    case 'end-fight':
      return endFight(rules, table, ctx)
    case 'delay':
      return delay(rules, participant(table, action.who), ctx)
    case 'move-up':
    case 'move-down':
      return shift(rules, participant(table, action.who), action.type, ctx)
  }
}

function startFight<G extends Game>(rules: RuleSet<G>, table: Table<G>, ctx: Context): void {
  const encounter = encounterOf(table)
  ctx.heading(rules.opening)
  // Another fight may have moved the clock since this one was planned.
  expire(rules, everyone(table), ctx, (timer) => isPast(table, timer))
  rules.takePlaces(everyone(table), ctx)
  encounter.status = 'running'
  encounter.round = 1
  passTurn(rules, table, ctx)
}

function endTurn<G extends Game>(rules: RuleSet<G>, table: Table<G>, ctx: Context): void {
  const { acting } = encounterOf(table)
  ctx.heading(
    acting ? say('fight.turn-ends', { who: participant(table, acting).name }) : say('fight.next-turn'),
  )
  nextTurn(rules, table, ctx)
}

function wait<G extends Game>(rules: RuleSet<G>, table: Table<G>, ctx: Context): void {
  ctx.heading(say('fight.wait'))
  const amount = ctx.number({ name: 'amount', text: say('time.amount'), initial: 1, min: 1, max: 12 })
  const options = (['round', 'minute'] as const).map((value) => ({ value, text: say(`unit.${value}`) }))
  const unit = ctx.one({ name: 'unit', text: '', initial: 'minute', options })
  const seconds = amount * SECONDS[unit]
  for (const round of countTo(seconds / SECONDS.round)) idleRound(rules, table, ctx.at('wait', round))
  ctx.aside(undefined, say('time.passed', { time: sayDuration(seconds) }))
}

function endFight<G extends Game>(rules: RuleSet<G>, table: Table<G>, ctx: Context): void {
  const encounter = encounterOf(table)
  ctx.heading(say('fight.end'))
  settleAfterFight(rules, table, ctx)
  table.scene.world.clock = now(table.scene) + SECONDS.round
  encounter.status = 'finished'
  encounter.acting = null
  expire(rules, everyone(table), ctx, (timer) => endsWithFight(timer) || isPast(table, timer))
  ctx.report(undefined, say('fight.ended', { rounds: encounter.round }), 'plain')
}

function delay<G extends Game>(rules: RuleSet<G>, actor: Participant<G>, ctx: Context): void {
  ctx.heading(say('fight.delays', { who: actor.name }))
  const others = waiting(rules, actor.table).filter(({ id }) => id !== actor.id)
  const previous = chooseOne(others, ctx, { name: 'after', text: say('fight.acts-after') })
  if (!previous) return ctx.tell(undefined, say('fight.nobody-waiting'), 'warning')
  placeAfter(actor, previous)
  if (encounterOf(actor.table).acting === actor.id) suspendTurn(rules, actor, ctx)
}

function shift<G extends Game>(
  rules: RuleSet<G>,
  mover: Participant<G>,
  way: 'move-up' | 'move-down',
  ctx: Context,
): void {
  ctx.heading(say(`fight.${way}`, { who: mover.name }))
  const order = everyone(mover.table).filter((each) => each.id === mover.id || !rules.isOut(each))
  const index = order.findIndex(({ id }) => id === mover.id)
  const neighbour = order[way === 'move-up' ? index - 1 : index + 1]
  if (neighbour) (way === 'move-up' ? placeBefore : placeAfter)(mover, neighbour)
}
