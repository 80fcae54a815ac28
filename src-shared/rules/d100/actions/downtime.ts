import { countTo } from '../../../lists'
import { say, type IdsOf } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { everyone } from '../../fight/participant'
import { SECONDS } from '../../fight/scene'
import type { RuleKey } from '../../fight/step'
import { sayDuration } from '../../fight/timer'
import { idleRound, idleTurn, passTime } from '../../fight/turns'
import { activeOn, isOut, type Active } from '../conditions/active'
import { cure, describe } from '../conditions/afflict'
import type { D100Table, Fighter } from '../game'
import { d100 } from '../rule-set'
import { recoverCharacteristics } from '../wounds/characteristic-damage'
import { fateLeft, fateName } from '../wounds/fate'
import { mend } from '../wounds/healing'

/** Time stops early for whoever is still burning or choking after this long. */
const MOST_ROUNDS_PLAYED = 240

export const DOWNTIME: Record<
  IdsOf<'downtime'>,
  { rule: RuleKey; play(table: D100Table, ctx: Context): void }
> = {
  rest: { rule: 'd100.healing', play: rest },
  session: {
    rule: 'd100.fate',
    play(table, ctx) {
      for (const each of everyone(table).filter(({ state }) => state.fateSpent > 0)) {
        const from = fateLeft(each)
        each.state.fateSpent = 0
        const text = say('fight.gauge', { who: each.name, gauge: fateName(each), from, to: fateLeft(each) })
        ctx.report('d100.fate', text, 'good')
      }
    },
  },
}

function runningOn(fighter: Fighter): Active[] {
  return isOut(fighter) ? [] : activeOn(fighter).filter(({ entry }) => entry.running)
}

function rest(table: D100Table, ctx: Context): void {
  const amount = ctx.number({ name: 'amount', text: say('time.amount'), initial: 1, min: 1, max: 999 })
  const units = (['minute', 'hour', 'day', 'week'] as const).map((value) => ({
    value,
    text: say(`unit.${value}`),
  }))
  const wanted = amount * SECONDS[ctx.one({ name: 'unit', text: '', initial: 'day', options: units })]
  const cares = (['active', 'resting', 'tended'] as const).map((value) => ({
    value,
    text: say(`care.${value}`),
  }))
  const care = ctx.one({ name: 'care', rule: 'd100.healing', text: '', initial: 'resting', options: cares })

  const isRunning = (): boolean => everyone(table).some((each) => runningOn(each).length > 0)
  let rounds = 0
  while (rounds < Math.min(MOST_ROUNDS_PLAYED, wanted / SECONDS.round) && isRunning()) {
    idleRound(d100, table, ctx.at('wait', ++rounds))
  }
  const seconds = isRunning() ? rounds * SECONDS.round : wanted
  if (seconds < wanted) ctx.warn('d100.healing', say('time.stopped-early'))

  passTime(d100, table, seconds - rounds * SECONDS.round, ctx)
  for (const each of everyone(table).filter((fighter) => !isOut(fighter))) {
    recoverCharacteristics(each, ctx.at(each.id))
    mend(each, seconds, care, ctx.at(each.id))
  }
  ctx.report(undefined, say('time.passed', { time: sayDuration(seconds) }), 'plain')
}

/** What still burns or bleeds on a character when the fight ends is played out, cleared or left to run. */
export function settleAfterFight(table: D100Table, ctx: Context): void {
  const options = (['clear', 'play', 'keep'] as const).map((value) => ({
    value,
    text: say(`aftermath.${value}`),
  }))
  for (const each of everyone(table).filter(({ combatant }) => combatant && 'character' in combatant.is)) {
    const what = runningOn(each).map(({ self }) => describe(each, self))
    if (what.length === 0) continue
    const here = ctx.at(each.id)
    ctx.heading(say('status.gains', { who: each.name, what }))
    const choice = here.one({ name: 'aftermath', text: '', initial: 'clear', options })
    if (choice === 'keep') continue

    const rounds =
      choice === 'play'
        ? here.number({ name: 'rounds', text: say('unit.round'), initial: 1, min: 1, max: 99 })
        : 0
    for (const round of countTo(rounds)) idleTurn(d100, each, here.at(round))
    for (const [index, { self }] of runningOn(each).entries()) cure(each, self, here.at('clear', index))
  }
}
