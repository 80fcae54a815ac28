import { isKeyOf } from '../../lists'
import type { IdsOf } from '../../locales/message'
import type { FighterOf } from '../fight/fighter'
import type { Encounter, Game } from '../fight/scene'
import type { Ability, ActiveRule } from './ability'
import { numberOf } from './amount'
import type { Uses } from './schema'

export type Period = IdsOf<'ability-per'>

/** The number of the present period. Uses from any other no longer count. */
export const PERIODS: Record<Period, (encounter: Encounter | undefined) => number> = {
  turn: (encounter) => encounter?.turn ?? 0,
  round: (encounter) => encounter?.round ?? 0,
  fight: () => 0,
  session: () => 0,
}

interface Counter {
  /** Uses in a game session outlast the fight. Outside a fight, nothing else is counted. */
  holder: { uses?: Uses } | null
  key: string
  period: number
}

/** An ability's rules share one counter for each kind of period. */
function counterOf<G extends Game>({ ability, rule, owner }: ActiveRule<G>): Counter | undefined {
  const per = rule.limit?.per
  if (!isKeyOf(PERIODS, per)) return undefined
  const period = PERIODS[per](owner.situation.scene.fight?.encounter)
  return { holder: per === 'session' ? owner.state : owner.combatant, key: `${per}/${ability.key}`, period }
}

function timesUsed({ holder, key, period }: Counter): number {
  const used = holder?.uses?.[key]
  return used?.period === period ? used.times : 0
}

/** Infinity for a rule with no limit. */
export function usesLeft<G extends Game>(active: ActiveRule<G>): number {
  const { limit } = active.rule
  const counter = limit && counterOf(active)
  return limit && counter ? Math.max(0, numberOf(limit.uses, active) - timesUsed(counter)) : Infinity
}

export function countUse<G extends Game>(active: ActiveRule<G>): void {
  const counter = counterOf(active)
  if (counter) setTimesUsed(counter, timesUsed(counter) + 1)
}

function setTimesUsed({ holder, key, period }: Counter, times: number): void {
  if (holder) holder.uses = { ...holder.uses, [key]: { period, times } }
}

export interface UsesLeft {
  per: Period
  left: number
  max: number
  set(left: number): void
}

/** An ability's counters, for the GM to read and correct. */
export function countersOf<G extends Game>(owner: FighterOf<G>, ability: Ability): UsesLeft[] {
  const counters = new Map<Period, UsesLeft>()
  for (const [index, rule] of ability.rules.entries()) {
    const active = { ability, rule, index, owner, moment: { self: owner } }
    const counter = counterOf(active)
    if (!counter?.holder || !rule.limit) continue
    const [per, max] = [rule.limit.per as Period, numberOf(rule.limit.uses, active)]
    counters.set(per, { per, max, left: usesLeft(active), set: (left) => setTimesUsed(counter, max - left) })
  }
  return [...counters.values()]
}

export function renewSessionUses<G extends Game>({ state }: FighterOf<G>): void {
  if (state.uses) delete state.uses
}
