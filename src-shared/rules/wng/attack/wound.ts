import { isKeyOf } from '../../../lists'
import { say } from '../../../locales/message'
import { activate } from '../../abilities/activate'
import { sumOf, term, type Context } from '../../fight/context'
import type { Term } from '../../fight/step'
import { bonusTo, isGranted, joinRules, type Rules } from '../abilities/queries'
import { afflict, valuesFor } from '../afflict'
import { bodyOf, isOut } from '../bodies/body'
import { traitOf } from '../creature'
import { catalogueOf, type Fighter } from '../game'
import { afterDeath, suffer, woundsIn } from '../harm'
import type { TestResult } from '../test'
import { valueOf } from '../values'
import { applyLaterEffects, type Critical } from './critical'
import type { Damage } from './damage'
import type { Strike } from './strike'
import { isArea } from './to-hit'
import { ignores, traitsOf, traitTerms, traitWith } from './traits'

const RULE = 'wng.damage'

/** One hit, with the abilities of both sides played. */
export interface Landed {
  victim: Fighter
  members: Term[]
  /** The attacker's rules for this hit alone, and the victim's against it. */
  rules: Rules
  guards: Rules
  /** The Wrath die showed a 6. */
  deadly: boolean
}

interface Rolled {
  result: TestResult
  damage?: Damage
  critical?: Critical
}

export function wound(strike: Strike, hit: Landed, rolled: Rolled, ctx: Context): void {
  const { attacker, weapon } = strike
  const { victim, deadly } = hit
  const { result, damage, critical } = rolled
  if (isOut(victim)) return
  const body = bodyOf(victim)
  const rules = joinRules(result.rules, hit.rules)
  const salvo = strike.way === 'spray-mob' && (weapon.salvo ?? 0)
  const reach = [
    ...hit.members,
    ...traitTerms(strike, 'members'),
    ...term(say('wng.way.spray'), salvo, 'wng.spray-mob'),
    ...bonusTo('hits', rules),
  ]
  const members = body.membersHit(victim, reach, ctx)
  const harm = harmOf(strike, hit, rolled, ctx)

  const standing = body.members(victim.state)
  const certain = woundsIn(harm) > 0 && isGranted('denies-determination', rules, ctx)
  const agonising = Boolean(traitOf(weapon, 'agonising'))
  const dealt = suffer(victim, { ...harm, members, agonising, certain, strike }, ctx)
  if (deadly && !critical && dealt === 0 && !isOut(victim) && body.members(victim.state) === standing) {
    body.onUnrolledCritical?.(victim, ctx)
    if (isOut(victim)) afterDeath(victim, ctx.at('critical'), strike)
  } else if (damage && woundsIn(harm) + harm.shock === 0) {
    ctx.report(RULE, say('wng.unharmed', { who: victim.name }), 'plain')
  }
  if (!damage && weapon.kind === 'power' && weapon.traits.length === 0)
    ctx.report('wng.powers', say('wng-psychic.by-hand', { who: victim.name }), 'warning')
  else if (!damage) ctx.report('wng.powers', say('wng.takes-hold', { who: victim.name }), 'good')

  if (critical) applyLaterEffects(critical, attacker, victim, ctx.at('critical'))
  if (!isOut(victim) && (!damage || !body.isGroup)) inflict(strike, victim, !damage || dealt > 0, ctx)
  const moment = { self: attacker, other: victim, strike, result, harm: { wounds: dealt } }
  if (dealt > 0) activate('wounds', moment, ctx)
  if (isOut(victim) || body.members(victim.state) < standing) activate('kills', moment, ctx)
}

function harmOf(
  strike: Strike,
  hit: Landed,
  { result, damage, critical }: Rolled,
  ctx: Context,
): Critical['harm'] {
  const { victim } = hit
  const rules = joinRules(result.rules, hit.rules)
  const rulebook = victim.situation.options.glancing === 'rulebook'
  const harm = { wounds: 0, mortal: 0, shock: 0, ...critical?.harm }

  if (damage) {
    const invulnerable =
      victim.creature.invulnerable &&
      !ignores(strike, 'invulnerable') &&
      !isGranted('ignores-invulnerable', rules, ctx)
    const least = Math.max(
      0,
      ...traitsOf(strike).map(({ trait }) => trait.atLeast?.(valueOf(victim, 'resilience')) ?? 0),
    )
    const ap = [...damage.ap, ...bonusTo('ap', hit.rules)]
    const terms = [
      { label: say('ruling.damage'), value: Math.max(0, damage.base + damage.extra) },
      ...term(say('wng.trait.warp-weapon'), least > 0 && Math.max(0, least - damage.base), 'wng.traits'),
      ...traitsOf(strike).flatMap(({ trait, name }) => term(name, trait.against?.(victim), 'wng.traits')),
      ...bonusTo('damage', hit.rules, ctx),
      ...((hit.deadly && bodyOf(victim).criticalDamage?.(victim, strike, rules, ctx.at('critical'))) || []),
      ...bodyOf(victim).soak(victim, { ap, area: isArea(strike), invulnerable, rules: hit.guards }),
    ]
    const through = ctx.sum(RULE, terms, { text: victim.name })
    const boring = traitWith(strike, 'allMortal')
    if (boring) {
      harm.mortal += Math.max(1, through)
      ctx.tell('wng.traits', say('wng.bores', { what: boring.name, n: Math.max(1, through) }), 'harm')
    } else if (through > 0 && isGranted('mortal-wounds', rules, ctx)) harm.mortal += through
    else harm.wounds += rulebook && critical ? Math.max(1, through) : through
    if (rulebook && sumOf(terms) === 0) harm.shock += 1
  }
  for (const { id, own, trait } of traitsOf(strike)) {
    harm.mortal += trait.onHit?.({ strike, victim, sixes: damage?.sixes ?? 0 }, own, ctx.at(id)) ?? 0
  }
  return harm
}

/** The conditions that the weapon causes. */
function inflict({ weapon }: Strike, victim: Fighter, tookEffect: boolean, ctx: Context): void {
  if (traitOf(weapon, 'flamer')) afflict(victim, { id: 'burning' }, ctx.at('flamer'))
  const { conditions } = catalogueOf(victim)
  for (const [index, { id, condition, rating }] of weapon.traits.entries()) {
    if (id !== 'inflict' || !isKeyOf(conditions, condition) || !tookEffect) continue
    afflict(victim, { id: condition, ...valuesFor(victim, condition, rating) }, ctx.at('inflict', index + 1))
  }
}
