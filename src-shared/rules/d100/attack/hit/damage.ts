import { say, type Text } from '../../../../locales/message'
import { granting, modifiersOf } from '../../../abilities/in-force'
import { formula } from '../../../dice/formula'
import { sumOf, term, type Context, type Roll } from '../../../fight/context'
import type { RuleKey, Term } from '../../../fight/step'
import { bodyOf } from '../../bodies/body'
import { bonus } from '../../characteristics'
import { has, termsFrom } from '../../conditions/active'
import { isMelee, type Location } from '../../creature'
import { shakeSquad } from '../../squad/damage'
import { creditTerm, type Rules } from '../../wounds/incoming'
import { byHandTerm } from '../by-hand'
import { triggersFury, righteousFury } from './fury'
import { qualityTerms } from '../quality'
import { soakTerms } from './soak'
import type { Strike } from '../strike'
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
  /** Fury is left to the caller, and adds no dice. */
  noFuryDice?: boolean
}

export interface Damage {
  amount: number
  furious: boolean
  /** Before armour and Toughness. */
  rolled: number
}

/** One hit's damage, less what its target soaks. */
export function rollDamage(hit: Hit, ctx: Context): Damage {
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
  const rolls = profile.count > 0 ? [rollOwnDice(hit, ctx)] : []

  const twice = isMelee(weapon) && has(target, 'helpless')
  if (twice && profile.count > 0) rolls.push(rollWeaponDice(strike, 'again', say('condition.helpless'), ctx))
  const extraDice = [
    ...(bodyOf(attacker).extraDice?.(strike) ?? []),
    ...termsFrom(attacker, ({ entry }) => entry.extraDice?.(strike)),
    ...qualityTerms(strike, ({ effects }) => effects.extraDice?.(strike, degrees)),
  ]
  const rollMore = (name: string, { label, value: count, rule = RULE }: Term): void => {
    const spec = { name, rule, text: label, inline: rolls.length > 0, by: attacker, damage: true } as const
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
  const bonuses = [
    ...term('', flat, RULE),
    ...term(say('stat.strength-bonus'), strength, RULE),
    ...term(say('condition.helpless'), twice && flat + strength, 'd100.modifiers'),
    ...qualityTerms(strike, ({ effects }) => effects.damage?.(strike, location)),
    ...termsFrom(attacker, ({ entry }) => entry.extraDamage?.(strike)),
    ...added,
  ]
  const terms = [...bonuses, ...soakTerms(hit, piercing, rolls.length > 0, ctx), ...taken]

  const dice = rolls.reduce((sum, { total }) => sum + total, 0)
  const amount = ctx.sum(RULE, terms, rolls.length > 0 ? { from: dice } : { text })
  const furious = triggersFury(strike, rolls, ctx)
  const extra = furious && !hit.noFuryDice ? righteousFury(strike, ctx.at('fury')) : 0
  const rolled = dice + extra + sumOf(bonuses)
  shakeSquad(strike, rolled, ctx)
  if (extra === 0) return { amount, furious, rolled }

  const all = [
    { label: say('attack.dice'), value: dice },
    ...term(say('fury.righteous'), extra, 'd100.fury'),
    ...terms,
  ]
  return { amount: ctx.sum(RULE, all, { text }), furious, rolled }
}

/** Rolls the weapon's dice, and again if an ability allows that and the GM asks. */
function rollOwnDice({ strike, text, raised, degrees }: Hit, ctx: Context): Roll {
  const least = raised ? degrees : 0
  const first = rollWeaponDice(strike, 'damage', text, ctx, least)
  const active = granting(strike.abilities, 'rerolls-damage')
  if (!active) return first
  const { name, page: rule } = active.ability
  const { count, sides } = formula(strike.weapon.damage ?? '0')
  const advised = 2 * first.total < count * (sides + 1)
  const question = { name: 'reroll', rule, text: say('attack.reroll-damage', { name }), inline: true }
  if (!ctx.flag({ ...question, initial: false, advised })) return first
  return rollWeaponDice(strike, 'damage', say('test.reroll'), ctx.at('rerolled'), least)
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
