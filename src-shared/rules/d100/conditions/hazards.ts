import { say, type IdsOf } from '../../../locales/message'
import type { Term } from '../../fight/step'
import { convertBreathRounds } from '../../suffocation'
import type { Context } from '../../fight/context'
import { ROUNDS_A_MINUTE } from '../../fight/scene'
import { untilCured } from '../../fight/timer'
import { bodyOf } from '../bodies/body'
import { toughnessBonus } from '../characteristics'
import type { Fighter } from '../game'
import { rollTest } from '../test'
import { knockOut } from '../wounds/fatigue'
import { conditionOn, isAirless, isOut } from './active'
import { afflict, drop } from './afflict'

/** How many rounds a fighter lasts unharmed without air. */
export const SAFE_ROUNDS = {
  calm: (holder: Fighter) =>
    ROUNDS_A_MINUTE *
    (toughnessBonus(holder) + Number(holder.situation.options.calmCollapse === 'minute-later')),
  active: (holder: Fighter) => 2 * toughnessBonus(holder),
  sudden: (holder: Fighter) => toughnessBonus(holder),
}

/** Once there is air again, an unconscious fighter's open-ended timer is replaced by the usual one. */
export function breathe(holder: Fighter, ctx: Context): void {
  if (conditionOn(holder, 'unconscious')?.until.ends !== 'cure' || isAirless(holder)) return
  drop(holder, 'unconscious')
  knockOut(holder, ctx)
}

/**
 * Calm and active suffocation exclude each other. Ends the one that is not `id`, and returns the rounds to
 * carry over.
 */
export function changeBreathing(holder: Fighter, id: IdsOf<'hazard'>): number {
  if (id !== 'suffocation-calm' && id !== 'suffocation-active') return 0
  const [from, to] = id === 'suffocation-calm' ? (['active', 'calm'] as const) : (['calm', 'active'] as const)
  const other = conditionOn(holder, `suffocation-${from}`)
  drop(holder, `suffocation-${from}`)
  return other
    ? convertBreathRounds(other.rounds ?? 0, SAFE_ROUNDS[from](holder), SAFE_ROUNDS[to](holder))
    : 0
}

export function ignite(holder: Fighter, ctx: Context): void {
  const body = bodyOf(holder)
  if (body.cannotBurn) ctx.tell(body.cannotBurn.rule, body.cannotBurn.text)
  else if (body.ignite) body.ignite(holder, ctx)
  else afflict(holder, { id: 'burning', until: untilCured() }, ctx)
}

export function avoidCatchingFire(holder: Fighter, ctx: Context, modifiers: Term[] = []): void {
  if (bodyOf(holder).cannotBurn || isOut(holder) || conditionOn(holder, 'burning')) return
  const test = { rule: 'hazard.fire', characteristic: 'ag', modifiers, purpose: say('purpose.fire') } as const
  if (!rollTest(holder, test, ctx.at('ignite')).passed) ignite(holder, ctx)
}
