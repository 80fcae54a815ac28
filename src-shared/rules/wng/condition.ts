import type { IdsOf, Text } from '../../locales/message'
import type { Context } from '../fight/context'
import type { RuleKey, Tone } from '../fight/step'
import type { Strike } from './attack/strike'
import type { Cost } from './economy'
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
  cost: Cost
  /** Someone else can make it. */
  shared?: boolean
  /** It means dropping Prone first. */
  prone?: boolean
}

/** All that one condition, posture, injury or hazard does. */
export interface ConditionEntry extends Partial<
  Record<'onBegin' | 'onEnd' | 'onTurnStart' | 'onTurnEnd' | 'onRoundEnd', Hook>
> {
  rule: RuleKey
  /** Other names for it in bestiaries. */
  aliases?: string[]
  tone?: Tone
  /** To the end of its holder's next turn, or past the fight. Otherwise for the fight. */
  lasts?: 'round' | 'cure'
  /** It has a value, which a second one adds to or replaces. */
  valued?: 'stacks' | 'replaces'
  /** A second one stands beside the first. */
  apart?: boolean
  /** The GM can set it by hand, and a weapon can inflict it. */
  pickable?: boolean
  /** It does harm by itself as time passes. */
  ongoing?: boolean
  bars?: Cost
  prevents?: ConditionId[]
  /** It halves Speed. */
  slows?: boolean
  forbids?(pace: IdsOf<'wng.pace'>): boolean
  dn?(self: Condition, tags: TestTags): number | false | undefined
  defence?(self: Condition, strike: Strike): number
  cureTests?(self: Condition): CureTest[]
  /** Its holder's Wrath die showed a 1. */
  onComplication?: Hook
  comingUp?(holder: Fighter, self: Condition): Text
}
