import { say, type Text } from '../../../locales/message'
import { formula } from '../../dice/formula'
import type { Context } from '../../fight/context'
import { isActing } from '../../fight/fighter'
import { SECONDS } from '../../fight/scene'
import type { RuleKey } from '../../fight/step'
import {
  forSeconds,
  forTurns,
  untilCured,
  untilFightEnds,
  untilNextTurn,
  untilRoundEnds,
  type Timer,
} from '../../fight/timer'
import type { Strike } from '../attack/strike'
import type { Location } from '../creature'
import type { Fighter } from '../game'
import type { Effect } from '../tables/effect'
import type { Rules } from './incoming'

export const RULE = 'wounds.critical'

/** Who a table's result is happening to, and why. */
export interface Critical {
  victim: Fighter
  location: Location
  cause: Text
  /** The rule that rolled on the table, if it is not a critical table. */
  rule?: RuleKey
  strike?: Strike
  /** The victim's `damaged` rules against the hit. */
  guards?: Rules
  /** The fighter who took the critical hit, if `victim` is a bystander. */
  source?: Fighter
  lastRow?: boolean
}

export type Op<Name extends Effect['op']> = Effect & { op: Name }

export function rollAmount(
  { victim: by, rule = RULE }: Critical,
  amount: string,
  text: Text,
  ctx: Context,
): number {
  const dice = formula(amount)
  const rolled = dice.count > 0 ? ctx.roll({ name: 'amount', rule, text, dice, by }).total : 0
  return Math.max(0, rolled + dice.bonus)
}

export function timerFor(
  critical: Critical,
  { rounds, hours, until }: Pick<Op<'useless'>, 'rounds' | 'hours' | 'until'>,
  what: Text,
  ctx: Context,
): Timer {
  const { victim } = critical
  const span = ctx.at('span')
  if (rounds) return forTurns(victim, rollAmount(critical, rounds, say('critical.rounds', { what }), span))
  if (hours)
    return forSeconds(
      victim,
      SECONDS.hour * rollAmount(critical, hours, say('critical.hours', { what }), span),
    )
  if (until === 'turn_end') return forTurns(victim, Number(!isActing(victim)))
  if (until === 'round_end') return untilRoundEnds(victim)
  if (until === 'next_turn') return untilNextTurn(victim)
  return until === 'encounter' || until === 'snap_out' ? untilFightEnds() : untilCured()
}
