import type { Text } from '../../../locales/message'
import type { Context } from '../../fight/context'
import type { RuleKey, Term } from '../../fight/step'
import type { Facing } from '../../vehicles/schema'
import type { DamageType, Location, Weapon } from '../creature'
import { catalogueOf, type Fighter } from '../game'
import type { Options } from '../options'
import type { Declared, Strike } from './strike'

export const RULE = 'd100.qualities'

/** One hit on one creature, once its damage is known. */
export interface LandedHit {
  strike: Strike
  victim: Fighter
  degrees: number
  /** What got past armour and Toughness. */
  amount: number
  location: Location
}

type Rating = number | undefined

/** The hooks of a weapon quality. `x` is the quality's rating, if it has one. */
export interface QualityEffects {
  /** Asks what the engine cannot know, before the roll. */
  declare?(strike: Strike, ctx: Context): Declared
  toHit?(strike: Strike): number | false
  /** In place of the usual modifier for a heavy weapon that is not braced. */
  unbraced?: number
  braced?: boolean
  /** A burst is a Half Action. */
  quickBursts?: boolean
  /** No penalty for long or extreme range. */
  liftsRange?(strike: Strike): boolean
  liftsDarkness?: boolean
  /** How much comes off a net penalty to Ballistic Skill. */
  eases?: number
  /** The attacker makes no test. Everyone in the cone tests Agility instead. */
  cone?: boolean
  /** The attack can hit others beside its target. */
  area?: boolean

  jamsOn?: number
  jamsOnMiss?: boolean
  neverJams?: boolean
  /** A roll that would jam or overheat it is a plain miss. */
  onlyMisses?: boolean
  /** From this roll up it jams, and its firer takes its damage. */
  backfires?: { from: number; penetration: number }
  /** How many clips it holds at once. */
  holdsClips?: number
  /** A jam needs a further 10 on 1d10. */
  confirmsJam?: boolean
  overheatsOn?: number
  /** Multiplies the ammunition that each shot uses. */
  ammunition?(strike: Strike, x: Rating): number
  /** The weapon cannot fire next round. */
  recharges?(strike: Strike): boolean

  extraHits?(hits: number, degrees: number, strike: Strike, x: Rating): number | false
  /** Extra hits on a horde, given the hits already scored. */
  hordeHits?(hits: number, strike: Strike, x: Rating, ctx: Context): number
  /** Extra Magnitude that a horde loses, once per attack. */
  devastates?(x: Rating, damagingHits: number): number

  dropsLowest?: boolean
  die?(face: number, x: Rating): number
  extraDice?(strike: Strike, degrees: number): number | false
  damage?(strike: Strike, location: Location): number | false
  damageType?(strike: Strike): DamageType | undefined
  /** The lowest face of a damage die that brings Fury. */
  furyOn?(strike: Strike, x: Rating): number
  /** Fury needs neither the wielder's `fury` flag nor a confirming test. */
  sureFury?: boolean

  penetration?(penetration: number, degrees: number, strike: Strike, x: Rating): number
  armour?(armour: number, strike: Strike): number
  /** Gear's changes, which are terms of their own: the new Pen, and what is added to armour. */
  changesPenetration?(penetration: number): number
  changesArmour?(armour: number, strike: Strike): number
  cover?(cover: number, strike: Strike, x: Rating): number
  /** How much Unnatural Toughness is ignored, given the natural Toughness Bonus. */
  ignoresUnnatural?(natural: number, x: Rating): number
  /** How much of the Toughness Bonus is ignored. */
  ignoresToughness?(target: Fighter): number
  /** Gets past what protects a daemon. */
  holy?: boolean

  /** Runs once for an attack that hits, however many it strikes. */
  onImpact?(strike: Strike, x: Rating, ctx: Context): void
  onHit?(hit: LandedHit, x: Rating, ctx: Context): void
  onWound?(hit: LandedHit, x: Rating, ctx: Context): void
  /** In place of those two, for a hit on a vehicle. */
  onVehicle?(strike: Strike, facing: Facing, x: Rating, ctx: Context): void

  parry?: number | 'never'
  unparried?: boolean
  /** The percent chance that parrying with this weapon destroys the attacker's. */
  sunders?: number
  unbreakable?: boolean
}

export interface Quality extends QualityEffects, Partial<Record<Options['family'], QualityEffects>> {
  aliases?: string[]
  rated?: boolean
}

/** A quality, or a piece of gear that acts as one. */
export interface WeaponQuality {
  id: string
  name: Text
  rule: RuleKey
  effects: QualityEffects
  x: number | undefined
}

/** A weapon's implemented qualities, with the effects that they have in the campaign's family. */
export function qualitiesOf(wielder: Fighter, weapon: Weapon): readonly WeaponQuality[] {
  return catalogueOf(wielder).qualitiesOf[wielder.situation.options.family](weapon)
}

/** The first of a weapon's qualities that has this hook. */
export function qualityWith(
  wielder: Fighter,
  weapon: Weapon,
  name: keyof QualityEffects,
): WeaponQuality | undefined {
  return qualitiesOf(wielder, weapon).find(({ effects }) => effects[name] !== undefined)
}

export function effectOf<Name extends keyof QualityEffects>(
  wielder: Fighter,
  weapon: Weapon,
  name: Name,
): QualityEffects[Name] {
  return qualityWith(wielder, weapon, name)?.effects[name]
}

export function qualityTerms(
  strike: Strike,
  valueOf: (quality: WeaponQuality) => number | false | undefined,
): Term[] {
  const terms: Term[] = []
  for (const quality of qualitiesOf(strike.attacker, strike.weapon)) {
    const value = valueOf(quality)
    if (value) terms.push({ label: quality.name, value, rule: quality.rule })
  }
  return terms
}

/** The strike, with the answers to whatever its weapon's qualities ask. */
export function declareQualities(strike: Strike, ctx: Context): Strike {
  const declared = {}
  for (const { effects } of qualitiesOf(strike.attacker, strike.weapon)) {
    Object.assign(declared, effects.declare?.(strike, ctx))
  }
  return { ...strike, declared }
}
