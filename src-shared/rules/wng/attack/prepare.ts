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

/** Plays both sides' abilities before the roll, and returns the attack as they leave it. */
export function prepare(declared: Strike, ctx: Context): Strike {
  const { attacker } = declared
  const guards = new Map<string, Rules>()
  const faced = (victim: Fighter): Fighter => {
    const here = ctx.at('attacked', victim.id)
    const rules = activate('attacked', { self: victim, other: attacker, strike: declared }, here)
    guards.set(victim.id, rules)
    const shield = sourceOf('intercept', rules)?.owner
    return shield && shield.id !== victim.id && isGranted('intercept', rules, here) ? shield : victim
  }
  const target = faced(declared.target)
  // One who shields several is still attacked once.
  const taken = new Set([target.id])
  const isNew = ({ id }: Fighter): boolean => !taken.has(id) && Boolean(taken.add(id))
  const [more, caught] = [declared.more.map(faced).filter(isNew), declared.caught.map(faced).filter(isNew)]

  const strike = { ...declared, target, more, caught, guards }
  strike.rules = activate('attack', { self: attacker, other: target, strike }, ctx)
  strike.weapon = withTraits(strike.weapon, strike.rules, ctx)
  strike.dice = [...strike.dice, ...askByHand('dice', say('wng.other-dice'), ctx)]
  strike.dn = [...strike.dn, ...askByHand('dn', say('wng.other-dn'), ctx)]
  return strike
}

/** The victim's rules against this attack. One that it was not aimed at has had no choices. */
export function guardsOf(victim: Fighter, strike: Strike): Rules {
  return (
    strike.guards?.get(victim.id) ?? inForce('attacked', { self: victim, other: strike.attacker, strike })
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
