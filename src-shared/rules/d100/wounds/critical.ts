import { say, type Text } from '../../../locales/message'
import { formula } from '../../dice/formula'
import type { Context } from '../../fight/context'
import { SECONDS } from '../../fight/scene'
import { forSeconds, forTurns, untilCured, untilFightEnds, type Timer } from '../../fight/timer'
import type { Strike } from '../attack/strike'
import type { Location } from '../creature'
import type { Fighter } from '../game'
import type { Effect } from './critical-tables'
import type { Rules } from './incoming'

export const RULE = 'wounds.critical'

/** Who a critical result is happening to, and why. */
export interface Critical {
  victim: Fighter
  location: Location
  cause: Text
  strike?: Strike
  /** The victim's `damaged` rules against the hit. */
  guards?: Rules
  /** The fighter who took the critical hit, if `victim` is a bystander. */
  source?: Fighter
  lastRow?: boolean
}

export type Op<Name extends Effect['op']> = Extract<Effect, { op: Name }>

export function rollAmount(by: Fighter, amount: string, text: Text, ctx: Context): number {
  const dice = formula(amount)
  const rolled = dice.count > 0 ? ctx.roll({ name: 'amount', rule: RULE, text, dice, by }).total : 0
  return Math.max(0, rolled + dice.bonus)
}

export function timerFor(
  victim: Fighter,
  { rounds, hours, until }: Pick<Op<'useless'>, 'rounds' | 'hours' | 'until'>,
  what: Text,
  ctx: Context,
): Timer {
  const span = ctx.at('span')
  if (rounds) return forTurns(victim, rollAmount(victim, rounds, say('critical.rounds', { what }), span))
  if (hours)
    return forSeconds(victim, SECONDS.hour * rollAmount(victim, hours, say('critical.hours', { what }), span))
  return until === 'encounter' ? untilFightEnds() : untilCured()
}
