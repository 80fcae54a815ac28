import { say } from '../../../../locales/message'
import { activate } from '../../../abilities/activate'
import { granting } from '../../../abilities/in-force'
import { formula } from '../../../dice/formula'
import type { Context, Roll } from '../../../fight/context'
import { bodyOf } from '../../bodies/body'
import { has, invokes, isOut } from '../../conditions/active'
import type { DamageType } from '../../creature'
import { familyOf } from '../../family'
import { rollTest } from '../../test'
import { applyCritical } from '../../wounds/critical-effects'
import { takeDamage } from '../../wounds/harm'
import { credit } from '../../wounds/incoming'
import type { Hit } from './damage'
import { effectOf, qualitiesOf } from '../quality'
import type { Strike } from '../strike'
import { attackTest } from '../to-hit'

const RULE = 'd100.fury'

/** Whether a damage die rolled high enough for Fury (usually a 10), and the attacker can roll Fury. */
export function triggersFury(strike: Strike, rolls: Roll[], ctx: Context): boolean {
  const { attacker, target, weapon } = strike
  const isMarked = attacker.state.fury || Boolean(effectOf(attacker, weapon, 'sureFury'))
  if (!bodyOf(target).suffersFury || !(isMarked || has(attacker, 'fury'))) return false
  const least = qualitiesOf(attacker, weapon).reduce(
    (face, { effects, x }) => Math.min(face, effects.furyOn?.(strike, x) ?? face),
    10,
  )
  if (rolls.some(({ faces }) => faces?.some((face) => face >= least)))
    return isMarked || invokes(attacker, 'fury', ctx)
  const text = least < 10 ? say('fury.at-least', { n: least }) : say('fury.natural-ten')
  const unseen = rolls.some(({ faces }) => faces === null)
  return unseen && ctx.flag({ name: 'ten', rule: RULE, text, initial: false })
}

/** Repeats the attack test, unless Righteous Fury is sure. */
export function confirmsFury(strike: Strike, ctx: Context): boolean {
  const { attacker, target, abilities } = strike
  const text = say('fury.righteous')
  const rules = [...abilities, ...activate('fury', { self: attacker, other: target, strike }, ctx)]
  const certain = granting(rules, 'sure-fury')
  if (certain) credit(certain, say('d100-flag.sure-fury'), ctx)
  if (certain ?? effectOf(attacker, strike.weapon, 'sureFury')) return true
  return rollTest(attacker, { ...(strike.power?.test ?? attackTest(strike)), rule: RULE, text }, ctx).passed
}

/** Righteous Fury, in the first family. Returns the extra damage. */
export function righteousFury(strike: Strike, ctx: Context): number {
  const [{ attacker }, text] = [strike, say('fury.righteous')]
  if (familyOf(attacker).fury !== 'righteous' || !confirmsFury(strike, ctx)) return 0

  const explode = (n: number): number => {
    const spec = {
      name: `damage/${n}`,
      rule: RULE,
      text: n > 1 ? '' : text,
      inline: n > 1,
      by: attacker,
    } as const
    const { total } = ctx.roll({ ...spec, dice: formula('1d10') })
    return total === 10 ? total + explode(n + 1) : total
  }
  return explode(1)
}

/** Zealous Hatred, in the second family: a critical result that adds no Critical Damage. */
export function zealousHatred(
  { strike, location, guards }: Hit,
  dealt: number,
  type: DamageType,
  ctx: Context,
): void {
  const { attacker, target: victim } = strike
  if (familyOf(attacker).fury !== 'zealous' || isOut(victim)) return
  activate('fury', { self: attacker, other: victim, strike }, ctx)
  if (dealt === 0) {
    ctx.tell(RULE, say('fury.scratch'), 'harm')
    return takeDamage(victim, { amount: 1, type, location, strike, guards }, ctx)
  }
  const row = ctx.roll({
    name: 'row',
    rule: RULE,
    text: say('fury.zealous'),
    dice: formula('1d5'),
    by: attacker,
  }).total
  applyCritical({ victim, location, strike, guards, type, row }, ctx)
}
