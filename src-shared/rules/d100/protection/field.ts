import { best, countTo } from '../../../lists'
import { say } from '../../../locales/message'
import type { ActiveRule } from '../../abilities/ability'
import { activate } from '../../abilities/activate'
import { numberOf } from '../../abilities/amount'
import { effectsIn } from '../../abilities/in-force'
import type { Amount } from '../../abilities/schema'
import { formula } from '../../dice/formula'
import { term, type Context } from '../../fight/context'
import { untilCured } from '../../fight/timer'
import { readStanding } from '../abilities/creature/standing'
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
  if (target.situation.options.fields === 'per-attack')
    return blocks(strike, field, ctx.at('field')) ? hits : 0
  return countTo(hits).filter((n) => blocks(strike, field, ctx.at('field', n))).length
}

function blocks(strike: Strike, { rating, overload, active }: Field, ctx: Context): boolean {
  const { attacker, target } = strike
  if (conditionOn(target, 'overloaded')) return false
  credit(active, say('field.blocks-on', { rating }), ctx)
  const { total } = ctx.roll({ name: 'roll', rule, text: '', inline: true, dice: D100_DIE, by: target })
  if (total > rating) return false

  ctx.report(rule, say('field.blocked', { who: target.name }), 'plain')
  if (total <= overload) afflict(target, { id: 'overloaded', until: untilCured() }, ctx)
  activate(
    'shielded',
    { self: target, other: attacker, strike },
    ctx,
    ({ ability }) => ability === active.ability,
  )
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
