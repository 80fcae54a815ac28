import { best, countTo } from '../../../lists'
import { say } from '../../../locales/message'
import type { ActiveRule, Moment } from '../../abilities/ability'
import { activate } from '../../abilities/activate'
import { numberOf } from '../../abilities/amount'
import { effectsIn } from '../../abilities/in-force'
import type { Amount } from '../../abilities/schema'
import { formula } from '../../dice/formula'
import { term, type Context } from '../../fight/context'
import { untilCured } from '../../fight/timer'
import { readStanding } from '../abilities/creature/standing'
import { withVictim } from '../attack/hit/label'
import { rollWeaponDice } from '../attack/hit/weapon-dice'
import type { Strike } from '../attack/strike'
import { bonus } from '../characteristics'
import { conditionOn, isOut } from '../conditions/active'
import { afflict, cureAll } from '../conditions/afflict'
import type { D100, Fighter } from '../game'
import { D100_DIE, rollTest, skillTest } from '../test'
import { credit } from '../wounds/incoming'

const rule = 'd100.fields'

/** That of a field of Common craftsmanship. */
const USUAL_OVERLOAD = 10

export interface Field {
  rating: number
  overload: number
  active: ActiveRule<D100>
}

/** Only one field works at a time, and the best is taken. */
export function bestFieldOf(wearer: Fighter): Field | undefined {
  const fields = readStanding(
    wearer,
    ({ op }) => op === 'field',
    (rules) =>
      effectsIn(rules, 'field').map(({ effect, active }) => ({
        rating: numberOf(effect.rating as Amount, active),
        overload: numberOf((effect.overload as Amount | undefined) ?? USUAL_OVERLOAD, active),
        active,
      })),
  )
  return best(fields, ({ rating }) => rating)
}

/** Rolls the target's force field, and returns how many of the hits it stops. */
export function stoppedByField(strike: Strike, hits: number, ctx: Context): number {
  const { target } = strike
  const field = bestFieldOf(target)
  if (!field || isOut(target)) return 0
  const moment = { self: target, other: strike.attacker, strike }
  if (target.situation.options.fields === 'per-attack')
    return blocks(moment, field, ctx.at('field')) ? hits : 0
  return countTo(hits).filter((n) => blocks(moment, field, ctx.at('field', n))).length
}

/** For a hit that the GM types in. Its field may have been rolled at the table, so the roll is only offered. */
export function fieldStopsTyped(wearer: Fighter, amount: number, ctx: Context): boolean {
  const field = bestFieldOf(wearer)
  if (!field || isOut(wearer) || conditionOn(wearer, 'overloaded')) return false
  const text = say('field.offer', { who: wearer.name, rating: field.rating })
  return (
    ctx.flag({ name: 'field', rule, text, initial: false }) &&
    blocks({ self: wearer, harm: { amount } }, field, ctx.at('field'))
  )
}

function blocks(moment: Moment<D100>, { rating, overload, active }: Field, ctx: Context): boolean {
  const { self: wearer, strike } = moment
  if (conditionOn(wearer, 'overloaded')) return false
  credit(active, say('field.blocks-on', { rating }), ctx)
  const label = strike ? withVictim(strike, '') : ''
  const { total } = ctx.roll({ name: 'roll', rule, text: label, inline: true, dice: D100_DIE, by: wearer })
  if (total > rating) return false

  ctx.report(rule, say('field.blocked', { who: wearer.name }), 'plain')
  if (total <= overload) afflict(wearer, { id: 'overloaded', until: untilCured() }, ctx)
  activate('shielded', moment, ctx, ({ ability }) => ability === active.ability)
  return true
}

/** Rolls the weapon's own damage, for a field that reacts to how much it has stopped. */
export function rollStopped(strike: Strike, ctx: Context): number {
  const { attacker, weapon } = strike
  const [profile, text] = [formula(weapon.damage ?? '0'), say('field.stopped')]
  const terms = [
    ...term('', profile.bonus, rule),
    ...term(say('stat.strength-bonus'), weapon.addsStrength && bonus(attacker, 's'), rule),
  ]
  return ctx.sum(
    rule,
    terms,
    profile.count > 0 ? { from: rollWeaponDice(strike, 'damage', text, ctx).total } : { text },
  )
}

export function repairField(wearer: Fighter, ctx: Context): void {
  const test = skillTest('tech-use', rule, term(say('condition.overloaded'), -30, rule))
  if (rollTest(wearer, test, ctx).passed) cureAll(wearer, 'overloaded', ctx)
  else ctx.report(rule, say('field.still-off', { who: wearer.name }), 'plain')
}
