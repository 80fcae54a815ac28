import equal from 'fast-deep-equal'
import { say, type Text } from '../../../locales/message'
import type { Moment } from '../../abilities/ability'
import { activate } from '../../abilities/activate'
import { nameOfBonus } from '../../abilities/bonus'
import type { Context } from '../../fight/context'
import {
  addCondition,
  conditionsOf,
  dropCondition,
  outlasts,
  removeCondition,
  withTime,
} from '../../fight/timer'
import { immunityTo, reportImmunity } from '../abilities/creature/threats'
import type { Strike } from '../attack/strike'
import { ignoresAsThing, isInanimate } from '../bodies/body'
import { catalogueOf, type D100, type Fighter } from '../game'
import type { Condition } from '../state'
import { isOut, sourceOfFlag, lookUp, trigger, type ConditionId } from './active'
import type { Flag } from './entry'

export function describe(holder: Fighter, condition: Condition): Text {
  const known = lookUp(holder, condition.id)
  return (
    known?.entry.describe?.(condition, holder) ??
    known?.name ??
    (condition.bonus ? nameOfBonus(condition.bonus) : condition.id)
  )
}

export function describeWithTime(holder: Fighter, condition: Condition): Text {
  const what = describe(holder, condition)
  if (condition.snap !== undefined) return say('status.timed', { what, time: say('fear.until-snap') })
  return lookUp(holder, condition.id)?.entry.countsDown ? what : withTime(holder, what, condition.until)
}

/** Adds a condition. If the holder has it already and it does not stack, the longer one stays. */
export function afflict(
  holder: Fighter,
  condition: Condition & { id: ConditionId },
  ctx: Context,
  strike?: Strike,
): void {
  const entry = lookUp(holder, condition.id)?.entry
  const who = holder.name
  if (shrugsOff(holder, condition, strike, ctx)) return

  const like = entry?.stacks
    ? undefined
    : conditionsOf(holder).find((each) => isSameCondition(each, condition))
  if (like && !outlasts(holder, condition.until, like.until)) {
    return ctx.tell(entry?.rule, say('status.already', { who, what: describeWithTime(holder, like) }))
  }
  if (like) removeCondition(holder, like)

  addCondition(holder, condition)
  ctx.report(
    entry?.rule,
    say('status.gains', { who, what: describeWithTime(holder, condition) }),
    entry?.tone,
  )
  entry?.onBegin?.(holder, condition, ctx.at(condition.id))
  if (entry?.ongoing && holder.state.dead) removeCondition(holder, condition)
  if (entry?.grants) cureResisted(holder, entry.grants, ctx.at(condition.id))
  entry?.afterChange?.(holder, ctx.at(condition.id))
  trigger('onGain', holder, ctx.at(condition.id))
}

/** Whether a flag, an immunity or an ability keeps the condition off. If so, the card says why. */
function shrugsOff(holder: Fighter, condition: Condition, strike: Strike | undefined, ctx: Context): boolean {
  const { id } = condition
  const entry = lookUp(holder, id)?.entry
  if (!entry?.suitsVehicle && isInanimate(holder))
    return ignoresAsThing(holder, describe(holder, condition), ctx)
  const ignores = (why: Text): Text =>
    say('status.ignores', { who: holder.name, what: describe(holder, condition), why })

  const shield = entry?.resistedBy && sourceOfFlag(holder, entry.resistedBy)
  if (shield) ctx.report(shield.entry.rule, ignores(shield.name), 'good', shield.switch)
  const immunity = !shield && immunityTo(holder, [id, entry?.threat])
  if (immunity) reportImmunity(immunity, describe(holder, condition), ctx)
  if (shield || immunity) return true

  const coming: Moment<D100>['condition'] = { id }
  if (!isOut(holder)) activate('condition', { self: holder, condition: coming, strike }, ctx.at(id))
  if (coming.avoidedBy) ctx.report(entry?.rule, ignores(coming.avoidedBy), 'good')
  return coming.avoidedBy !== undefined
}

function isSameCondition(a: Condition, b: Condition): boolean {
  const endsAlike = (): boolean => a.snap === b.snap && equal(a.after, b.after)
  return a.id === b.id && a.side === b.side && a.how === b.how && equal(a.effect, b.effect) && endsAlike()
}

/** Gaining a flag ends the conditions that it resists, as Frenzy ends a Stun. */
function cureResisted(holder: Fighter, flags: Flag[], ctx: Context): void {
  for (const [index, condition] of conditionsOf(holder).entries()) {
    const resistedBy = lookUp(holder, condition.id)?.entry.resistedBy
    if (resistedBy && flags.includes(resistedBy)) cure(holder, condition, ctx.at('cure', index))
  }
}

/** Sets a condition that the fighter chose, such as aiming, without logging or hooks. */
export function setPosture(holder: Fighter, condition: Condition & { id: ConditionId }): void {
  drop(holder, condition.id)
  addCondition(holder, condition)
}

export const drop: (holder: Fighter, id: ConditionId) => void = dropCondition

export function cure(holder: Fighter, condition: Condition, ctx: Context): void {
  if (removeCondition(holder, condition)) afterConditionEnds(holder, condition, ctx)
}

export function cureAll(holder: Fighter, id: ConditionId, ctx: Context): void {
  for (const [index, condition] of conditionsOf(holder).entries()) {
    if (condition.id === id) cure(holder, condition, ctx.at('cure', index))
  }
}

/** Logs a removed condition and runs its hooks. */
export function afterConditionEnds(holder: Fighter, condition: Condition, ctx: Context): void {
  const entry = lookUp(holder, condition.id)?.entry
  const text = say('status.loses', { who: holder.name, what: describe(holder, condition) })
  if (!holder.state.dead) {
    if (entry?.tone === 'plain') ctx.tell(entry.rule, text)
    else ctx.report(entry?.rule, text, 'good')
  }
  entry?.onEnd?.(holder, condition, ctx)
  entry?.afterChange?.(holder, ctx)
  if (condition.after && holder.situation.scene.fight?.encounter.status !== 'finished') {
    const sequel = {
      victim: holder,
      location: 'body',
      cause: describe(holder, condition),
      rule: entry?.rule,
    } as const
    catalogueOf(holder).applyEffects(condition.after, sequel, ctx.at('after'))
  }
}
