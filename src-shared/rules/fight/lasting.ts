import type { Text } from '../../locales/message'
import type { FighterOf } from './fighter'
import type { ActionOf } from './rule-set'
import type { Game } from './scene'

/** A number that a character carries from fight to fight. */
export interface Measure {
  text: Text
  value: number
  max?: number
  /** The value is worse than a fresh character's. */
  worn: boolean
}

/** An injury that stays until it is cured or its time runs out. */
export interface Injury<G extends Game> {
  text: Text
  since?: number
  cause?: Text
  /** A bionic can also end the injury. */
  replaceable: boolean
  cure: ActionOf<G>
}

/** Counts that rise as a fighter is harmed or shoots. Only the difference between two states means anything. */
export interface Score {
  /** 1 for its death, or a mob's members. */
  kills: number
  damage: number
  magnitude: number
  ammunition: number
}

/** How one game describes the state that outlasts a fight. */
export interface Lasting<G extends Game> {
  /** Returns the same measures in the same order, whatever the fighter's state. */
  measures(fighter: FighterOf<G>): Measure[]
  /** Its stat block as it is shown: without what it has lost for good, or what does not apply to it. */
  profile(fighter: FighterOf<G>): G['creature']
  injuries(fighter: FighterOf<G>): Injury<G>[]
  score(state: G['state']): Score
  /** A horde's or a mob's full strength. */
  groupSize(state: G['state']): number | undefined
  /** A foe's state with all harm removed. It keeps its horde or mob and the GM's settings. */
  unhurt(state: G['state'], creature: G['creature']): G['state']
}

/** A measure that counts down from `max`, such as Wounds. */
export function remainingMeasure(text: Text, value: number, max: number): Measure {
  return { text, value, max, worn: value < max }
}

/** A measure that counts up from 0, such as Fatigue. */
export function accumulatedMeasure(text: Text, value: number): Measure {
  return { text, value, worn: value > 0 }
}
