import { say } from '../../../locales/message'
import type { Context } from '../context'
import { everyone } from '../fighter'
import { SECONDS, type Game, type Situation } from '../scene'
import { sayDuration } from '../timer'
import { idleRound, passTime } from '../turns'

/** If someone is still burning or choking after this many rounds, the wait stops early. */
const MAX_ROUNDS_PLAYED = 240

const UNITS = ['minute', 'hour', 'day', 'week'] as const

/** Asks how much time passes between fights, in seconds. */
export function chooseDowntime(ctx: Context): number {
  const amount = ctx.number({ name: 'amount', text: say('time.amount'), initial: 1, min: 1, max: 999 })
  const options = UNITS.map((value) => ({ value, text: say(`unit.${value}`) }))
  return amount * SECONDS[ctx.one({ name: 'unit', text: '', initial: 'day', options })]
}

/** Advances the clock between fights, round by round while anyone has ongoing harm. Returns the seconds passed. */
export function letTimePass<G extends Game>(situation: Situation<G>, wanted: number, ctx: Context): number {
  const anyoneSuffers = (): boolean =>
    everyone(situation).some((each) => situation.rules.ongoing(each).length > 0)
  for (const each of everyone(situation)) {
    const what = situation.rules.ongoing(each).map(({ text }) => text)
    if (what.length > 0) ctx.tell(undefined, say('time.still-running', { who: each.name, what }), 'warning')
  }
  let rounds = 0
  while (rounds < Math.min(MAX_ROUNDS_PLAYED, wanted / SECONDS.round) && anyoneSuffers()) {
    idleRound(situation, ctx.at('wait', ++rounds))
  }
  const seconds = anyoneSuffers() ? rounds * SECONDS.round : wanted
  if (seconds < wanted) ctx.tell(undefined, say('time.stopped-early'), 'warning')
  passTime(situation, seconds - rounds * SECONDS.round, ctx)
  ctx.aside(undefined, say('time.passed', { time: sayDuration(seconds) }))
  return seconds
}
