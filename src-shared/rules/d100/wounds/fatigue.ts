import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { SECONDS } from '../../fight/scene'
import { forSeconds, untilCured } from '../../fight/timer'
import { toughnessBonus } from '../characteristics'
import { conditionOn, isAirless, isOut } from '../conditions/active'
import { afflict } from '../conditions/afflict'
import type { Fighter } from '../game'
import { defer } from './deferred'

export function gainFatigue(fighter: Fighter, levels: number, ctx: Context): void {
  if (levels <= 0 || isOut(fighter)) return
  if (defer(fighter, [{ op: 'fatigue', levels: String(levels) }], 'body', ctx)) return
  const from = fighter.state.fatigue
  fighter.state.fatigue += levels
  const text = say('fight.gauge', { who: fighter.name, gauge: say('stat.fatigue'), from, to: from + levels })
  ctx.report('d100.fatigue', text)
  checkFatigue(fighter, ctx)
}

export function checkFatigue(fighter: Fighter, ctx: Context): void {
  if (fighter.state.fatigue > toughnessBonus(fighter)) knockOut(fighter, ctx)
}

/** On waking, Fatigue drops to the Toughness Bonus. A fighter with no air does not recover. */
export function wakeUp(fighter: Fighter): void {
  if (!isAirless(fighter)) fighter.state.fatigue = Math.min(fighter.state.fatigue, toughnessBonus(fighter))
}

export function knockOut(fighter: Fighter, ctx: Context): void {
  if (conditionOn(fighter, 'unconscious') || isOut(fighter)) return
  const minutes = Math.max(1, 10 - toughnessBonus(fighter))
  const until = isAirless(fighter) ? untilCured() : forSeconds(fighter, minutes * SECONDS.minute)
  afflict(fighter, { id: 'unconscious', until }, ctx)
}
