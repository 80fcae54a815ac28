import type { ManualEdit } from '../../fight/actions/manual-edit'
import type { BodyFrame } from '../../fight/body'
import type { Context } from '../../fight/context'
import type { RuleKey, Term } from '../../fight/step'
import type { Rules } from '../abilities/queries'
import type { Strike } from '../attack/strike'
import type { ConditionId } from '../condition'
import { catalogueOf, type Fighter, type Wng } from '../game'
import type { Harm } from '../harm'
import type { State } from '../state'
import type { Test } from '../test'
import type { Piercing } from './resilience'

/** All that differs between kinds of body. Attack code calls these, and never checks which kind it has. */
export interface Body extends BodyFrame<Wng> {
  /** It has no mind and no flesh: it takes no tests, dodges nothing, and neither rests nor heals. */
  isLifeless?: boolean

  // Where it is hit.
  /** Its own Defence, before size, cover and conditions. If left out, the stat block's. */
  defence?(target: Fighter): Term[]
  /** Asks for a called shot. If left out, it trades DN for ED. */
  callShot?(target: Fighter, ctx: Context): Pick<Strike, 'called' | 'part'>
  /** How many members are left: 1 for a single creature. */
  members(state: State): number
  /** How many members one hit strikes. `reach` holds the terms that add up to that number. */
  membersHit(victim: Fighter, reach: Term[], ctx: Context): number

  // What it soaks.
  /** What comes off damage, as negative terms. */
  soak(victim: Fighter, attack: Piercing): Term[]

  // What it suffers.
  /** What is left of the harm after Determination. */
  resist(victim: Fighter, harm: Harm, ctx: Context): Harm
  suffer(victim: Fighter, harm: Harm, ctx: Context): void
  die(victim: Fighter, rule: RuleKey, ctx: Context): void
  /** Whether a critical from this attack is rolled on the table for this body. */
  takesCritical(strike: Strike): boolean
  /** Called for a critical that was not rolled on the table, if its hit killed no member. */
  onUnrolledCritical?(victim: Fighter, ctx: Context): void
  /** What a critical that is not rolled on the table adds to a hit's damage. `rules` are the attacker's. */
  criticalDamage?(victim: Fighter, strike: Strike, rules: Rules, ctx: Context): Term[]
  /** The only conditions that others can give it. If left out, it takes them all. */
  conditions?: readonly ConditionId[]
  /** Whether the injuries and conditions that come with a wound apply to this body. */
  keepsInjuries: boolean
  heal(patient: Fighter, amounts: Record<'wounds' | 'shock' | 'members', number>, ctx: Context): void
  /** Brings it back with so many Wounds left and, if given, so much Shock. */
  revive(patient: Fighter, wounds: number, shock: number | undefined): void
  onRoundEnd?(each: Fighter, ctx: Context): void
  /** Called when someone aboard has a complication. True if that has settled it. */
  onComplicationAboard?(vehicle: Fighter, tester: Fighter, test: Test, ctx: Context): boolean

  // What the GM sets by hand.
  adjustGauge(subject: Fighter, edit: ManualEdit<Wng>): void

  // How it attacks.
  extraDice?(attacker: Fighter): Term[]
}

export function bodyOf(fighter: Fighter): Body {
  return catalogueOf(fighter).bodyOf(fighter.state)
}

export function isGroup(fighter: Fighter): boolean {
  return bodyOf(fighter).isGroup
}

export function isAlive(fighter: Fighter): boolean {
  return !bodyOf(fighter).isLifeless
}

export function isOut(fighter: Fighter): boolean {
  return bodyOf(fighter).isDestroyed(fighter.state)
}
