import { isKeyOf } from '../../../lists'
import { say } from '../../../locales/message'
import { sumOf, term, type Context } from '../../fight/context'
import type { Term } from '../../fight/step'
import { fullDefence } from '../actions/defence'
import { afflict } from '../afflict'
import { bodyOf, isOut } from '../bodies/body'
import { traitOf } from '../creature'
import { hasToken, spend } from '../economy'
import { catalogueOf, type Fighter } from '../game'
import { rollAmount, suffer } from '../harm'
import { buyWithGlory } from '../test'
import { strengthOf, valueOf } from '../values'
import { applyLaterEffects, harmBystanders, rollCritical, type Critical } from './critical'
import { rollExtraDice } from './extra-dice'
import type { Strike } from './strike'
import { blastOf } from './to-hit'
import { ignores, traitsOf, traitTerms, traitWith } from './traits'

const RULE = 'wng.damage'

/** An area wider than this may be too wide to leave. */
const WIDEST_ESCAPE = 10

export interface Hit {
  victim: Fighter
  needed: number
  /** How many members are hit, if the victim is a mob. */
  members: Term[]
}

/** Where the spare sixes went. */
export interface Shifts {
  ed: number
  glory: number
}

interface Damage {
  base: number
  extra: number
  ap: number
  /** How many of the ED showed a 6. */
  sixes: number
}

/** Damage and the critical are rolled once, for all who were hit. */
export function landHits(
  strike: Strike,
  struck: Hit[],
  roll: { shifts: Shifts; critical: boolean },
  ctx: Context,
): void {
  const hits = struck.filter(
    ({ victim }) => !isOut(victim) && !escapesArea(strike, victim, ctx.at('dodge', victim.id)),
  )
  if (hits.length === 0) return
  const damage = strike.weapon.damage === null ? undefined : rollDamage(strike, roll.shifts, ctx)
  const rolled = roll.critical && hits.some(({ victim }) => bodyOf(victim).takesCritical(strike))
  const critical = rolled ? rollCritical(strike, ctx.at('critical')) : undefined

  for (const hit of hits) {
    const felt = bodyOf(hit.victim).takesCritical(strike) ? critical : undefined
    wound(strike, hit, { damage, critical: felt, deadly: roll.critical }, ctx.at('hit', hit.victim.id))
  }
  if (critical) harmBystanders(critical, ctx)
}

function isArea(strike: Strike): boolean {
  return blastOf(strike) !== undefined || traitOf(strike.weapon, 'flamer') !== undefined
}

function escapesArea(strike: Strike, victim: Fighter, ctx: Context): boolean {
  if (!isArea(strike)) return false
  const rule = 'wng.dodge-area'
  const options = (['none', 'defence', 'dive'] as const).map((value) => ({
    value,
    text: say(`wng.dodge.${value}`),
  }))
  const how = ctx.one({
    name: 'how',
    rule,
    text: victim.name,
    initial: 'none',
    options,
    rare: !hasToken(victim, 'reflex'),
  })
  if (how === 'defence') fullDefence(victim, true, ctx)
  if (how !== 'dive') return false

  spend(victim, ['reflex'], ctx)
  if ((blastOf(strike) ?? 0) > WIDEST_ESCAPE)
    ctx.warn(rule, say('wng.warn.too-wide', { metres: WIDEST_ESCAPE }))
  ctx.report(rule, say('wng.dives', { who: victim.name }), 'plain')
  return true
}

function rollDamage(strike: Strike, shifts: Shifts, ctx: Context): Damage {
  const { attacker, weapon, sneak, called } = strike
  const base = [
    ...term('', weapon.damage ?? 0, RULE),
    ...term(say('wng.attribute.strength'), weapon.addsStrength && strengthOf(attacker), RULE),
    ...traitTerms(strike, 'damage'),
  ]
  const bought = term(say('wng.pool.glory'), buyWithGlory(attacker, 'damage', ctx), 'wng.pools')
  const own = rollAmount(attacker, weapon.ed, say('wng.ed'), ctx.at('ed'))
  const more = [
    ...term(say('wng.shifts'), shifts.ed, 'wng.shift'),
    ...term(say('wng.sneak-attack'), sneak && 2, 'wng.sneak-attack'),
    ...term(say('wng.called'), called, 'wng.options'),
    ...traitTerms(strike, 'ed'),
  ]
  const count =
    more.length > 0 ? ctx.sum(RULE, [{ label: '', value: own }, ...more], { text: say('wng.ed') }) : own

  const { icons: dice, sixes } = count > 0 ? rollExtraDice(strike, count, ctx) : { icons: 0, sixes: 0 }
  const terms = [...base, ...bought]
  if (count > 0) ctx.sum(RULE, [...term(say('wng.ed'), dice, RULE), ...terms], {})
  else ctx.sum(RULE, terms, { text: say('ruling.damage') })

  const rending = shifts.ed + shifts.glory > 0 ? sumOf(traitTerms(strike, 'apOnShift')) : 0
  return { base: sumOf(base), extra: dice + sumOf(bought), ap: rending - weapon.ap, sixes }
}

