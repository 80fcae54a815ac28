import { say } from '../../../locales/message'
import { activate } from '../../abilities/activate'
import { numberOf } from '../../abilities/amount'
import { inForce } from '../../abilities/in-force'
import type { Amount } from '../../abilities/schema'
import type { Context } from '../../fight/context'
import { credit, isGranted, sourceOf, valuesIn, type Rules } from '../abilities/queries'
import type { Weapon } from '../creature'
import type { Fighter } from '../game'
import { askByHand } from './by-hand'
import type { Strike } from './strike'

/** Plays both sides' abilities before the roll, and changes the strike to suit. */
export function prepare(strike: Strike, ctx: Context): void {
  const { attacker, more, caught } = strike
  const target = (strike.target = face(strike.target, strike, ctx))
  if (more.length + caught.length > 0) {
    // One who shields several is still attacked once.
    const taken = new Set([target.id])
    const faced = (victims: Fighter[]): Fighter[] =>
      victims.map((each) => face(each, strike, ctx)).filter(({ id }) => !taken.has(id) && taken.add(id))
    strike.more = faced(more)
    strike.caught = faced(caught)
  }
  strike.rules = activate('attack', { self: attacker, other: target, strike }, ctx)
  strike.weapon = withTraits(strike.weapon, strike.rules, ctx)
  strike.dice.push(...askByHand('dice', say('wng.other-dice'), ctx))
  strike.dn.push(...askByHand('dn', say('wng.other-dn'), ctx))
}

/** Plays a target's abilities against the attack. Returns the target, or whoever takes its place. */
function face(victim: Fighter, strike: Strike, ctx: Context): Fighter {
  const here = ctx.at('attacked', victim.id)
  const rules = activate('attacked', { self: victim, other: strike.attacker, strike }, here)
  strike.guards.push({ victim: victim.id, rules })
  const shield = sourceOf('intercept', rules)?.owner
  return shield && shield.id !== victim.id && isGranted('intercept', rules, here) ? shield : victim
}

/** The victim's rules against this attack. One that it was not aimed at has had no choices. */
export function guardsOf(victim: Fighter, strike: Strike): Rules {
  return (
    strike.guards.find((each) => each.victim === victim.id)?.rules ??
    inForce('attacked', { self: victim, other: strike.attacker, strike })
  )
}

/** Of a trait that the weapon has already, the higher rating counts. */
function withTraits(weapon: Weapon, rules: Rules, ctx: Context): Weapon {
  let { traits } = weapon
  for (const { trait: id, rating, active } of valuesIn<{ trait: string; rating?: Amount }>('trait', rules)) {
    const gained = rating === undefined ? { id } : { id, rating: Math.max(1, numberOf(rating, active)) }
    if (traits.some((own) => own.id === id && (own.rating ?? 1) >= (gained.rating ?? 1))) continue
    credit(active, ctx)
    traits = [gained, ...traits]
  }
  return traits === weapon.traits ? weapon : { ...weapon, traits }
}
