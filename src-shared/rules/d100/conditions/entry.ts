import type { Text } from '../../../locales/message'
import type { Context } from '../../fight/context'
import type { RuleKey, Tone } from '../../fight/step'
import type { Strike } from '../attack/strike'
import type { Characteristic } from '../creature'
import type { Fighter } from '../game'
import type { Condition } from '../state'
import type { Test } from '../test'

/** A plain fact about a fighter that rules elsewhere ask for. */
export type Flag =
  | 'airless'
  | 'ambidextrous'
  | 'braced'
  | 'disciplined'
  | 'disengaged'
  | 'fear-proof'
  | 'fearless'
  | 'half-action'
  | 'half-move'
  | 'held-in-melee'
  | 'helpless'
  | 'lightning-attack'
  | 'no-actions'
  | 'no-dodge'
  | 'no-parry'
  | 'no-run'
  | 'no-shield'
  | 'one-handed'
  | 'out-cold'
  | 'slow-to-stand'
  | 'snared'
  | 'stun-proof'
  | 'swift-attack'
  | 'tireless'
  | 'true-grit'
  | 'wielder-melee'
  | 'wielder-ranged'

/** For a Dodge that a rule or the GM calls for. Against an attack, the choice of evasion has warned already. */
export const barsDodge: ConditionEntry['bars'] = ({ skill, rule }) =>
  skill?.id === 'dodge' && rule !== 'd100.evasion'

/** The same whether it is a trait, a condition or the loss of both eyes. */
export const BLINDNESS: Pick<ConditionEntry, 'group' | 'bars' | 'modifyTest'> = {
  group: 'blind',
  bars: ({ characteristic, tags }) => characteristic === 'bs' || tags.includes('sight'),
  modifyTest: ({ characteristic }) => characteristic === 'ws' && -30,
}

type Hook = (holder: Fighter, self: Condition, ctx: Context) => void
export type HookName = 'onTurnStart' | 'onTurnEnd' | 'onAnyTurnEnd' | 'onRoundEnd' | 'onDeath'

/** All that one condition, injury, hazard, trait or talent does. A trait's rating is `self.value`. */
export interface ConditionEntry extends Partial<Record<HookName, Hook>> {
  rule: RuleKey
  /** Other names for it in bestiaries. */
  aliases?: string[]
  /** It is written with a number, as in Fear (2). */
  rated?: boolean
  tone?: Tone
  /** The GM can set it by hand. */
  pickable?: boolean
  /** A second one adds to the first, rather than prolonging it. */
  stacks?: boolean
  /** It does harm by itself as time passes. */
  ongoing?: boolean
  /** Only the worst modifier of a group counts. */
  group?: string
  grants?: Flag[]
  /** This flag keeps it off. */
  resistedBy?: Flag

  describe?(self: Condition, holder: Fighter): Text
  comingUp?(holder: Fighter, self: Condition): Text | undefined

  characteristic?(key: Characteristic, value: number, self: Condition): number
  modifyTest?(test: Test, self: Condition, holder: Fighter): number | false
  /** The test cannot be made. */
  bars?(test: Test, self: Condition, holder: Fighter): boolean
  /** The modifier to hit its holder. */
  modifyIncoming?(strike: Strike): number | false
  extraSoak?(self: Condition, toughnessBonus: number): number
  extraDamage?(strike: Strike): number
  extraDice?(strike: Strike): number
  extraAttacks?(kind: 'melee' | 'ranged', holder: Fighter): number
  /** Magnitude that an attack fails to remove. */
  magnitudeSaved?(strike: Strike): number
  /** Returns true to roll a failed test again. */
  reroll?(test: Test, holder: Fighter, ctx: Context): boolean
  /** What a horde gets in place of panicking. */
  inPlaceOfPanic?(holder: Fighter, ctx: Context): void

  onBegin?: Hook
  /** Its timer ran out. */
  onExpire?: Hook
  /** It ended, by its timer or a cure. */
  onEnd?: Hook
  /** Runs last, whether it began or ended. */
  afterChange?(holder: Fighter, ctx: Context): void
}