interface RolledHit {
  damage?: Damage
  critical?: Critical
  /** The Wrath die showed a 6. */
  deadly: boolean
}

function wound(
  strike: Strike,
  { victim, members: struck }: Hit,
  { damage, critical, deadly }: RolledHit,
  ctx: Context,
): void {
  const { attacker, weapon } = strike
  const body = bodyOf(victim)
  const salvo = strike.way === 'spray-mob' && (weapon.salvo ?? 0)
  const reach = [
    ...struck,
    ...traitTerms(strike, 'members'),
    ...term(say('wng.way.spray'), salvo, 'wng.spray-mob'),
  ]
  const members = body.membersHit(victim, reach, ctx)
  const rulebook = victim.situation.options.glancing === 'rulebook'
  const harm = { wounds: 0, mortal: 0, shock: 0, ...critical?.harm }

  if (damage) {
    const invulnerable = victim.creature.invulnerable && !ignores(strike, 'invulnerable')
    const least = Math.max(
      0,
      ...traitsOf(strike).map(({ trait }) => trait.atLeast?.(valueOf(victim, 'resilience')) ?? 0),
    )
    const terms = [
      { label: say('ruling.damage'), value: Math.max(0, damage.base + damage.extra) },
      ...term(say('wng.trait.warp-weapon'), least > 0 && Math.max(0, least - damage.base), 'wng.traits'),
      ...traitsOf(strike).flatMap(({ trait, name }) => term(name, trait.against?.(victim), 'wng.traits')),
      ...body.soak(victim, { ap: damage.ap, area: isArea(strike), invulnerable }),
    ]
    const through = ctx.sum(RULE, terms, { text: victim.name })
    const boring = traitWith(strike, 'allMortal')
    if (boring) {
      harm.mortal += Math.max(1, through)
      ctx.tell('wng.traits', say('wng.bores', { what: boring.name, n: Math.max(1, through) }), 'harm')
    } else harm.wounds += rulebook && critical ? Math.max(1, through) : through
    if (rulebook && sumOf(terms) === 0) harm.shock += 1
  }
  for (const { id, own, trait } of traitsOf(strike)) {
    harm.mortal += trait.onHit?.({ strike, victim, sixes: damage?.sixes ?? 0 }, own, ctx.at(id)) ?? 0
  }

  const standing = body.members(victim.state)
  const dealt = suffer(victim, { ...harm, members, agonising: Boolean(traitOf(weapon, 'agonising')) }, ctx)
  if (deadly && !critical && body.members(victim.state) === standing) {
    body.onUnrolledCritical?.(victim, ctx)
  } else if (damage && harm.wounds + harm.mortal + harm.shock === 0) {
    ctx.report(RULE, say('wng.unharmed', { who: victim.name }), 'plain')
  }
  if (!damage) ctx.report('wng.powers', say('wng.takes-hold', { who: victim.name }), 'good')

  if (critical) applyLaterEffects(critical, attacker, victim, ctx.at('critical'))
  if (isOut(victim) || (damage && !body.keepsInjuries)) return
  if (traitOf(weapon, 'flamer')) afflict(victim, { id: 'burning' }, ctx.at('flamer'))
  const { conditions } = catalogueOf(victim)
  for (const [index, { id, condition, rating }] of weapon.traits.entries()) {
    if (id !== 'inflict' || !isKeyOf(conditions, condition) || (damage && dealt === 0)) continue
    const values = rating && (conditions[condition].valued ? { value: rating } : { dn: rating })
    afflict(victim, { id: condition, ...values }, ctx.at('inflict', index + 1))
  }
}
