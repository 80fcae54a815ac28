import type { IdsOf, Text } from '../../../locales/message'
import type { Context } from '../../fight/context'
import type { RuleKey, Tone } from '../../fight/step'
import type { Resistible } from '../abilities/creature/threats'
import type { Strike } from '../attack/strike'
import type { Characteristic } from '../creature'
import type { Fighter } from '../game'
import type { Condition } from '../state'
import type { Test } from '../test'

/** A fact that a condition or trait grants, and that rules check with `has`. */
export type Flag =
  | 'airless'
  | 'ambidextrous'
  | 'berserk'
  | 'braced'
  | 'die-hard'
  | 'disciplined'
  | 'disengaged'
  | 'fear-proof'
  | 'fearless'
  | 'fury'
  | 'half-action'
  | 'half-move'
  | 'heals-daily'
  | 'heals-lightly'
  | 'held-in-melee'
  | 'helpless'
  | 'keeps-nerve'
  | 'lands-deftly'
  | 'lightning-attack'
  | 'long-winded'
  | 'may-disarm'
  | 'may-frenzy'
  | 'no-actions'
  | 'no-dodge'
  | 'no-parry'
  | 'no-reactions'
  | 'no-run'
  | 'no-shield'
  | 'no-turn'
  | 'one-handed'
  | 'out-cold'
  | 'quick-draw'
  | 'quick-reload'
  | 'quick-stand'
  | 'slow-to-stand'
  | 'snared'
  | 'sprints'
  | 'stun-proof'
  | 'swift-attack'
  | 'tireless'
  | 'true-grit'
  | 'wielder-melee'
  | 'wielder-ranged'

/** Bars a Dodge that a rule or the GM calls for. Not one against an attack, where `evade` has already warned. */
export const barsDodge: ConditionEntry['bars'] = ({ skill, rule }) =>
  skill?.id === 'dodge' && rule !== 'd100.evasion'

type Hook = (holder: Fighter, self: Condition, ctx: Context) => void
/** `onGain` runs when its holder has gained any condition. */
export type HookName = 'onGain' | 'onTurnStart' | 'onTurnEnd' | 'onAnyTurnEnd' | 'onRoundEnd' | 'onDeath'

/** The catalogue entry of a condition, injury, hazard or horde trait. A trait's rating is `self.value`. */
export interface ConditionEntry extends Partial<Record<HookName, Hook>> {
  rule: RuleKey
  /** Other names that importers recognise. */
  aliases?: string[]
  /** The name comes with a rating, as in Fear (2). */
  rated?: boolean
  tone?: Tone
  /** Listed among the conditions that the GM can set by hand. */
  pickable?: boolean
  /** Gaining it again adds another copy, rather than extending the first. */
  stacks?: boolean
  /** Does harm as time passes, as burning does. */
  ongoing?: boolean
  /** Only the worst modifier of a group counts. */
  group?: string
  grants?: Flag[]
  /** A fighter with this flag is immune. */
  resistedBy?: Flag
  /** So is one who is immune to this. */
  threat?: Resistible
  /** A vehicle can have only the conditions that are marked so. */
  suitsVehicle?: boolean
  /** Damage that a repair ends. */
  repairable?: boolean

  describe?(self: Condition, holder: Fighter): Text
  /** Its description says how long is left, so its timer is not shown. */
  countsDown?: boolean
  comingUp?(holder: Fighter, self: Condition): Text | undefined
  /** What a click on that notice has the holder do. */
  leadsTo?: IdsOf<'manoeuvre'>

  characteristic?(key: Characteristic, value: number, self: Condition): number
  /** The most metres that any move may cover, given its Half Move. */
  farthest?(self: Condition, half: number): number
  modifyTest?(test: Test, self: Condition, holder: Fighter): number | false
  /** Returns true if the holder cannot make this test. */
  bars?(test: Test, self: Condition, holder: Fighter): boolean
  /** The modifier to hit its holder. */
  modifyIncoming?(strike: Strike, self: Condition): number | false
  /** The modifier to a test by one who is aboard its holder. */
  modifyAboard?(test: Test, self: Condition, occupant: Fighter): number | false
  extraDamage?(strike: Strike): number
  extraDice?(strike: Strike): number
  extraAttacks?(kind: 'melee' | 'ranged', holder: Fighter): number
  /** Magnitude that an attack fails to remove. */
  magnitudeSaved?(strike: Strike): number
  /** Returns true to roll a failed test again. */
  reroll?(test: Test, holder: Fighter, ctx: Context): boolean
  /** What a horde gets in place of panicking. */
  inPlaceOfPanic?(holder: Fighter, ctx: Context): void

  /** Runs when the holder spends an action, which is named as in `spend`, or a Reaction. */
  onAction?(holder: Fighter, self: Condition, action: { name: string; halves: number }, ctx: Context): void
  /** Runs when the vehicle's weapon that it names is fired. */
  onFired?: Hook
  onBegin?: Hook
  /** Runs after `onEnd`, if the timer ran out. */
  onExpire?: Hook
  /** Runs when the condition ends, by its timer or a cure. */
  onEnd?: Hook
  /** Runs after `onBegin`, and after `onEnd`. */
  afterChange?(holder: Fighter, ctx: Context): void
}
