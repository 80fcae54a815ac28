import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { addCondition, conditionsOf, untilFightEnds } from '../../fight/timer'
import type { Location } from '../creature'
import type { Fighter } from '../game'
import type { Effect } from '../tables/effect'
import { credit, granted } from './incoming'

/** Keeps the effects for the fight's end, if the victim has an ability for that. Returns whether it has. */
export function defer(victim: Fighter, effects: Effect[], location: Location, ctx: Context): boolean {
  const duty =
    victim.situation.scene.fight?.encounter.status === 'running' && granted(victim, 'defers-wounds')
  if (!duty || !victim.combatant) return false
  credit(duty, say('harm.deferred'), ctx)
  const earlier = conditionsOf(victim).find((each) => each.id === 'deferred' && each.location === location)
  if (earlier) earlier.effects = [...(earlier.effects ?? []), ...effects]
  else addCondition(victim, { id: 'deferred', location, effects, until: untilFightEnds() })
  return true
}
