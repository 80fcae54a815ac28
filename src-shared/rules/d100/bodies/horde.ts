import { LIMITS } from '../../../limits'
import { countTo } from '../../../lists'
import { say } from '../../../locales/message'
import { activate } from '../../abilities/activate'
import { granting, modifiersOf, termOf } from '../../abilities/in-force'
import { sumOf, term, type Context } from '../../fight/context'
import { required } from '../../fight/scene'
import type { Term } from '../../fight/step'
import { attack } from '../attack/attack'
import { byHandTerm } from '../attack/by-hand'
import { evade } from '../attack/evasion'
import { rollDamage } from '../attack/hit/damage'
import { withVictim } from '../attack/hit/label'
import { qualitiesOf, qualityTerms } from '../attack/quality'
import type { Strike } from '../attack/strike'
import { toughnessTerms } from '../characteristics'
import { isOut, termsFrom } from '../conditions/active'
import { hasQuality, isMelee } from '../creature'
import type { Fighter } from '../game'
import { damageDice, isSpecialist, loseMagnitude, magnitudeOf, sizeBonus } from '../horde/horde'
import { hordeAttack } from '../horde/horde-attack'
import { panicStageAt } from '../horde/panic'
import { wearCover } from '../protection/cover'
import type { Horde } from '../state'
import { mayKill, takeDamage } from '../wounds/harm'
import { meet, type Rules } from '../wounds/incoming'
import type { Body, Hits } from './body'

const HORDE_HIT_RULES = { blast: 'horde.blast', flame: 'horde.flame' } as const

/** A horde has Magnitude in place of Wounds, one armour value and no hit locations. */
export const HORDE: Body = {
  isGroup: true,
  gauge(fighter) {
    const { magnitude: value, start: max } = hordeOf(fighter)
    const marks = panicStageAt(fighter, value) === 'fearless' ? [] : [max / 4, max / 2]
    return {
      text: say('stat.magnitude'),
      caption: 'gauge.magnitude',
      rule: 'horde.damage',
      value,
      max,
      marks,
    }
  },
  tag: { text: say('attack.horde'), rule: 'horde.create', tone: 'plain' },
  isDestroyed: ({ dead, horde }) => dead || horde?.magnitude === 0,
  harm: (state) => -hordeOf({ state }).magnitude,
  harmUnit: 'expected.magnitude',

  hasLocations: false,
  canBeHit: (target) => !isOut(target),
  sizeTerms,
  scoredHits({ target, weapon }, byMode, degrees) {
    if (!isMelee(weapon)) return { ...byMode, rule: 'horde.burst' }
    const least = Number(target.situation.options.meleeHits === 'at-least-one')
    const value = Math.max(least, Math.floor(degrees / 2))
    return { label: say('attack.per-two-degrees'), value, rule: 'horde.melee-hits' }
  },
  extraHits,
  cannotAvoid: ({ weapon }) => hasQuality(weapon, 'flame'),
  cannotEvade: { rule: 'horde.no-evasion', text: say('warn.horde-evades') },
  evade,
  landHits,

  armourAt: (target) => hordeOf(target).armour,
  isCovered: () => true,
  toughness: toughnessTerms,

  suffer: (victim, { amount, final }, ctx) => loseMagnitude(victim, final ? amount : 1, ctx),
  suffocate: (victim, amount, _rule, ctx) => takeDamage(victim, { amount }, ctx),
  onPower(strike, degrees, ctx) {
    if (!ctx.flag({ name: 'sways', rule: 'horde.psychic', text: say('attack.sways'), initial: true })) return
    const guards = meet(strike.target, { strike }, ctx)
    if (guards) removeMagnitude(strike, guards, degrees, ctx)
  },
  suffersFury: false,
  cannotBurn: { rule: 'horde.flame', text: say('peril.horde-never-burns') },
  pinning: {
    rule: 'horde.pinning',
    terms: (tester) => term(say('stat.magnitude'), magnitudeOf(tester), 'horde.pinning'),
  },
  heal(patient, amount) {
    const horde = hordeOf(patient)
    horde.magnitude = Math.max(horde.magnitude, Math.min(horde.start, horde.magnitude + amount))
  },

  adjustGauge(subject, edit) {
    const horde = hordeOf(subject)
    horde.magnitude = edit.number('gauge', say('stat.magnitude'), horde.magnitude, LIMITS.magnitude)
  },
  marks: ({ dead }) => [
    ...(dead ? [{ name: 'dead' } as const] : []),
    { name: 'fury', rule: 'horde.no-fury' },
  ],

  attack: (attacker, target, weapon, ctx) =>
    (isSpecialist(attacker, weapon) ? attack : hordeAttack)(attacker, target, weapon, ctx),
  canPair: (attacker, first, second) =>
    isMelee(second) && !isSpecialist(attacker, second) && !isSpecialist(attacker, first),
  unavoidable: (strike) =>
    hasWeightOfNumbers(strike) ? { rule: 'horde.unavoidable', text: say('warn.unavoidable') } : undefined,
  extraDice: (strike) =>
    term(
      say('attack.horde'),
      hasWeightOfNumbers(strike) && damageDice(magnitudeOf(strike.attacker)),
      'horde.bonus-damage',
    ),
}

