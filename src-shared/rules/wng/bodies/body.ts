import type { ManualEdit } from '../../fight/actions/manual-edit'
import type { BodyFrame } from '../../fight/body'
import type { Context } from '../../fight/context'
import type { RuleKey, Term } from '../../fight/step'
import type { Strike } from '../attack/strike'
import { catalogueOf, type Fighter, type Wng } from '../game'
import type { Harm } from '../harm'
import type { State } from '../state'
import type { Piercing } from './resilience'

/** All that differs between kinds of body. Attack code calls these, and never checks which kind it has. */
export interface Body extends BodyFrame<Wng> {
  // Where it is hit.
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
  /** Whether the injuries and conditions that come with a wound apply to this body. */
  keepsInjuries: boolean
  heal(patient: Fighter, amounts: Record<'wounds' | 'shock' | 'members', number>, ctx: Context): void
  /** Brings it back with so many Wounds left and, if given, so much Shock. */
  revive(patient: Fighter, wounds: number, shock: number | undefined): void

  // What the GM sets by hand.
  adjustGauge(subject: Fighter, edit: ManualEdit<Wng>): void

  // How it attacks.
  extraDice?(attacker: Fighter): Term[]
}

export function bodyOf(fighterById: Fighter): Body {
  return catalogueOf(fighterById).bodyOf(fighterById.state)
}

export function isGroup(fighterById: Fighter): boolean {
  return bodyOf(fighterById).isGroup
}

export function isOut(fighterById: Fighter): boolean {
  return bodyOf(fighterById).isDestroyed(fighterById.state)
}
