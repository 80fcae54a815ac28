import { say, type Text } from '../../../locales/message'
import { formula } from '../../dice/formula'
import { term, type Context, type Roll } from '../../fight/context'
import type { RuleKey } from '../../fight/step'
import { bodyOf } from '../bodies/body'
import { bonus } from '../characteristics'
import { has, termsFrom } from '../conditions/active'
import { isMelee, type Location } from '../creature'
import { triggersFury, righteousFury } from './fury'
import { effectOf, qualitiesOf, qualityTerms } from './quality'
import { soakTerms } from './soak'
import type { Strike } from './strike'

const RULE = 'd100.damage'

export interface Hit {
  strike: Strike
  degrees: number
  location: Location
  text: Text
}

/** One hit's damage, less what its target soaks. */
export function rollDamage(hit: Hit, ctx: Context): { amount: number; furious: boolean } {
  const { strike, degrees, location, text } = hit
  const { attacker, target, weapon } = strike
  const profile = formula(weapon.damage ?? '0')
  const rolls = profile.count > 0 ? [rollWeaponDice(strike, 'damage', text, ctx)] : []

  const twice = isMelee(weapon) && has(target, 'helpless')
  if (twice && profile.count > 0) rolls.push(rollWeaponDice(strike, 'again', say('condition.helpless'), ctx))
  const extraDice = [
    ...(bodyOf(attacker).extraDice?.(strike) ?? []),
    ...termsFrom(attacker, ({ entry }) => entry.extraDice?.(strike)),
    ...qualityTerms(strike, ({ effects }) => effects.extraDice?.(strike, degrees)),
  ]
  for (const [index, { label, value: count, rule = RULE }] of extraDice.entries()) {
    // Two qualities share one rule, but each roll needs an id of its own.
    const name = nameOf(rule) + (extraDice[index - 1]?.rule === rule ? `-${index}` : '')
    const spec = { name, rule, text: label, inline: rolls.length > 0, by: attacker }
    rolls.push(
      ctx.roll({ ...spec, dice: { count, sides: 10 }, score: (faces) => adjustedFaces(strike, faces) }),
    )
  }

  const unread = { name: 'damage', text: say('attack.unread-damage'), initial: 0, min: 0, max: 999 }
  const flat = weapon.damage === null ? ctx.number(unread) : profile.bonus
  const strength = weapon.addsStrength ? bonus(attacker, 's') : 0
  const terms = [
    ...term('', flat, RULE),
    ...term(say('stat.strength-bonus'), strength, RULE),
    ...term(say('condition.helpless'), twice && flat + strength, 'd100.modifiers'),
    ...qualityTerms(strike, ({ effects }) => effects.damage?.(strike, location)),
    ...termsFrom(attacker, ({ entry }) => entry.extraDamage?.(strike)),
    ...soakTerms(hit, rolls.length > 0, ctx),
  ]

  const dice = rolls.reduce((sum, { total }) => sum + total, 0)
  const amount = ctx.sum(RULE, terms, rolls.length > 0 ? { from: dice } : { text })
  const furious = triggersFury(strike, rolls, ctx)
  const extra = furious ? righteousFury(strike, ctx.at('fury')) : 0
  if (extra === 0) return { amount, furious }

  const all = [
    { label: say('attack.dice'), value: dice },
    ...term(say('fury.righteous'), extra, 'd100.fury'),
    ...terms,
  ]
  return { amount: ctx.sum(RULE, all, { text }), furious }
}

function nameOf(rule: RuleKey): string {
  return rule.slice(rule.indexOf('.') + 1)
}

/** What the faces of a hit's damage dice count as, under qualities such as Proven. */
function adjustedFaces({ attacker, weapon }: Strike, faces: number[]): number[] {
  const qualities = qualitiesOf(attacker, weapon)
  return faces.map((face) =>
    qualities.reduce((value, { effects, x }) => effects.die?.(value, x) ?? value, face),
  )
}

function rollWeaponDice(strike: Strike, name: string, text: Text, ctx: Context): Roll {
  const { attacker, weapon } = strike
  const { count, sides } = formula(weapon.damage ?? '0')
  const tearing = effectOf(attacker, weapon, 'dropsLowest') === true
  const score = (faces: number[]): number[] => {
    const dropped = tearing ? faces.lastIndexOf(Math.min(...faces)) : -1
    return adjustedFaces(strike, faces).map((value, index) => (index === dropped ? 0 : value))
  }
  const dice = { count: count + Number(tearing), sides }
  return ctx.roll({ name, rule: RULE, text, inline: name !== 'damage', dice, score, by: attacker })
}
