import { current, isDraft } from 'immer'
import { isKeyOf } from '../../lists'
import { say, type Text } from '../../locales/message'
import { activate } from '../abilities/activate'
import { candidates, switchOf } from '../abilities/in-force'
import type { Context } from '../fight/context'
import {
  addCondition,
  conditionsOf,
  dropCondition,
  forTurns,
  outlasts,
  removeCondition,
  untilCured,
  untilFightEnds,
  withTime,
} from '../fight/timer'
import { joinRules, NO_RULES, passiveRules, valuesIn, type Active } from './abilities/queries'
import { bodyOf, isOut } from './bodies/body'
import type { ConditionId, ConditionEntry } from './condition'
import { catalogueOf, type Fighter } from './game'
import type { Condition } from './state'

export interface ActiveCondition {
  entry: ConditionEntry
  self: Condition
  name: Text
}

export function activeOn(fighter: Fighter): ActiveCondition[] {
  const { conditions, describe } = catalogueOf(fighter)
  return conditionsOf(fighter).flatMap((self) =>
    isKeyOf(conditions, self.id) ? [{ entry: conditions[self.id], self, name: describe(self) }] : [],
  )
}

export function conditionOn(fighter: Fighter, id: ConditionId): Condition | undefined {
  return conditionsOf(fighter).find((condition) => condition.id === id)
}

export function sustainedBy(psyker: Fighter): Condition[] {
  return conditionsOf(psyker).filter(({ id }) => id === 'sustaining')
}

/** A step outlives the action, so it cannot hold a part of the action's draft. */
export function nameOfCondition({ name = '' }: Condition): Text {
  return isDraft(name) ? current(name) : name
}

export function usualTimer(holder: Fighter, id: ConditionId): Condition['until'] {
  const { lasts } = catalogueOf(holder).conditions[id]
  return lasts === 'round'
    ? forTurns(holder, 1)
    : lasts === 'cure' || !holder.combatant
      ? untilCured()
      : untilFightEnds()
}

/** What a condition's rating means: its value or, if it has none, the DN of the test that ends it. */
export function valuesFor(
  holder: Fighter,
  id: ConditionId,
  rating: number | undefined,
): Pick<Condition, 'value' | 'dn'> {
  if (!rating) return {}
  return catalogueOf(holder).conditions[id].valued ? { value: rating } : { dn: rating }
}

interface Immunity {
  name: Text
  /** Left out if it comes from another condition. */
  active?: Active
}

/** `rules` are those of the moment at which the holder would gain the condition. */
export function immunityTo(holder: Fighter, id: ConditionId, rules = NO_RULES): Immunity | undefined {
  if (bodyOf(holder).conditions?.includes(id) === false) return { name: say('vehicle.title') }
  const shield = activeOn(holder).find(({ entry }) => entry.prevents?.includes(id))
  if (shield) return { name: shield.name }
  const immunities = valuesIn<{ to: string }>('immune', joinRules(passiveRules(holder), rules))
  const active = immunities.find(({ to }) => to === id)?.active ?? causeOfFright(holder, id)
  return active && { name: active.ability.name, active }
}

/** A source of Fear never suffers it, and a source of Terror suffers neither. */
function causeOfFright(self: Fighter, id: ConditionId): Active | undefined {
  if (id !== 'fear' && id !== 'terror') return undefined
  const frights = valuesIn<{ kind: string }>('fear', candidates('seen', { self }))
  return frights.find(({ kind }) => kind === id || kind === 'terror')?.active
}

/** True if the holder is immune, which the card then says. */
export function resists(holder: Fighter, id: ConditionId, ctx: Context, rules = NO_RULES): boolean {
  const immunity = immunityTo(holder, id, rules)
  if (!immunity) return false
  const { active } = immunity
  const values = { who: holder.name, what: say(`wng.condition.${id}`), why: immunity.name }
  ctx.report(
    catalogueOf(holder).conditions[id].rule,
    say('status.ignores', values),
    'good',
    active && switchOf(active.owner, active.ability),
  )
  return true
}

/**
 * Adds a condition. If the holder has it already, the longer timer stays, and values add up where the entry
 * `stacks`.
 */
export function afflict(
  holder: Fighter,
  given: Partial<Condition> & { id: ConditionId },
  ctx: Context,
): void {
  const { id } = given
  const { conditions, describe } = catalogueOf(holder)
  const entry = conditions[id]
  const condition = { until: usualTimer(holder, id), ...(entry.valued && { value: 1 }), ...given }
  const who = holder.name
  const isAirless = id === 'suffocating' || id === 'holding-breath'
  if (isAirless && resists(holder, 'suffocating', ctx)) return
  // The other conditions are the engine's own records, such as a held turn.
  if (
    (entry.pickable || id === 'fleeing') &&
    resists(
      holder,
      id,
      ctx,
      activate('condition', { self: holder, condition: { id } }, ctx.at('gaining', id)),
    )
  )
    return

  const like = entry.apart ? undefined : conditionOn(holder, id)
  if (like) {
    if (entry.valued === 'stacks') condition.value = (condition.value ?? 0) + (like.value ?? 0)
    if (outlasts(holder, like.until, condition.until)) condition.until = { ...like.until }
    if (like.rounds !== undefined) condition.rounds = like.rounds
    removeCondition(holder, like)
  }
  addCondition(holder, condition)
  const what = withTime(holder, describe(condition), condition.until)
  ctx.report(entry.rule, say('status.gains', { who, what }), entry.tone)

  for (const prevented of entry.prevents ?? []) cureAll(holder, prevented, ctx)
  if (!like) entry.onBegin?.(holder, condition, ctx.at(id))
}

export const drop: (holder: Fighter, id: ConditionId) => void = dropCondition

export function cure(holder: Fighter, condition: Condition, ctx: Context): void {
  if (removeCondition(holder, condition)) afterConditionEnds(holder, condition, ctx)
}

export function cureAll(holder: Fighter, id: ConditionId, ctx: Context): void {
  for (const condition of conditionsOf(holder).filter((each) => each.id === id)) cure(holder, condition, ctx)
}

export function afterConditionEnds(holder: Fighter, condition: Condition, ctx: Context): void {
  const { conditions, describe } = catalogueOf(holder)
  const entry = isKeyOf(conditions, condition.id) ? conditions[condition.id] : undefined
  const text = say('status.loses', { who: holder.name, what: describe(condition) })
  if (entry?.tone !== 'plain' && !isOut(holder)) ctx.report(entry?.rule, text, 'good')
  else if (!holder.state.dead) ctx.tell(entry?.rule, text)
  entry?.onEnd?.(holder, condition, ctx)
}

export function trigger(
  event: 'onTurnStart' | 'onTurnEnd' | 'onRoundEnd',
  holder: Fighter,
  ctx: Context,
): void {
  for (const { entry, self } of activeOn(holder)) {
    if (!isOut(holder)) entry[event]?.(holder, self, ctx.at(self.id))
  }
}
