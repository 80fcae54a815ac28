import { say, type IdsOf, type Text } from '../../../locales/message'
import { switchOf } from '../../abilities/in-force'
import { vocabularyOf } from '../../abilities/vocabulary'
import type { Context } from '../../fight/context'
import type { Term } from '../../fight/step'
import { conditionsOf, untilCured } from '../../fight/timer'
import { standingRule } from '../abilities/creature/standing'
import { immunityTo, type Threat } from '../abilities/creature/threats'
import { bodyOf } from '../bodies/body'
import { catalogueOf, type Catalogue, type Fighter, type NamedEntry } from '../game'
import type { Condition } from '../state'
import type { ConditionEntry, HookName, Flag } from './entry'

export type ConditionId = IdsOf<'condition' | 'injury' | 'hazard'>

const NONE: readonly ActiveCondition[] = []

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

function activate({ entries }: Catalogue, self: Condition): ActiveCondition[] {
  const known = entries.get(self.id)
  return known ? [{ entry: known.entry, name: known.name, self }] : []
}

/** A fighter's conditions, Fatigue and horde traits. Called many times per attack, so it allocates as little as it can. */
export function activeOn(fighter: Fighter): readonly ActiveCondition[] {
  const { horde, fatigue } = fighter.state
  const conditions = conditionsOf(fighter)
  if (conditions.length === 0 && fatigue === 0 && !horde?.traits.length) return NONE

  const catalogue = catalogueOf(fighter)
  const active: ActiveCondition[] = []
  for (const condition of conditions) active.push(...activate(catalogue, condition))
  if (fatigue > 0) active.push(...activate(catalogue, { id: 'fatigued', until: untilCured() }))
  for (const { id = '', rating } of horde?.traits ?? [])
    active.push(...activate(catalogue, { id, value: rating, until: untilCured() }))
  return active
}

/** The condition or ability that grants a flag. An ability has a `switch`. */
export interface FlagSource {
  entry: Pick<ConditionEntry, 'rule'>
  name: Text
  switch?: string
}

export function sourceOfFlag(fighter: Fighter, ...flags: Flag[]): FlagSource | undefined {
  const condition = activeOn(fighter).find(({ entry }) => entry.grants?.some((flag) => flags.includes(flag)))
  const grantable = vocabularyOf(fighter).flags
  if (condition || !flags.some((flag) => flag in grantable)) return condition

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
  return sourceOfFlag(fighter, ...flags) !== undefined
}

/** Like `has`, for a flag that changes what happens now: the card names the ability that grants it. */
export function invokes(fighter: Fighter, flag: Flag, ctx: Context): boolean {
  const source = sourceOfFlag(fighter, flag)
  if (source?.switch)
    ctx.cause(source.entry.rule, say('status.gains', { who: fighter.name, what: source.name }), source.switch)
  return source !== undefined
}

export function isImmune(fighter: Fighter, threat: Threat): boolean {
  return immunityTo(fighter, [threat]) !== undefined || steeledAgainst(fighter, threat) !== undefined
}

/** What makes it proof against Fear and Pinning, other than an ability: Frenzy, or a horde's trait. */
export function steeledAgainst(fighter: Fighter, threat: Threat): FlagSource | undefined {
  return threat === 'fear' || threat === 'pinning' ? sourceOfFlag(fighter, 'fear-proof') : undefined
}

export function conditionOn(fighter: Fighter, id: ConditionId): Condition | undefined {
  return conditionsOf(fighter).find((condition) => condition.id === id)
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
  const seen = new Map<string, number>()
  for (const { entry, self } of activeOn(holder)) {
    if (!entry[event] || (event !== 'onDeath' && event !== 'onGain' && isOut(holder))) continue
    const nth = (seen.get(self.id) ?? 0) + 1
    seen.set(self.id, nth)
    entry[event](holder, self, nth > 1 ? ctx.at(self.id, nth) : ctx.at(self.id))
  }
}

export function isOut(fighter: Fighter): boolean {
  return bodyOf(fighter).isDestroyed(fighter.state) || conditionOn(fighter, 'spared') !== undefined
}
