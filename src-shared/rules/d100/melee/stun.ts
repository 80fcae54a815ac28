import { say } from '../../../locales/message'
import { formula } from '../../dice/formula'
import { term, type Context } from '../../fight/context'
import { forTurns } from '../../fight/timer'
import { chooseWeapon } from '../abilities/attack/extra-attack'
import { meleeWeaponsOf } from '../abilities/attack/granted-weapons'
import { attack } from '../attack/attack'
import type { Strike } from '../attack/strike'
import { armourAt, bonus, toughnessBonus } from '../characteristics'
import { afflict } from '../conditions/afflict'
import { hasQuality } from '../creature'
import type { Fighter } from '../game'
import { gainFatigue } from '../wounds/fatigue'
import { isUnarmed } from './unarmed'

const rule = 'd100.stun'

export function stun(actor: Fighter, foe: Fighter, ctx: Context): void {
  const weapon = chooseWeapon(meleeWeaponsOf(actor), ctx)
  if (weapon)
    attack(actor, foe, weapon, ctx, { modes: ['standard'], halves: 2, intent: { id: 'stun', onHit } })
}

function onHit(strike: Strike, ctx: Context): void {
  const { attacker, target } = strike
  const die = ctx.roll({ name: 'force', rule, text: say('melee.force'), dice: formula('1d10'), by: attacker })
  const force = ctx.sum(rule, term(say('stat.strength-bonus'), bonus(attacker, 's'), rule), {
    from: die.total,
  })
  const rounds = force - resistanceTo(strike, ctx)
  if (rounds < 0) return ctx.report(rule, say('melee.not-stunned', { who: target.name }), 'plain')
  if (rounds > 0) afflict(target, { id: 'stunned', until: forTurns(target, rounds) }, ctx, strike)
  gainFatigue(target, 1, ctx)
}

function resistanceTo({ target, weapon }: Strike, ctx: Context): number {
  const isFirst = target.situation.options.family === 'first'
  const isSoft = isFirst && (isUnarmed(weapon) || hasQuality(weapon, 'primitive'))
  const terms = [
    { label: say('stat.toughness-bonus'), value: toughnessBonus(target) },
    ...term(say('damage.armour'), armourAt(target, 'head') * (isSoft ? 2 : 1), rule),
  ]
  const text = say('melee.withstands', { who: target.name })
  if (!isFirst) return ctx.sum(rule, terms, { text })
  const { total } = ctx.roll({ name: 'resist', rule, text, dice: formula('1d10'), by: target })
  return ctx.sum(rule, terms, { from: total })
}
