import { say, type Text } from '../../../locales/message'
import type { ManualEdit } from '../../fight/actions/manual-edit'
import type { BodyFrame } from '../../fight/body'
import type { Context } from '../../fight/context'
import type { RuleKey, Term } from '../../fight/step'
import type { Facing } from '../../vehicles/schema'
import type { Strike } from '../attack/strike'
import type { Location, Weapon } from '../creature'
import { catalogueOf, type D100, type Fighter } from '../game'
import type { State } from '../state'
import type { NetDamage } from '../wounds/harm'

/** The hits of one attack that were not evaded. */
export interface Hits {
  count: number
  degrees: number
  first: Location
  /** The number of the hit whose lowest die counts as the degrees. */
  raised?: number
}

/** Why the rules would not allow something. */
export interface Prohibition {
  rule: RuleKey
  text: Text
}

/** All that differs between kinds of body. Attack code calls these, and never checks which kind it has. */
export interface Body extends BodyFrame<D100> {
  // Where it is hit.
  /** The body has a head and limbs, so Called Shots, damage types, injuries and first aid apply. */
  hasLocations: boolean
  /** It is a thing: it never acts or tests, and nothing that works on flesh or a mind works on it. */
  isInanimate?: boolean
  /** Asks which side and part of it an attack is aimed at. */
  declare?(strike: Strike, ctx: Context): Pick<Strike, 'facing' | 'calledPart'>
  /** The same, for damage that the GM types in. */
  chooseStruck?(victim: Fighter, ctx: Context): Pick<NetDamage, 'facing' | 'part'>
  canBeHit(target: Fighter): boolean
  /** What the target's size adds to the attack test. */
  sizeTerms(strike: Strike): Term[]
  /** The hits that a passed test scores on this body, given those of the attack mode. */
  scoredHits(strike: Strike, byMode: Term, degrees: number): Term
  extraHits?(strike: Strike, hits: number, ctx: Context): Term[]
  /** A cone hits this body with no Agility test. */
  cannotAvoid?(strike: Strike): boolean
  cannotEvade?: Prohibition
  /** Offers its evasion, and returns how many hits that cancels. `scored` are the attack's degrees. */
  evade(strike: Strike, hits: number, scored: number, ctx: Context): number
  landHits(strike: Strike, hits: Hits, ctx: Context): void

  // What it soaks.
  armourAt(target: Fighter, location: Location, facing?: Facing): number
  isCovered(hidden: readonly Location[], location: Location): boolean
  /** What comes off damage after armour, as negative terms. */
  toughness(target: Fighter): Term[]

  // What it suffers.
  /** Applies one hit's damage, after soak. Only `takeDamage` calls it. */
  suffer(victim: Fighter, netDamage: NetDamage, ctx: Context): void
  suffocate(victim: Fighter, amount: number, rule: RuleKey, ctx: Context): void
  /** Called when a psychic power that deals no damage succeeds against this body. */
  onPower?(strike: Strike, degrees: number, ctx: Context): void
  suffersFury: boolean
  cannotBurn?: Prohibition
  /** Sets it on fire, if it does not burn as a creature does. */
  ignite?(holder: Fighter, ctx: Context): void
  onDestroyed?(victim: Fighter, ctx: Context): void
  pinning: { rule: RuleKey; terms?(tester: Fighter): Term[] }
  heal(patient: Fighter, amount: number, ctx: Context): void

  // What the GM sets by hand.
  adjustGauge(subject: Fighter, edit: ManualEdit<D100>): void
  marks(state: State): { name: 'mortal' | 'suddenDeath' | 'dead' | 'fury'; rule?: RuleKey }[]

  // How it attacks.
  attack(attacker: Fighter, target: Fighter, weapon: Weapon, ctx: Context): void
  /** Whether the attacker can use both weapons at once. Always, if left out. */
  canPair?(attacker: Fighter, first: Weapon, second: Weapon): boolean
  /** Why the target of this body's attack cannot Dodge or Parry. */
  unavoidable?(strike: Strike): Prohibition | undefined
  extraDice?(strike: Strike): Term[]
}

export function bodyOf(fighter: Fighter): Body {
  return catalogueOf(fighter).bodyOf(fighter)
}

export function isInanimate(fighter: Fighter): boolean {
  return bodyOf(fighter).isInanimate === true
}

/** Says on the card that something does nothing to an inanimate body. True if it is one. */
export function ignoresAsThing(fighter: Fighter, what: Text, ctx: Context): boolean {
  if (!isInanimate(fighter)) return false
  const text = say('status.ignores', { who: fighter.name, what, why: say('vehicle.title') })
  ctx.report('vehicle.profile', text, 'plain')
  return true
}

/** A group takes no aim, counts no ammunition, has no jams, and neither outnumbers nor is outnumbered. */
export function isGroup(fighter: Fighter): boolean {
  return bodyOf(fighter).isGroup
}
