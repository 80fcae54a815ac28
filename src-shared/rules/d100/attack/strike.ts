import { say } from '../../../locales/message'
import { activate } from '../../abilities/activate'
import { granting, modifiersOf } from '../../abilities/in-force'
import { sumOf, type Context, type Memory } from '../../fight/context'
import { alliesOf } from '../../fight/sides'
import type { Term } from '../../fight/step'
import { EMPTY_CELL } from '../../space/figures'
import type { Facing } from '../../vehicles/schema'
import { addedTo, chooseLocationOfRoll } from '../abilities/attack/hooks'
import { bodyOf, isGroup, type Hits, type Prohibition } from '../bodies/body'
import { shrugsOffPower } from '../abilities/creature/powers'
import { bonus } from '../characteristics'
import { conditionOn, has } from '../conditions/active'
import { isMelee, type Location, type Weapon } from '../creature'
import { familyOf, type ModeId } from '../family'
import type { Fighter } from '../game'
import { asWielded } from '../gear/carried'
import { meetsFreshArmour } from '../protection/armour'
import { knownCover } from '../protection/cover'
import { stoppedByField } from '../protection/field'
import { sustainersLast } from '../psychic/psyker'
import { rollTest, type TestResult, type TestSpec } from '../test'
import type { VehiclePart } from '../vehicles/profile'
import { credit } from '../wounds/incoming'
import { asLanded } from './armed'
import { byHandTerm, type ByHand } from './by-hand'
import { withVictim } from './hit/label'
import { locationOfRoll } from './hit/location'
import { effectOf, qualitiesOf, qualityTerms } from './quality'
import { scatter } from './scatter'
import { attackerMoment, withAbilities, type StrikeRules } from './strike-abilities'
import type { Surrounding } from './surroundings'
import { attackTest, type StrikeSituation } from './to-hit'
import { hitToRaise, raisesDie } from './hit/weapon-dice'
import { failsFrom, malfunctions } from './malfunction'
import { spendRounds } from './weapon-state'

/** The answers to what a weapon's qualities ask. */
export interface Declared {
  maximal?: boolean
  duel?: boolean
  /** Its custom grip was made for another. */
  borrowed?: boolean
  /** The wielder's Corruption Bonus. */
  corruption?: number
  /** `warded` and `soulless` describe the target. */
  warded?: boolean
  soulless?: boolean
}

/** What an attack does to one whom it hits, in place of damage. */
export interface Intent {
  id: 'grapple' | 'stun'
  onHit(strike: Strike, ctx: Context): void
}

/** One attack test and all that follows from it. An attack action is one or more of these. */
export interface Strike {
  attacker: Fighter
  target: Fighter
  weapon: Weapon
  mode: ModeId
  aim: number
  /** In metres; null in melee. */
  distance: number | null
  /** Modifiers for the whole attack action. */
  modifiers: Term[]
  situation: StrikeSituation
  /** If they are not the encounter's own. */
  surroundings?: Surrounding[]
  /** Others in the blast or the cone. */
  others: Fighter[]
  cover?: { armour: number; hides: readonly Location[]; memory?: Memory }
  called?: Location
  /** The side of a vehicle that it comes from, and the part that it is called on. */
  facing?: Facing
  calledPart?: VehiclePart
  /** The attack roll, once it has hit. */
  roll?: number
  offHand?: boolean
  /** The other weapon, when it attacks with two. */
  pairedWith?: Weapon
  /** The other weapon's strike, if it shares this one's test. */
  twin?: Strike
  /** A ranged strike of the same action has already hit this target. */
  followsHit?: boolean
  /** A Swift or Lightning Attack that ends a Charge. */
  endsCharge?: boolean
  /** The target's weapon that has parried it. */
  parriedWith?: Weapon
  /** It was aimed at another. */
  redirected?: boolean
  /** The target has stepped into a hit that was meant for another. */
  intercepted?: boolean
  /** It follows a Feint, and cannot be evaded. */
  feinted?: boolean
  /** The GM has said that it hits, so it cannot be evaded. */
  damageOnly?: boolean
  /** An unarmed blow that causes Fatigue whatever it rolls. */
  tiring?: boolean
  /** It is the round's first to hit a target in Good armour. */
  freshArmour?: boolean
  intent?: Intent
  declared?: Declared
  /** Set if it is a focused power, whose targets have had their immunities checked. */
  power?: {
    test: TestSpec
    noDodge(target: Fighter): Prohibition | undefined
    onLanded(strike: Strike, ctx: Context): void
  }
  /** The attacker's rules for `attack`. Once it has hit, those for `hit` as well. */
  abilities: StrikeRules
  /** The target's rules for `attacked`. */
  against: StrikeRules
  byHand?: ByHand
}

