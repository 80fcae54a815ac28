import type { IdsOf, Text } from '../../locales/message'
import type { Context } from '../fight/context'
import type { RuleKey, Tone } from '../fight/step'
import type { Strike } from './attack/strike'
import type { ActionCost } from './economy'
import type { Fighter } from './game'
import type { Condition } from './state'
import type { TestTags } from './test'
import type { Tested } from './values'

export type ConditionId = IdsOf<'wng.condition'>

type Hook = (holder: Fighter, self: Condition, ctx: Context) => void

/** A test that ends a condition. */
export interface CureTest {
  tested: Tested
  dn: number
  cost: ActionCost
  /** Anyone can make the test, not only the holder. */
  shared?: boolean
  /** The tester must drop Prone first. */
  prone?: boolean
}

/** The catalogue entry of a condition, posture, injury or hazard. */
export interface ConditionEntry extends Partial<
  Record<'onBegin' | 'onEnd' | 'onTurnStart' | 'onTurnEnd' | 'onRoundEnd', Hook>
> {
  rule: RuleKey
  /** Other names that importers recognise. */
  aliases?: string[]
  tone?: Tone
  /** The default duration: to the end of the holder's next turn, or until cured. If left out, for the fight. */
  lasts?: 'round' | 'cure'
  /** The condition has a value, which gaining it again adds to or replaces. */
  valued?: 'stacks' | 'replaces'
  /** Gaining it again adds a separate copy. */
  apart?: boolean
  /** The GM can set it by hand, and a weapon can inflict it. */
  pickable?: boolean
  /** Does harm as time passes, as burning does. */
  ongoing?: boolean
  bars?: ActionCost
  prevents?: ConditionId[]
  /** Halves Speed. */
  slows?: boolean
  forbids?(pace: IdsOf<'wng.pace'>): boolean
  dn?(self: Condition, tags: TestTags): number | false | undefined
  defence?(self: Condition, strike: Strike): number
  cureTests?(self: Condition): CureTest[]
  /** Runs when the holder's Wrath die shows a 1. */
  onComplication?: Hook
  /** Runs once for all conditions of this kind, when the holder has taken so many Wounds and Shock. */
  onHarm?(holder: Fighter, points: number, ctx: Context): void
  comingUp?(holder: Fighter, self: Condition): Text
}
