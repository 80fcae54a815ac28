import { NONE } from '../../lists'
import { say, type Text } from '../../locales/message'
import { isActing, type FighterOf } from './fighter'
import { now, roundInPlay, SECONDS, type Game, type Situation } from './scene'
import type { Timer } from './timer-schema'

export type { Timer } from './timer-schema'

export type ConditionOf<G extends Game> = G['state']['conditions'][number]

export const untilCured = (): Timer => ({ ends: 'cure' })
export const untilFightEnds = (): Timer => ({ ends: 'fight-end' })

export function forSeconds<G extends Game>({ situation }: FighterOf<G>, seconds: number): Timer {
  return { ends: 'time', at: now(situation.scene) + seconds }
}

/** To the end of the holder's nth turn from now. */
export function forTurns<G extends Game>(holder: FighterOf<G>, turns: number): Timer {
  if (!holder.combatant) return forSeconds(holder, turns * SECONDS.round)
  return { ends: 'turn-end', of: holder.id, turns }
}

export function untilNextTurn<G extends Game>(holder: FighterOf<G>): Timer {
  if (!holder.combatant) return forSeconds(holder, SECONDS.round)
  return { ends: 'turn-start', of: holder.id, turns: 1 }
}

/** To the end of this round, or of the round `later` rounds from now. */
export function untilRoundEnds<G extends Game>(holder: FighterOf<G>, later = 0): Timer {
  if (!holder.situation.scene.fight) return forSeconds(holder, (later + 1) * SECONDS.round)
  return { ends: 'round-end', round: roundInPlay(holder.situation) + later }
}

export function secondsLeft<G extends Game>(holder: FighterOf<G>, timer: Timer): number {
  switch (timer.ends) {
    case 'turn-start':
      return timer.turns * SECONDS.round
    case 'turn-end':
      return (timer.turns + Number(timer.of === holder.id && isActing(holder))) * SECONDS.round
    case 'round-end':
      return (timer.round - roundInPlay(holder.situation) + 1) * SECONDS.round
    case 'time':
      return Math.max(0, timer.at - now(holder.situation.scene))
    case 'fight-end':
    case 'cure':
      return Infinity
  }
}

export function endsWithFight({ ends }: Timer): boolean {
  return ends !== 'time' && ends !== 'cure'
}

/** Whether the clock has passed `timer`. Outside a fight, a `fight-end` timer is always past. */
export function isPast<G extends Game>({ scene }: Situation<G>, timer: Timer): boolean {
  return timer.ends === 'time' ? timer.at <= now(scene) : timer.ends === 'fight-end' && !scene.fight
}

/** Whether `timer` ends after `other`. The rest of a fight counts as just under an hour. */
export function outlasts<G extends Game>(holder: FighterOf<G>, timer: Timer, other: Timer): boolean {
  const seconds = (each: Timer): number =>
    each.ends === 'fight-end' ? SECONDS.hour - SECONDS.round : secondsLeft(holder, each)
  return seconds(timer) > seconds(other)
}

const UNITS = ['day', 'hour', 'minute'] as const
const FINER = { day: 'hour', hour: 'minute' } as const

/**
 * Words a duration. Days and hours keep their remainder, since healing counts it. Only whole weeks are shown
 * as weeks.
 */
export function sayDuration(seconds: number): Text {
  if (seconds > 0 && seconds % SECONDS.week === 0) return say('duration.week', { n: seconds / SECONDS.week })
  const unit = UNITS.find((name) => seconds >= 2 * SECONDS[name] || seconds === SECONDS[name]) ?? 'round'
  if (unit === 'round' || unit === 'minute')
    return say(`duration.${unit}`, { n: Math.ceil(seconds / SECONDS[unit]) })

  const finer = FINER[unit]
  const rounded = Math.ceil(seconds / SECONDS[finer]) * SECONDS[finer]
  const whole = say(`duration.${unit}`, { n: Math.floor(rounded / SECONDS[unit]) })
  const n = (rounded % SECONDS[unit]) / SECONDS[finer]
  return n === 0 ? whole : say('time.and', { whole, rest: say(`duration.${finer}`, { n }) })
}

/** A condition's name, with the time left if that is finite. */
export function withTime<G extends Game>(holder: FighterOf<G>, what: Text, timer: Timer): Text {
  const seconds = secondsLeft(holder, timer)
  if (seconds === Infinity) return what
  return say('status.timed', { what, time: seconds > 0 ? sayDuration(seconds) : say('duration.ending') })
}

export function hasConditions<G extends Game>({ state, combatant }: FighterOf<G>): boolean {
  return state.conditions.length > 0 || (combatant !== null && combatant.stance.conditions.length > 0)
}

/** The first condition that matches, found without building a list. */
export function findCondition<G extends Game>(
  holder: FighterOf<G>,
  matches: (condition: ConditionOf<G>) => boolean,
): ConditionOf<G> | undefined {
  if (!hasConditions(holder)) return undefined
  return holder.state.conditions.find(matches) ?? holder.combatant?.stance.conditions.find(matches)
}

/** A list of its own, so that a condition may end while it is being walked. */
export function conditionsOf<G extends Game>(holder: FighterOf<G>): readonly ConditionOf<G>[] {
  // A fast path: most fighters have no conditions, and the rules ask at every step.
  if (!hasConditions(holder)) return NONE
  return [...holder.state.conditions, ...(holder.combatant?.stance.conditions ?? NONE)]
}

/** A condition that ends with the fight is stored in the stance, so that it never shows in another fight. */
export function addCondition<G extends Game>(holder: FighterOf<G>, condition: ConditionOf<G>): void {
  const owner = endsWithFight(condition.until) && holder.combatant ? holder.combatant.stance : holder.state
  owner.conditions.push(condition)
}

export function removeCondition<G extends Game>(holder: FighterOf<G>, condition: ConditionOf<G>): boolean {
  return [holder.state.conditions, holder.combatant?.stance.conditions ?? []].some((list) => {
    const index = list.indexOf(condition)
    return index >= 0 && list.splice(index, 1).length > 0
  })
}

/** Removes every condition with this id, without running hooks or logging. */
export function dropCondition<G extends Game>(holder: FighterOf<G>, id: string): void {
  for (const condition of conditionsOf(holder)) {
    if (condition.id === id) removeCondition(holder, condition)
  }
}
