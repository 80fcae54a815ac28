import { isKeyOf } from '../../../lists'
import { say, type IdsOf, type Text } from '../../../locales/message'
import type { Context } from '../../fight/context'
import type { Term } from '../../fight/step'
import { conditionsOf, untilCured } from '../../fight/timer'
import { memo } from '../../memo'
import type { Creature, Feature } from '../creature'
import type { Fighter } from '../game'
import { HORDE_TRAITS } from '../catalogue/horde-traits'
import type { Condition } from '../state'
import { CONDITIONS } from '../catalogue/conditions'
import type { Entry, EventName, Flag } from './entry'
import { HAZARDS } from '../catalogue/hazards'
import { INJURIES } from '../catalogue/injuries'
import { TRAITS } from '../catalogue/traits'

export type ConditionId = IdsOf<'condition' | 'injury' | 'hazard'>

/** An entry as one fighter has it. */
export interface Active {
  entry: Entry
  self: Condition
  name: Text
}

type Known = Pick<Active, 'entry' | 'name'>

/** Filled as it is asked, since the tables import this file. */
const KNOWN = new Map<string | undefined, Known | undefined>()

/** Undefined for an id from a later version, which is then shown but does nothing. */
export function lookUp(id: string | undefined): Known | undefined {
  if (id !== undefined && !KNOWN.has(id)) KNOWN.set(id, search(id))
  return KNOWN.get(id)
}

function search(id: string): Known | undefined {
  if (isKeyOf(CONDITIONS, id)) return { entry: CONDITIONS[id], name: say(`condition.${id}`) }
  if (isKeyOf(INJURIES, id)) return { entry: INJURIES[id], name: say(`injury.${id}`) }
  if (isKeyOf(HAZARDS, id)) return { entry: HAZARDS[id], name: say(`hazard.${id}`) }
  if (isKeyOf(TRAITS, id)) return { entry: TRAITS[id], name: say(`trait.${id}`) }
  if (isKeyOf(HORDE_TRAITS, id)) return { entry: HORDE_TRAITS[id], name: say(`horde-trait.${id}`) }
  return undefined
}

export function activate(self: Condition): Active[] {
  const known = lookUp(self.id)
  return known ? [{ entry: known.entry, name: known.name, self }] : []
}

/** The talents and traits that count in its present form. */
export function featuresOf({ creature, state }: Fighter): Feature[] {
  return [...writtenFeatures(creature, state.horde !== null), ...(state.horde?.traits ?? [])]
}

function writtenFeatures({ talents, traits }: Creature, horde: boolean): Feature[] {
  return [...talents, ...traits].filter(
    ({ id, hordeOnly }) => !isKeyOf(HORDE_TRAITS, id) && (horde || !hordeOnly),
  )
}

function activateFeature({ id, rating }: Feature): Active[] {
  return id ? activate({ id, value: rating, until: untilCured() }) : []
}

const activeAsWritten = memo((creature: Creature) => ({
  alone: writtenFeatures(creature, false).flatMap(activateFeature),
  horde: writtenFeatures(creature, true).flatMap(activateFeature),
}))

/** Nearly every rule asks this, many times an attack, so it builds as little as it can. */
export function activeOn(fighter: Fighter): readonly Active[] {
  const { horde, fatigue } = fighter.state
  const written = horde ? activeAsWritten(fighter.creature).horde : activeAsWritten(fighter.creature).alone
  const conditions = conditionsOf(fighter)
  if (conditions.length === 0 && fatigue === 0 && !horde?.traits.length) return written

  const active: Active[] = []
  for (const condition of conditions) active.push(...activate(condition))
  if (fatigue > 0) active.push(...activate({ id: 'fatigued', until: untilCured() }))
  active.push(...written)
  for (const trait of horde?.traits ?? []) active.push(...activateFeature(trait))
  return active
}

export function grantor(fighter: Fighter, ...flags: Flag[]): Active | undefined {
  return activeOn(fighter).find(({ entry }) => entry.grants?.some((flag) => flags.includes(flag)))
}

/** Suffocating, or in a vacuum with no air of its own. */
export function isAirless(fighter: Fighter): boolean {
  return activeOn(fighter).some(({ entry, self }) => entry.grants?.includes('airless') && !self.air)
}

export function has(fighter: Fighter, ...flags: Flag[]): boolean {
  return grantor(fighter, ...flags) !== undefined
}

export function conditionOn(fighter: Fighter, id: ConditionId): Condition | undefined {
  return conditionsOf(fighter).find((condition) => condition.id === id)
}

/** What each of a fighter's entries adds to one sum. */
export function termsFrom(fighter: Fighter, valueOf: (active: Active) => number | false | undefined): Term[] {
  let worst: Map<string | Active, Term> | undefined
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

export function trigger(event: EventName, holder: Fighter, ctx: Context): void {
  const seen = new Map<string, number>()
  for (const { entry, self } of activeOn(holder)) {
    if (!entry[event] || (event !== 'onDeath' && isOut(holder))) continue
    const nth = (seen.get(self.id) ?? 0) + 1
    seen.set(self.id, nth)
    entry[event](holder, self, nth > 1 ? ctx.at(self.id, nth) : ctx.at(self.id))
  }
}

export function isOut(fighter: Fighter): boolean {
  const { dead, horde } = fighter.state
  return dead || horde?.magnitude === 0 || conditionOn(fighter, 'spared') !== undefined
}
