import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { SECONDS } from '../../fight/scene'
import { forSeconds, untilCured } from '../../fight/timer'
import { ignoresAsThing, isGroup } from '../bodies/body'
import { restedBonus } from '../characteristics'
import { conditionOn, isAirless, isOut } from '../conditions/active'
import { afflict } from '../conditions/afflict'
import type { Fighter } from '../game'
import { defer } from './deferred'
import { die } from './harm'

export function gainFatigue(fighter: Fighter, levels: number, ctx: Context): void {
  if (levels <= 0 || isOut(fighter) || ignoresAsThing(fighter, say('stat.fatigue'), ctx)) return
  if (defer(fighter, [{ op: 'fatigue', levels: String(levels) }], 'body', ctx)) return
  const from = fighter.state.fatigue
  fighter.state.fatigue += levels
  const text = say('fight.gauge', { who: fighter.name, gauge: say('stat.fatigue'), from, to: from + levels })
  ctx.report('d100.fatigue', text)
  checkFatigue(fighter, ctx)
}

export function checkFatigue(fighter: Fighter, ctx: Context): void {
  const { fatigue } = fighter.state
  const halves = fighter.situation.options.fatigue === 'halving'
  const threshold = restedBonus(fighter, 't') + (halves ? restedBonus(fighter, 'wp') : 0)
  if (halves && fatigue > 2 * threshold && !isGroup(fighter))
    die(fighter, 'd100.dh2-fatigue', ctx.at('spent'))
  else if (fatigue > threshold) knockOut(fighter, ctx)
}

/** On waking, Fatigue drops to the Toughness Bonus. A fighter with no air does not recover. */
export function wakeUp(fighter: Fighter): void {
  if (!isAirless(fighter)) fighter.state.fatigue = Math.min(fighter.state.fatigue, restedBonus(fighter, 't'))
}

export function knockOut(fighter: Fighter, ctx: Context): void {
  if (conditionOn(fighter, 'unconscious') || isOut(fighter)) return
  const minutes = Math.max(1, 10 - restedBonus(fighter, 't'))
  const until = isAirless(fighter) ? untilCured() : forSeconds(fighter, minutes * SECONDS.minute)
  afflict(fighter, { id: 'unconscious', until }, ctx)
}
