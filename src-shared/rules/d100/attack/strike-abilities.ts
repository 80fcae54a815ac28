import type { ActiveRule, Moment } from '../../abilities/ability'
import { activator } from '../../abilities/activate'
import { inForce } from '../../abilities/in-force'
import type { Context } from '../../fight/context'
import { bodyOf, isGroup } from '../bodies/body'
import type { D100 } from '../game'
import { warnOfHulls } from '../vehicles/riding'
import { chooseByHand } from './by-hand'
import type { Strike } from './strike'
import { chooseSurroundings } from './surroundings'

export type StrikeRules = readonly ActiveRule<D100>[]

export function attackerMoment(strike: Strike): Moment<D100> {
  return { self: strike.attacker, other: strike.target, strike }
}

function targetMoment(strike: Strike): Moment<D100> {
  return { self: strike.target, other: strike.attacker, strike }
}

/** Plays both sides' abilities for the strikes of one attack action. Asks for its surroundings and by-hand fields. */
export function declareAbilities(strikes: readonly Strike[], ctx: Context): Strike[] {
  const [attack, attacked] = [activator<D100>('attack'), activator<D100>('attacked')]
  const surroundings = strikes[0] && chooseSurroundings(strikes[0], ctx)
  const declared: Strike[] = []
  for (const [index, strike] of strikes.entries()) {
    const alike = declared.find(({ target, weapon }) => target === strike.target && weapon === strike.weapon)
    const here = index === 0 ? ctx : ctx.at('with', strike.weapon.id, strike.target.id)
    const earlier = declared.find(({ target }) => target === strike.target)
    if (!alike) warnOfHulls(strike, ctx)
    declared.push({
      ...strike,
      ...(earlier?.facing
        ? { facing: earlier.facing, calledPart: earlier.calledPart }
        : bodyOf(strike.target).declare?.(strike, here)),
      surroundings,
      abilities: alike?.abilities ?? attack(attackerMoment(strike), here),
      against: alike?.against ?? attacked(targetMoment(strike), here.at('against')),
    })
  }

  const onHorde = strikes.some(({ target, others }) => isGroup(target) || others.some(isGroup))
  const isHarmless = strikes.every(({ weapon }) => weapon.class === 'psychic' && weapon.damage === null)
  const byHand = isHarmless ? undefined : chooseByHand(onHorde, ctx)
  if (byHand) for (const strike of declared) strike.byHand = byHand
  return declared
}

/** The strike with the abilities that apply to it unasked, and with those already chosen for it. */
export function withAbilities(strike: Strike): Strike {
  return {
    ...strike,
    abilities: inForce('attack', attackerMoment(strike), strike.abilities),
    against: inForce('attacked', targetMoment(strike)),
  }
}
