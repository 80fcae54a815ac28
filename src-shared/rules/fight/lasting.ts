import type { Text } from '../../locales/message'
import type { Participant } from './participant'
import type { ActionOf } from './rule-set'
import type { Game } from './scene'

/** A number that a character carries from fight to fight. */
export interface Measure {
  text: Text
  value: number
  max?: number
  /** It is worse than a fresh character's. */
  worn: boolean
}

/** Harm that a cure ends, if time does not. */
export interface Injury<G extends Game> {
  text: Text
  since?: number
  cause?: Text
  /** A bionic can end it too. */
  replaceable: boolean
  cure: ActionOf<G>
}

/** One game's account of what outlasts a fight. */
export interface Lasting<G extends Game> {
  /** The same ones, in the same order, whatever the figure's state. */
  measures(figure: Participant<G>): Measure[]
  injuries(figure: Participant<G>): Injury<G>[]
  /** A horde's or a mob's full strength. */
  groupSize(state: G['state']): number | undefined
  /** A nameless foe as it was before any fight: still the same horde or mob, with the GM's settings. */
  unhurt(state: G['state'], creature: G['creature']): G['state']
}

/** What is used up. */
export function remainingMeasure(text: Text, value: number, max: number): Measure {
  return { text, value, max, worn: value < max }
}

/** What piles up. */
export function accumulatedMeasure(text: Text, value: number): Measure {
  return { text, value, worn: value > 0 }
}