/** It names the usual optional fields too, so that most strikes have one shape, which V8 reads and copies much faster. */
export function plainStrike(attacker: Fighter, target: Fighter, weapon: Weapon): Strike {
  return {
    attacker,
    target,
    weapon: asWielded(attacker, weapon),
    mode: 'standard',
    aim: 0,
    distance: null,
    modifiers: [],
    situation: {},
    others: [],
    abilities: [],
    against: [],
    surroundings: undefined,
    cover: undefined,
    called: undefined,
    endsCharge: undefined,
    feinted: undefined,
    intent: undefined,
    declared: undefined,
    byHand: undefined,
  }
}

/** The result of a strike that needs no test. */
const UNTESTED: TestResult = { passed: true, degrees: 0, roll: null }

export function resolveStrike(strike: Strike, ctx: Context): TestResult {
  const { attacker, target, weapon } = strike
  const shots = spendRounds(strike, ctx)
  if (strike.twin) spendRounds(strike.twin, ctx)
  if (effectOf(attacker, weapon, 'cone')) {
    impact(strike, ctx)
    sweep(strike, ctx)
    return UNTESTED
  }

  if (isMelee(weapon) && has(target, 'helpless')) {
    ctx.tell('d100.modifiers', say('attack.helpless', { who: target.name }), 'good')
    impact(strike, ctx)
    deliver(strike, oneHit(), 0, 'body', ctx)
    return UNTESTED
  }

  const senses = granting(strike.abilities, 'senses')
  if (senses) credit(senses, say('d100-flag.senses'), ctx)
  const result = rollTest(attacker, { ...attackTest(strike), failsFrom: failsFrom(strike) }, ctx)
  const { passed, roll } = result
  const isLost = roll === null || malfunctions(strike, roll, passed, ctx)
  if (isLost || !passed) {
    const miss = { ...result, passed: false }
    ctx.report(undefined, say('attack.misses', { who: target.name }), 'plain')
    if (!isLost) goAstray(strike, locationOfRoll(roll), ctx.at('scatter'))
    activate('missed', { ...attackerMoment(strike), result: miss }, ctx)
    return miss
  }
  const degrees = result.degrees + addedTo('degrees', strike, ctx)
  if (weapon.class === 'psychic' && weapon.damage === null) {
    if (shrugsOffPower(strike, ctx)) return result
    ctx.report('horde.psychic', say('attack.power-works', { degrees }), 'good')
    bodyOf(target).onPower?.(strike, degrees, ctx)
    return result
  }

  impact(strike, ctx)
  const location = chooseLocationOfRoll(strike, roll, ctx)
  for (const victim of sustainersLast([target, ...strike.others])) {
    if (victim !== target) {
      deliver(redirect(strike, victim), oneHit(), degrees, location, ctx.at(victim.id))
      continue
    }
    deliver({ ...strike, roll }, countHits(strike, degrees, shots), degrees, location, ctx)
    // A horde takes each weapon's hits apart. For a creature, `rollBoth` joins them.
    if (strike.twin && isGroup(target))
      deliver(strike.twin, countHits(strike.twin, degrees, 1), degrees, location, ctx.at('twin'))
  }
  return result
}

function goAstray(strike: Strike, location: Location, ctx: Context): void {
  for (const victim of sustainersLast(scatter(strike, ctx))) {
    const turned = victim.id === strike.target.id ? strike : redirect(strike, victim)
    deliver(turned, oneHit(), 0, location, ctx.at(victim.id))
  }
}

function impact(strike: Strike, ctx: Context): void {
  for (const { id, effects, x } of qualitiesOf(strike.attacker, strike.weapon)) {
    effects.onImpact?.(strike, x, ctx.at(id))
  }
}

/** The hits of a burst or a flurry, before the weapon's qualities. */
function hitsByMode({ attacker, weapon, mode }: Strike, degrees: number, shots: number): number {
  const { modes, bareDegrees } = familyOf(attacker)
  const { degreesPerHit } = modes[mode]
  if (!degreesPerHit) return 1
  const most = isMelee(weapon) ? Math.max(1, bonus(attacker, 'ws')) : shots
  return Math.min(most, 1 + Math.floor((degrees - bareDegrees) / degreesPerHit))
}

export function oneHit(): Term[] {
  return [{ label: say('attack.hit'), value: 1 }]
}

/** The same strike on another target, in its own cover, without the first one's Called Shot, declared facts or added hits. */
export function redirect(strike: Strike, target: Fighter): Strike {
  const declared = { ...strike.declared, warded: false, soulless: false }
  const byHand = strike.byHand && { ...strike.byHand, hits: 0 }
  return withAbilities({
    ...strike,
    target,
    declared,
    byHand,
    cover: isMelee(strike.weapon) ? undefined : knownCover(strike.attacker, target),
    called: undefined,
    facing: undefined,
    calledPart: undefined,
    twin: undefined,
    freshArmour: false,
    redirected: true,
  })
}

