import type { ManualEdit } from '../../fight/actions/manual-edit'
import type { BodyFrame } from '../../fight/body'
import type { Context } from '../../fight/context'
import type { RuleKey, Term } from '../../fight/step'
import type { Strike } from '../attack/strike'
import { catalogueOf, type Fighter, type Wng } from '../game'
import type { Harm, Piercing } from '../harm'
import type { State } from '../state'

/** All that differs between one kind of body and another. The attack code asks here, and never which kind it is. */
export interface Body extends BodyFrame<Wng> {
  // Where it is hit.
  /** How many stand. */
  members(state: State): number
  /** How many of them one hit strikes, given what blastBonus it. */
  membersHit(victim: Fighter, reach: Term[], ctx: Context): number

  // What it soaks.
  /** What comes off damage, as negative terms. */
  soak(victim: Fighter, attack: Piercing): Term[]

  // What it suffers.
  /** Returns the Wounds dealt. */
  suffer(victim: Fighter, harm: Harm, ctx: Context): number
  die(victim: Fighter, rule: RuleKey, ctx: Context): void
  /** Whether this attack's critical is rolled on the table against it. */
  takesCritical(strike: Strike): boolean
  /** A critical that was not rolled against it, and whose hit killed nobody. */
  onUnrolledCritical?(victim: Fighter, ctx: Context): void
  /** The injuries and conditions that come with a wound stay on it. */
  keepsInjuries: boolean
  heal(patient: Fighter, amounts: Record<'wounds' | 'shock' | 'members', number>, ctx: Context): void

  // What the GM sets by hand.
  adjustGauge(subject: Fighter, edit: ManualEdit<Wng>): void

  // How it attacks.
  extraDice?(attacker: Fighter): Term[]
}

export function bodyOf(participant: Fighter): Body {
  return catalogueOf(participant).bodyOf(participant.state)
}

export function isGroup(participant: Fighter): boolean {
  return bodyOf(participant).isGroup
}

export function isOut(participant: Fighter): boolean {
  return bodyOf(participant).isDestroyed(participant.state)
}
