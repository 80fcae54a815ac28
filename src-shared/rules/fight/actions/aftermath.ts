import { countTo } from '../../../lists'
import { say } from '../../../locales/message'
import type { Context } from '../context'
import { everyone } from '../participant'
import type { RuleSet } from '../rule-set'
import { SECONDS, type Game, type Table } from '../scene'
import { sayDuration } from '../timer'
import { idleRound, idleTurn, passTime } from '../turns'

/** Time stops early for whoever is still burning or choking after this long. */
const MOST_ROUNDS_PLAYED = 240

/** What still burns or bleeds on a character when the fight ends is played out, cleared or left to run. */
export function settleAfterFight<G extends Game>(rules: RuleSet<G>, table: Table<G>, ctx: Context): void {
  const options = (['clear', 'play', 'keep'] as const).map((value) => ({
    value,
    text: say(`aftermath.${value}`),
  }))
  for (const each of everyone(table).filter(({ combatant }) => combatant && 'character' in combatant.is)) {
    const what = rules.running(each).map(({ text }) => text)
    if (what.length === 0) continue
    const here = ctx.at(each.id)
    ctx.heading(say('status.gains', { who: each.name, what }))
    const choice = here.one({ name: 'aftermath', text: '', initial: 'clear', options })
    if (choice === 'keep') continue

    const question = { name: 'rounds', text: say('unit.round'), initial: 1, min: 1, max: 99 }
    for (const round of countTo(choice === 'play' ? here.number(question) : 0))
      idleTurn(rules, each, here.at(round))
    for (const [index, { end }] of rules.running(each).entries()) end(here.at('clear', index))
  }
}

/** Moves the clock between fights, round by round while anything runs. Returns the seconds that passed. */
export function letTimePass<G extends Game>(
  rules: RuleSet<G>,
  table: Table<G>,
  wanted: number,
  ctx: Context,
): number {
  const anyoneSuffers = (): boolean => everyone(table).some((each) => rules.running(each).length > 0)
  for (const each of everyone(table)) {
    const what = rules.running(each).map(({ text }) => text)
    if (what.length > 0) ctx.tell(undefined, say('time.still-running', { who: each.name, what }), 'warning')
  }
  let rounds = 0
  while (rounds < Math.min(MOST_ROUNDS_PLAYED, wanted / SECONDS.round) && anyoneSuffers()) {
    idleRound(rules, table, ctx.at('wait', ++rounds))
  }
  const seconds = anyoneSuffers() ? rounds * SECONDS.round : wanted
  if (seconds < wanted) ctx.tell(undefined, say('time.stopped-early'), 'warning')
  passTime(rules, table, seconds - rounds * SECONDS.round, ctx)
  ctx.aside(undefined, say('time.passed', { time: sayDuration(seconds) }))
  return seconds
}