export function countHits(strike: Strike, degrees: number, shots: number): Term[] {
  const byMode: Term = {
    label: say(`mode.${strike.mode}`),
    value: hitsByMode(strike, degrees, shots),
    rule: 'd100.attack-modes',
  }
  const scored = bodyOf(strike.target).scoredHits(strike, byMode, degrees)
  return [
    scored,
    ...qualityTerms(strike, ({ effects, x }) => effects.extraHits?.(scored.value, degrees, strike, x)),
  ]
}

/** A Flame or Spray attack has no attack test: everyone in the cone tests Agility to avoid it. */
function sweep(strike: Strike, ctx: Context): void {
  for (const victim of sustainersLast([strike.target, ...strike.others])) {
    if (victim.id === EMPTY_CELL) continue
    const here = victim === strike.target ? ctx : ctx.at(victim.id)
    const caught = bodyOf(victim).cannotAvoid?.(strike) || has(victim, 'no-actions')
    const modifiers = modifiersOf(strike.abilities, 'avoidance')
    const test = { rule: 'd100.qualities', characteristic: 'ag', modifiers } as const
    if (!caught && rollTest(victim, { ...test, purpose: say('purpose.avoid') }, here.at('avoid')).passed) {
      here.report(undefined, say('attack.misses', { who: victim.name }), 'plain')
    } else deliver(victim === strike.target ? strike : redirect(strike, victim), oneHit(), 0, 'body', here)
  }
}

export function deliver(
  strike: Strike,
  scored: Term[],
  degrees: number,
  rolled: Location,
  ctx: Context,
): void {
  const { target } = strike
  if (target.id === EMPTY_CELL) return
  const guardian = guardianAgainst(strike)
  if (guardian) {
    ctx.tell('talent.guardian', say('moves.takes-attack', { who: guardian.name }))
    return deliver(redirect(strike, guardian), scored, degrees, rolled, ctx)
  }
  const body = bodyOf(target)
  if (!body.canBeHit(target) || (!strike.power && shrugsOffPower(strike, ctx))) return
  const terms = [
    ...scored,
    ...(body.extraHits?.(strike, sumOf(scored), ctx) ?? []),
    ...modifiersOf(strike.abilities, 'hits', ctx),
    ...byHandTerm(strike, 'hits'),
  ]
  const hits = sumOf(terms)
  if (hits > 1 || terms.length > 1)
    ctx.sum('d100.attack-modes', terms, { text: withVictim(strike, say('attack.hits')) })
  if (hits <= 0) return ctx.tell('horde.melee-hits', say('attack.too-few-degrees'))

  const left = hits - intercept(strike, degrees, rolled, ctx)
  if (left > 0) land(strike, { count: left, degrees, first: strike.called ?? rolled }, ctx)
}

/** The one who has changed places with the strike's own target. */
function guardianAgainst({ attacker, target, redirected }: Strike): Fighter | undefined {
  const id = redirected ? undefined : conditionOn(target, 'protected')?.foe
  return id && id !== attacker.id ? alliesOf(target).find((each) => each.id === id) : undefined
}

/** Lets another take one of the hits. Returns how many it took. */
function intercept(strike: Strike, degrees: number, first: Location, ctx: Context): number {
  const { attacker, target } = strike
  const rules = activate('struck', { self: target, other: attacker, strike }, ctx.at('struck'))
  const guard = granting(rules, 'intercepts')
  if (!guard || guard.owner.id === target.id) return 0
  credit(guard, say('harm.intercepts', { who: guard.owner.name }), ctx)
  const turned = { ...redirect(strike, guard.owner), intercepted: true }
  land(turned, { count: 1, degrees, first }, ctx.at('guard'))
  return 1
}

/** Offers the target its evasion, and lands the hits that are left. */
function land(strike: Strike, hits: Hits, ctx: Context): void {
  const { degrees } = hits
  const count = hits.count - bodyOf(strike.target).evade(strike, hits.count, degrees, ctx.at('evade'))
  if (count <= 0) return
  if (strike.intent) return strike.intent.onHit(strike, ctx.at(strike.intent.id))
  const left = { ...hits, count: count - stoppedByField(strike, count, ctx) }
  if (left.count === 0) return
  const met = meetsFreshArmour(strike.target) ? { ...strike, freshArmour: true } : strike
  const [landed, body] = [asLanded(met, degrees, ctx), bodyOf(strike.target)]
  if (raisesDie(landed, degrees)) {
    const ahead = ctx.foreseeing()
    body.landHits(landed, { ...left, raised: hitToRaise(landed, left, ahead) }, ahead)
  } else body.landHits(landed, left, ctx)
  strike.power?.onLanded(strike, ctx)
}
