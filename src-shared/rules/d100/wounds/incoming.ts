import { say, type IdsOf, type Text } from '../../../locales/message'
import type { ActiveRule, Moment } from '../../abilities/ability'
import { activate } from '../../abilities/activate'
import { granting, mayHaveRules, switchOf } from '../../abilities/in-force'
import type { Context } from '../../fight/context'
import type { Term } from '../../fight/step'
import type { Facing } from '../../vehicles/schema'
import { standingRule } from '../abilities/creature/standing'
import type { Strike } from '../attack/strike'
import { effectOf } from '../attack/quality'
import { isOut } from '../conditions/active'
import { hasQuality, type DamageType, type Location } from '../creature'
import type { D100, Fighter } from '../game'
import type { VehiclePart } from '../vehicles/profile'

// Damage on its way to a victim: where it comes from, and what the victim's abilities say to it.

export type Rules = readonly ActiveRule<D100>[]

export type Origin = IdsOf<'d100-origin'>

export interface IncomingDamage {
  type?: DamageType
  location?: Location
  /** Where it strikes a vehicle. */
  facing?: Facing
  part?: VehiclePart
  /** All of it is Critical Damage to a vehicle, whatever Integrity is left. */
  critical?: boolean
  strike?: Strike
  /** Who deals it, if that is not by a strike. */
  by?: Fighter
  /** `typed` is the GM's own damage, of which the engine knows nothing. */
  origin?: Origin | 'typed'
  /** It causes no critical effect. Damage from a table's last row would loop otherwise. */
  noCritical?: boolean
  /** The amount is in the gauge's own unit, Wounds or Magnitude, and nothing more soaks it. */
  final?: boolean
  /** The victim's `damaged` rules, once `meet` has played them. */
  guards?: Rules
}

export function dealerOf({ by, strike }: IncomingDamage): Fighter | undefined {
  return by ?? strike?.attacker
}

export function comesFrom(incoming: IncomingDamage, origin: Origin): boolean {
  const { strike } = incoming
  const dealer = dealerOf(incoming)
  switch (origin) {
    case 'power':
      return strike?.weapon.class === 'psychic'
    case 'force':
      return strike !== undefined && hasQuality(strike.weapon, 'force')
    case 'holy':
      return strike !== undefined && effectOf(strike.attacker, strike.weapon, 'holy') === true
    case 'daemon':
      return dealer !== undefined && granted(dealer, 'daemonic') !== undefined
    case 'attack':
      return strike !== undefined
    default:
      return incoming.origin === origin
  }
}

/** The ability that always gives `holder` this flag, if it has one. */
export function granted(holder: Fighter, flag: string): ActiveRule<D100> | undefined {
  return standingRule(holder, ({ op, what }) => op === 'grant' && what === flag)
}

/** Puts an ability that has changed an outcome on the card, with its switch. */
export function credit({ ability, owner }: ActiveRule<D100>, what: Text, ctx: Context): void {
  ctx.cause(ability.page, say('harm.because', { name: ability.name, what }), switchOf(owner, ability))
}

/** The same, for the ability behind a term that no sum shows. */
export function creditTerm({ label, rule, switch: id }: Term, what: Text, ctx: Context): void {
  if (id) ctx.cause(rule, say('harm.because', { name: label, what }), id)
}

export function momentOf(victim: Fighter, incoming: IncomingDamage, amount = 0): Moment<D100> {
  return { self: victim, other: dealerOf(incoming), strike: incoming.strike, harm: { ...incoming, amount } }
}

/** Plays the victim's `damaged` rules, and returns them. Undefined if the damage cannot harm it at all. */
export function meet(victim: Fighter, incoming: IncomingDamage, ctx: Context): Rules | undefined {
  if (isOut(victim)) return []
  const ghost = ghostBetween(victim, incoming, ctx)
  const guards =
    ghost || !mayHaveRules(victim, 'damaged')
      ? []
      : activate('damaged', momentOf(victim, incoming), ctx, incoming.final ? isNotSoak : undefined)
  const shield = ghost ?? granting(guards, 'unharmed')
  if (!shield) return guards
  credit(shield, say('harm.unharmed', { who: victim.name }), ctx)
  ctx.report('d100.damage', say('damage.soaked-up', { who: victim.name }), 'plain')
  return undefined
}

/** Nothing soaks final damage, so the GM is asked nothing about a rule that only would. */
function isNotSoak({ rule }: ActiveRule<D100>): boolean {
  return !rule.do.every(({ op, what }) => op === 'modify' && what !== 'damage-taken')
}

/** The Incorporeal, the victim's or the attacker's, that keeps the two from touching. */
function ghostBetween(victim: Fighter, incoming: IncomingDamage, ctx: Context): ActiveRule<D100> | undefined {
  const dealer = dealerOf(incoming)
  const ghost = granted(victim, 'incorporeal')
  const ghostly = incoming.strike && dealer && granted(dealer, 'incorporeal')
  if (!ghost === !ghostly || comesFrom(incoming, 'power')) return undefined
  if (!ghost) return granted(victim, 'daemonic') ? undefined : ghostly

  if (incoming.origin === 'typed') {
    const text = say('harm.because', { name: ghost.ability.name, what: say('harm.reaches-ghost') })
    const initial = incoming.final === true
    return ctx.flag({ name: 'reaches', rule: ghost.ability.page, text, initial }) ? undefined : ghost
  }
  // What follows from a hit, such as poison, has no strike: that hit has reached it already.
  const { strike, origin } = incoming
  const isWorldly = strike !== undefined || (origin !== undefined && origin !== 'instability')
  return isWorldly && !comesFrom(incoming, 'force') && !comesFrom(incoming, 'daemon') ? ghost : undefined
}
