import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { chooseSome } from '../../fight/fighter'
import { othersOf } from '../../fight/sides'
import { conditionOn } from '../conditions/active'
import type { Fighter } from '../game'
import type { Condition } from '../state'
import { chance } from '../test'
import { RULE } from './critical'
import { applyEffects, applyToBystanders } from './critical-effects'

// Critical effects that happen later than the hit.

/** Rolls, once a round, whether a wound reopens. */
export function rollWoundRisk(victim: Fighter, wound: Condition, ctx: Context): void {
  const { effect, careful = false } = wound
  if (effect?.op !== 'risk_each_round' || conditionOn(victim, 'suspended')) return
  const cause = say('status.gains', { who: victim.name, what: say('condition.risk') })
  ctx.tell(RULE, cause)
  const text = say(`fact.${effect.unless}`)
  wound.careful = ctx.flag({ name: 'careful', text, initial: careful, inline: true })
  if (wound.careful) return
  if (!chance(victim, { rule: RULE, text: say('critical.mishap'), percent: effect.percent }, ctx)) return
  applyEffects(effect.effects, { victim, location: 'body', cause }, ctx)
}

/** Applies a danger zone's effects to those who cross it. */
export function crossDangerZone(source: Fighter, { effect, value = 0 }: Condition, ctx: Context): void {
  if (effect?.op !== 'area') return
  const cause = say('status.gains', { who: source.name, what: say('condition.danger-zone') })
  ctx.heading(cause, RULE)
  const initial = [source.situation.scene.fight?.encounter.acting ?? '']
  const text = say(`area.${effect.who}`, { metres: value })
  const crossing = chooseSome(othersOf(source), ctx, { name: 'near', text, initial })
  applyToBystanders(effect, crossing, { victim: source, location: 'body', cause }, ctx)
}
