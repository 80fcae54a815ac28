import { say, type Text } from '../../../locales/message'
import { modifiersOf } from '../../abilities/in-force'
import { formula } from '../../dice/formula'
import { term, type Context } from '../../fight/context'
import type { RuleKey, Term } from '../../fight/step'
import { bodyOf } from '../bodies/body'
import { bonus } from '../characteristics'
import { has, termsFrom } from '../conditions/active'
import { isMelee, type Location } from '../creature'
import { creditTerm, type Rules } from '../wounds/incoming'
import { byHandTerm } from './by-hand'
import { triggersFury, righteousFury } from './fury'
import { qualityTerms } from './quality'
import { soakTerms } from './soak'
import type { Strike } from './strike'
import { adjustedFaces, rollWeaponDice } from './weapon-dice'

const RULE = 'd100.damage'

export interface Hit {
  strike: Strike
  degrees: number
  location: Location
  text: Text
  /** The target's `damaged` rules. */
  guards: Rules
  /** Toughness is left to the caller, which has more damage to add first. */
  beforeToughness?: boolean
  /** Its lowest die counts as the attack's degrees. */
  raised?: boolean
}

/** One hit's damage, less what its target soaks. */
export function rollDamage(hit: Hit, ctx: Context): { amount: number; furious: boolean } {
  const { strike, degrees, location, text, guards } = hit
  const { attacker, target, weapon, abilities } = strike
  // Abilities' own dice and lines come first, so that the weapon's dice and their sum stay on one line.
  const added = [...modifiersOf(abilities, 'damage', ctx.at('more')), ...byHandTerm(strike, 'damage')]
  const piercing = [
    ...modifiersOf(abilities, 'penetration', ctx.at('more')),
    ...byHandTerm(strike, 'penetration'),
  ]
  const taken = modifiersOf(guards, 'damage-taken', ctx)
  const moreDice = [...creditDice(abilities, 'dice', ctx), ...byHandTerm(strike, 'dice')]
  creditDice(abilities, 'spare-dice', ctx)

  const profile = formula(weapon.damage ?? '0')
  const rolls =
    profile.count > 0 ? [rollWeaponDice(strike, 'damage', text, ctx, hit.raised ? degrees : 0)] : []

  const twice = isMelee(weapon) && has(target, 'helpless')
  if (twice && profile.count > 0) rolls.push(rollWeaponDice(strike, 'again', say('condition.helpless'), ctx))
  const extraDice = [
    ...(bodyOf(attacker).extraDice?.(strike) ?? []),
    ...termsFrom(attacker, ({ entry }) => entry.extraDice?.(strike)),
    ...qualityTerms(strike, ({ effects }) => effects.extraDice?.(strike, degrees)),
  ]
  const rollMore = (name: string, { label, value: count, rule = RULE }: Term): void => {
    const spec = { name, rule, text: label, inline: rolls.length > 0, by: attacker }
    rolls.push(
      ctx.roll({ ...spec, dice: { count, sides: 10 }, score: (faces) => adjustedFaces(strike, faces) }),
    )
  }
  for (const [index, each] of extraDice.entries()) {
    // Two qualities share one rule, but each roll needs an id of its own.
    const rule = each.rule ?? RULE
    rollMore(nameOf(rule) + (extraDice[index - 1]?.rule === rule ? `-${index}` : ''), each)
  }
  for (const [index, each] of moreDice.entries()) rollMore(`more/dice-${index + 1}`, each)

  const unread = { name: 'damage', text: say('attack.unread-damage'), initial: 0, min: 0, max: 999 }
  const flat = weapon.damage === null ? ctx.number(unread) : profile.bonus
  const strength = weapon.addsStrength ? bonus(attacker, 's') : 0
  const terms = [
    ...term('', flat, RULE),
    ...term(say('stat.strength-bonus'), strength, RULE),
    ...term(say('condition.helpless'), twice && flat + strength, 'd100.modifiers'),
    ...qualityTerms(strike, ({ effects }) => effects.damage?.(strike, location)),
    ...termsFrom(attacker, ({ entry }) => entry.extraDamage?.(strike)),
    ...added,
    ...soakTerms(hit, piercing, rolls.length > 0, ctx),
    ...taken,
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

/** Returns the dice that abilities add. A roll has no switch, so each is named on a line of its own. */
function creditDice(abilities: Rules, stat: 'dice' | 'spare-dice', ctx: Context): Term[] {
  const terms = modifiersOf(abilities, stat).filter(({ value }) => value > 0)
  for (const each of terms) creditTerm(each, say(`harm.${stat}`, { n: each.value }), ctx)
  return terms
}