function hordeOf({ state }: Pick<Fighter, 'state'>): Horde {
  return required(state.horde, 'horde')
}

/**
 * Whether the horde gets its extra damage dice and denies evasion: not with a specialist's weapon, nor
 * against a mortal.
 */
function hasWeightOfNumbers({ attacker, target, weapon }: Strike): boolean {
  return !isSpecialist(attacker, weapon) && !target.state.mortal
}

function sizeTerms({ attacker, target }: Strike): Term[] {
  const { options } = target.situation
  const { horde, mortal } = attacker.state
  const bonus = sizeBonus(magnitudeOf(target), options)
  if (!horde) return term(say('attack.horde-size'), !mortal && bonus, 'horde.size')
  const difference = Math.max(0, bonus - sizeBonus(horde.magnitude, options))
  return term(say('attack.horde-size'), difference, 'horde.versus-horde')
}

function extraHits(strike: Strike, hits: number, ctx: Context): Term[] {
  const { attacker, weapon } = strike
  const terms = qualitiesOf(attacker, weapon).flatMap(({ id, name, effects, x }) => {
    const rule = id === 'blast' || id === 'flame' ? HORDE_HIT_RULES[id] : 'horde.melee-hits'
    return term(name, effects.hordeHits?.(hits, strike, x, ctx), rule)
  })
  const explosions = attacker.situation.options.explosive === 'per-hit' ? hits : Math.min(1, hits)
  return [
    ...terms,
    ...term(say('type.explosive'), weapon.type === 'explosive' && explosions, 'horde.explosive'),
  ]
}

/** Each hit that deals any damage removes 1 Magnitude, however hard it was. */
function landHits(strike: Strike, { count, degrees, raised }: Hits, ctx: Context): void {
  // Abilities meet the attack as a whole, since it may be dozens of hits.
  const guards = meet(strike.target, { strike, type: strike.weapon.type }, ctx)
  if (!guards) return
  const damaging = countTo(count).filter((n) => {
    const text = withVictim(strike, say('attack.nth-hit', { n }))
    const hit = { strike, guards, degrees, location: 'body', text } as const
    const { amount, rolled } = rollDamage({ ...hit, raised: n === raised }, ctx.at('hit', n))
    const hurts = amount > 0
    ctx.append('horde.damage', hurts ? '−1' : '0', hurts ? 'harm' : 'plain')
    wearCover(hit, rolled, ctx)
    return hurts
  }).length
  removeMagnitude(strike, guards, damaging, ctx)
}

/** Removes the Magnitude that one whole attack costs the target. Additions come first, and doubling after them. */
function removeMagnitude(strike: Strike, guards: Rules, damaging: number, ctx: Context): void {
  const { attacker, target, weapon, abilities } = strike
  const harm = { amount: damaging, type: weapon.type, strike, guards, final: true }
  mayKill(target, harm, ctx, () => {
    const moment = { self: attacker, other: target, strike, harm }
    activate('lands', moment, ctx)
    const rules = damaging > 0 ? [...abilities, ...activate('wounds', moment, ctx)] : []
    const terms = [
      { label: say('attack.damaging-hits'), value: damaging },
      ...qualityTerms(strike, ({ effects, x }) => effects.devastates?.(x, damaging)),
      ...modifiersOf(rules, 'magnitude', ctx),
    ]
    const doubling = granting(rules, 'doubles-magnitude')
    if (doubling) terms.push(...termOf(doubling, sumOf(terms)))
    terms.push(
      ...byHandTerm(strike, 'magnitude'),
      ...termsFrom(target, ({ entry }) => entry.magnitudeSaved && -entry.magnitudeSaved(strike)),
    )
    const amount =
      terms.length > 1 ? ctx.sum('horde.damage', terms, { text: say('attack.magnitude-lost') }) : damaging
    takeDamage(target, { ...harm, amount }, ctx)
  })
}
