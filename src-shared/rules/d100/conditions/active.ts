import { NONE } from '../../../lists'
import { say, type IdsOf, type Text } from '../../../locales/message'
import { switchOf } from '../../abilities/in-force'
import { vocabularyOf } from '../../abilities/vocabulary'
import type { Context } from '../../fight/context'
import type { Term } from '../../fight/step'
import { conditionsOf, findCondition, hasConditions, untilCured } from '../../fight/timer'
import { hasStandingRules, standingRule } from '../abilities/creature/standing'
import { immunityTo, type Resistible } from '../abilities/creature/threats'
import { bodyOf, isInanimate } from '../bodies/body'
import { catalogueOf, type Fighter, type NamedEntry } from '../game'
import type { Condition } from '../state'
import type { ConditionEntry, HookName, Flag } from './entry'

export type ConditionId = IdsOf<'condition' | 'injury' | 'hazard'>

/** A condition or horde trait on one fighter: its catalogue `entry`, and its stored values in `self`. */
export interface ActiveCondition {
  entry: ConditionEntry
  self: Condition
  name: Text
}

/** Undefined for an id from a later version of Muster. Such a condition is shown but does nothing. */
export function lookUp(holder: Fighter, id: string | undefined): NamedEntry | undefined {
  return catalogueOf(holder).entries.get(id)
}

/** A fighter's conditions, Fatigue and horde traits. Called many times per attack, so it allocates as little as it can. */
export function activeOn(fighter: Fighter): readonly ActiveCondition[] {
  const { horde, fatigue } = fighter.state
  return fatigue > 0 || horde || hasConditions(fighter) ? listActive(fighter) : NONE
}

function listActive(fighter: Fighter): ActiveCondition[] {
  const { horde, fatigue } = fighter.state
  const { entries } = catalogueOf(fighter)
  const active: ActiveCondition[] = []
  const add = (self: Condition): void => {
    const known = entries.get(self.id)
    if (known) active.push({ entry: known.entry, name: known.name, self })
  }
  for (const condition of conditionsOf(fighter)) add(condition)
  if (fatigue > 0) add({ id: 'fatigued', until: untilCured() })
  for (const { id = '', rating } of horde?.traits ?? NONE) add({ id, value: rating, until: untilCured() })
  return active
}

/** The condition or ability that grants a flag. An ability has a `switch`. */
export interface FlagSource {
  entry: Pick<ConditionEntry, 'rule'>
  name: Text
  switch?: string
}

export function sourceOfFlag(fighter: Fighter, ...flags: Flag[]): FlagSource | undefined {
  return findFlag(fighter, flags)
}

function findFlag(fighter: Fighter, flags: Flag[]): FlagSource | undefined {
  for (const condition of activeOn(fighter)) {
    for (const flag of condition.entry.grants ?? NONE) if (flags.includes(flag)) return condition
  }
  return hasStandingRules(fighter) ? abilityGranting(fighter, flags) : undefined
}

function abilityGranting(fighter: Fighter, flags: Flag[]): FlagSource | undefined {
  const grantable = vocabularyOf(fighter).flags
  if (!flags.some((flag) => flag in grantable)) return undefined
  const active = standingRule(fighter, ({ op, what }) => op === 'grant' && flags.includes(what as Flag))
  if (!active) return undefined
  const { ability, owner } = active
  return {
    entry: { rule: ability.page ?? 'd100.actions' },
    name: ability.name,
    switch: switchOf(owner, ability),
  }
}

/** Suffocating, or in a vacuum with no air of its own. */
export function isAirless(fighter: Fighter): boolean {
  return activeOn(fighter).some(({ entry, self }) => entry.grants?.includes('airless') && !self.air)
}

export function has(fighter: Fighter, ...flags: Flag[]): boolean {
  return findFlag(fighter, flags) !== undefined
}

/** Like `has`, for a flag that changes what happens now: the card names the ability that grants it. */
export function invokes(fighter: Fighter, flag: Flag, ctx: Context): boolean {
  const source = sourceOfFlag(fighter, flag)
  if (source?.switch)
    ctx.cause(source.entry.rule, say('status.gains', { who: fighter.name, what: source.name }), source.switch)
  return source !== undefined
}

export function isImmune(fighter: Fighter, threat: Resistible): boolean {
  if (isInanimate(fighter)) return true
  return immunityTo(fighter, [threat]) !== undefined || steeledAgainst(fighter, threat) !== undefined
}

/** What makes it proof against Fear and Pinning, other than an ability: Frenzy, or a horde's trait. */
export function steeledAgainst(fighter: Fighter, threat: Resistible): FlagSource | undefined {
  return threat === 'fear' || threat === 'pinning' ? sourceOfFlag(fighter, 'fear-proof') : undefined
}

export function conditionOn(fighter: Fighter, id: ConditionId): Condition | undefined {
  return findCondition(fighter, (condition) => condition.id === id)
}

/**
 * The terms that a fighter's conditions and traits add to a sum. Of each group or repeated id, only the
 * lowest counts.
 */
export function termsFrom(
  fighter: Fighter,
  valueOf: (active: ActiveCondition) => number | false | undefined,
): Term[] {
  let worst: Map<string | ActiveCondition, Term> | undefined
  for (const active of activeOn(fighter)) {
    const value = valueOf(active)
    if (!value) continue
    const { entry, self, name } = active
    const group = entry.group ?? (entry.stacks ? active : self.id)
    worst ??= new Map()
    if (value < (worst.get(group)?.value ?? Infinity))
      worst.set(group, { label: name, value, rule: entry.rule })
  }
  return worst ? [...worst.values()] : []
}

export function trigger(event: HookName, holder: Fighter, ctx: Context): void {
  let seen: Map<string, number> | undefined
  for (const { entry, self } of activeOn(holder)) {
    if (!entry[event] || (event !== 'onDeath' && event !== 'onGain' && isOut(holder))) continue
    seen ??= new Map()
    const nth = (seen.get(self.id) ?? 0) + 1
    seen.set(self.id, nth)
    entry[event](holder, self, nth > 1 ? ctx.at(self.id, nth) : ctx.at(self.id))
  }
}

export function isOut(fighter: Fighter): boolean {
  return bodyOf(fighter).isDestroyed(fighter.state) || conditionOn(fighter, 'spared') !== undefined
}
