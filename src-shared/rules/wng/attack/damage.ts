import { say } from '../../../locales/message'
import { sumOf, term, type Context } from '../../fight/context'
import type { Term } from '../../fight/step'
import { bonusTo, joinRules, type Rules } from '../abilities/queries'
import { rollAmount } from '../harm'
import { buyWithGlory } from '../pools'
import { poolTerms } from '../values'
import { askByHand } from './by-hand'
import { rollExtraDice } from './extra-dice'
import type { Strike } from './strike'
import { traitTerms } from './traits'

const RULE = 'wng.damage'

/** Where the spare sixes went. */
export interface Shifts {
  ed: number
  glory: number
}

export interface Damage {
  base: number
  extra: number
  ap: Term[]
  /** How many of the ED showed a 6. */
  sixes: number
}

/**
 * `rules` are the attacker's for the whole attack, and `onHit` those for its first hit. The ED are rolled once, so
 * they follow that hit; each hit adds its own damage and AP later.
 */
export function rollDamage(strike: Strike, shifts: Shifts, rules: Rules, onHit: Rules, ctx: Context): Damage {
  const { attacker, weapon } = strike
  const base = [
    ...term('', weapon.damage ?? 0, RULE),
    ...(weapon.addsStrength ? poolTerms(attacker, 'strength').filter(({ value }) => value !== 0) : []),
    ...traitTerms(strike, 'damage'),
  ]
  const added = [
    ...bonusTo('damage', rules, ctx),
    ...askByHand('more-damage', say('by-hand.damage'), ctx),
    ...term(say('wng.pool.glory'), buyWithGlory(attacker, 'damage', ctx), 'wng.pools'),
  ]
  const ap = apTerms(strike, shifts, rules, ctx)

  const forDice = joinRules(rules, onHit)
  const count = countExtraDice(strike, shifts, forDice, ctx)
  const { icons: dice, sixes } =
    count > 0 ? rollExtraDice(strike, count, forDice, ctx) : { icons: 0, sixes: 0 }
  const terms = [...base, ...added]
  if (count > 0) ctx.sum(RULE, [...term(say('wng.ed-rolled'), dice, RULE), ...terms], {})
  else ctx.sum(RULE, terms, { text: say('ruling.damage') })
  return { base: sumOf(base), extra: dice + sumOf(added), ap, sixes }
}

function countExtraDice(strike: Strike, shifts: Shifts, rules: Rules, ctx: Context): number {
  const { attacker, weapon, sneak, called } = strike
  const own = rollAmount(attacker, weapon.ed, say('wng.ed-count'), ctx.at('ed'))
  const perShift = shifts.ed > 0 ? bonusTo('ed-per-shift', rules) : []
  const more = [
    ...term(say('wng.shifts'), shifts.ed, 'wng.shift'),
    ...perShift.map((each) => ({ ...each, value: each.value * shifts.ed })),
    ...term(say('wng.sneak-attack'), sneak && 2, 'wng.sneak-attack'),
    ...term(say('wng.called'), !strike.part && called, 'wng.options'),
    ...traitTerms(strike, 'ed'),
    ...bonusTo('ed', rules, ctx),
    ...askByHand('more-ed', say('wng-ability.other-ed'), ctx),
  ]
  return more.length > 0
    ? ctx.sum(RULE, [{ label: '', value: own }, ...more], { text: say('wng.ed-count') })
    : own
}

function apTerms(strike: Strike, shifts: Shifts, rules: Rules, ctx: Context): Term[] {
  const rending = shifts.ed + shifts.glory > 0 ? sumOf(traitTerms(strike, 'apOnShift')) : 0
  const label = say('wng-ability.other-ap')
  return [
    ...term(say('wng.ap'), rending - strike.weapon.ap, RULE),
    ...bonusTo('ap', rules),
    // Books print AP with a minus, so either sign means more of it.
    ...askByHand('more-ap', label, ctx).map((each) => ({ ...each, label, value: Math.abs(each.value) })),
  ]
}
