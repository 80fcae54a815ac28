import { say, type IdsOf } from '../../../locales/message'
import type { ActiveRule } from '../../abilities/ability'
import { effectsIn, granting, inForce, modifiersOf, offsetsOf, switchOf } from '../../abilities/in-force'
import { sumOf, type Context } from '../../fight/context'
import type { Term } from '../../fight/step'
import type { Fighter, Wng } from '../game'

// How the rules of this game read abilities, with its own words checked by the compiler.

export type Active = ActiveRule<Wng>
export type Rules = readonly Active[]

export const NO_RULES: Rules = []

export function joinRules(a: Rules, b: Rules): Rules {
  return b.length === 0 ? a : a.length === 0 ? b : [...a, ...b]
}

export function passiveRules(self: Fighter): Rules {
  return inForce('always', { self })
}

export function bonusTo(stat: IdsOf<'wng-stat'>, rules: Rules, ctx?: Context): Term[] {
  return rules.length === 0 ? [] : modifiersOf(rules, stat, ctx)
}

/** The terms of a penalty, and those that take it back. */
export function eased(penalty: IdsOf<'wng-penalty'>, terms: Term[], rules: Rules): Term[] {
  return rules.length === 0 ? terms : [...terms, ...offsetsOf(rules, penalty, sumOf(terms))]
}

export function sourceOf(flag: IdsOf<'wng-flag'>, rules: Rules): Active | undefined {
  return rules.length === 0 ? undefined : granting(rules, flag)
}

/** Names the ability on the card, so ask only where the flag changes something. */
export function isGranted(flag: IdsOf<'wng-flag'>, rules: Rules, ctx: Context): boolean {
  const active = sourceOf(flag, rules)
  if (!active) return false
  const { ability, owner } = active
  const text = say('wng-ability.grants', {
    who: owner.name,
    name: ability.name,
    what: say(`wng-flag.${flag}`),
  })
  ctx.cause(ability.page, text, switchOf(owner, ability))
  return true
}

/** Names an ability that changes what follows. */
export function credit({ ability, owner }: Active, ctx: Context): void {
  ctx.cause(
    ability.page,
    say('status.gains', { who: owner.name, what: ability.name }),
    switchOf(owner, ability),
  )
}

/** The effects of one kind, typed by their entry in `effects/`. `check.ts` has made sure of their parameters. */
export function valuesIn<Values>(op: IdsOf<'wng-op'>, rules: Rules): (Values & { active: Active })[] {
  return effectsIn(rules, op).map(({ effect, active }) => ({ ...(effect as Values), active }))
}
