import { countTo } from '../../../lists'
import { say, type Text } from '../../../locales/message'
import { formula } from '../../dice/formula'
import { term, type Context, type Roll } from '../../fight/context'
import { chooseOne } from '../../fight/participant'
import type { RuleKey } from '../../fight/step'
import { bonus } from '../characteristics'
import { conditionOn, has, isOut, termsFrom } from '../conditions/active'
import { isMelee, type DamageType, type Location } from '../creature'
import { bonusDice, loseMagnitude } from '../horde/horde'
import { enemiesOf } from '../sides'
import { takeDamage } from '../wounds/harm'
import { isFurious, righteousFury, zealousHatred } from './fury'
import { locationOfHit } from './location'
import { effectOf, qualitiesOf, qualityTerms } from '../catalogue/qualities'
import { soakTerms } from './soak'
import { deliver, oneHit, redirect, type Strike } from './strike'

const RULE = 'd100.damage'

interface Hits {
  count: number
  degrees: number
  first: Location
}

export interface Hit {
  strike: Strike
  degrees: number
  location: Location
  text: Text
}

export function landHits(strike: Strike, hits: Hits, ctx: Context): void {
  if (strike.target.state.horde) return thinHorde(strike, hits, ctx)
  const { count, degrees, first } = hits
  const movable = count > 1 && strike.attacker.state.horde !== null
  const moving =
    movable && ctx.flag({ name: 'move', text: say('attack.move-hits'), initial: false, rare: true })

  for (const n of countTo(count)) {
    const here = ctx.at('hit', n)
    const question = { name: 'target', text: say('attack.nth-hit', { n }), initial: strike.target.id }
    const target = (moving && n > 1 && chooseOne(enemiesOf(strike.attacker), here, question)) || strike.target
    const location = locationOfHit(first, n)
    if (target.id !== strike.target.id) {
      // Its new target may be a mortal, who can evade it, or another horde.
      deliver(redirect(strike, target), oneHit(), degrees, location, here.at(target.id))
    } else if (!isOut(target) || conditionOn(target, 'frozen')) {
      const text = say('attack.hit-at', { n, where: say(`location.${location}`) })
      wound({ strike, degrees, location, text }, here)
    }
  }
}

/** Each hit that deals any damage removes 1 Magnitude, however hard it was. */
function thinHorde(strike: Strike, { count, degrees }: Hits, ctx: Context): void {
  const damaging = countTo(count).filter((n) => {
    const hit = { strike, degrees, location: 'body', text: say('attack.nth-hit', { n }) } as const
    const hurts = rollDamage(hit, ctx.at('hit', n)).amount > 0
    ctx.append('horde.damage', hurts ? '−1' : '0', hurts ? 'harm' : 'plain')
    return hurts
  }).length
  removeMagnitude(strike, damaging, ctx)
}

/** What one attack costs a horde in all. */
export function removeMagnitude(strike: Strike, damaging: number, ctx: Context): void {
  const adjustments = [
    ...qualityTerms(strike, ({ effects, x }) => effects.devastates?.(x)),
    ...termsFrom(strike.target, ({ entry }) => entry.spares && -entry.spares(strike)),
  ]
  const terms = [{ label: say('attack.damaging-hits'), value: damaging }, ...adjustments]
  const lost =
    adjustments.length > 0 ? ctx.sum('horde.damage', terms, { text: say('attack.magnitude-lost') }) : damaging
  loseMagnitude(strike.target, lost, ctx)
}

function wound(hit: Hit, ctx: Context): void {
  const { strike, degrees, location } = hit
  const { attacker, target: victim, weapon } = strike
  const { amount, furious } = rollDamage(hit, ctx)
  const type = damageTypeOf(strike)
  takeDamage(victim, { amount, type, location, strike }, ctx)
  if (amount === 0 && !furious) ctx.report(RULE, say('damage.soaked-up', { who: victim.name }), 'plain')
  if (furious) zealousHatred(hit, amount, type, ctx.at('hatred'))

  const landed = { strike, victim, degrees, amount, location }
  for (const { id, effects, x } of qualitiesOf(attacker, weapon)) {
    if (isOut(victim)) return
    if (amount > 0) effects.onWound?.(landed, x, ctx.at(id))
    effects.onHit?.(landed, x, ctx.at(id))
  }
}

function damageTypeOf(strike: Strike): DamageType {
  return effectOf(strike.attacker, strike.weapon, 'damageType')?.(strike) ?? strike.weapon.type
}

function rollDamage(hit: Hit, ctx: Context): { amount: number; furious: boolean } {
  const { strike, degrees, location, text } = hit
  const { attacker, target, weapon } = strike
  const profile = formula(weapon.damage ?? '0')
  const rolls = profile.count > 0 ? [rollWeaponDice(strike, 'damage', text, ctx)] : []

  const twice = isMelee(weapon) && has(target, 'helpless')
  if (twice && profile.count > 0) rolls.push(rollWeaponDice(strike, 'again', say('condition.helpless'), ctx))
  const extraDice = [
    ...term(say('attack.horde'), bonusDice(strike), 'horde.bonus-damage'),
    ...termsFrom(attacker, ({ entry }) => entry.extraDice?.(strike)),
    ...qualityTerms(strike, ({ effects }) => effects.extraDice?.(strike, degrees)),
  ]
  for (const [index, { label, value: count, rule = RULE }] of extraDice.entries()) {
    // Two qualities share one rule, but each roll needs an id of its own.
    const name = nameOf(rule) + (extraDice[index - 1]?.rule === rule ? `-${index}` : '')
    const spec = { name, rule, text: label, inline: rolls.length > 0, by: attacker }
    rolls.push(ctx.roll({ ...spec, dice: { count, sides: 10 }, score: (faces) => bounded(strike, faces) }))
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
  const furious = isFurious(strike, rolls, ctx)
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
function bounded({ attacker, weapon }: Strike, faces: number[]): number[] {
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
    return bounded(strike, faces).map((value, index) => (index === dropped ? 0 : value))
  }
  const dice = { count: count + Number(tearing), sides }
  return ctx.roll({ name, rule: RULE, text, inline: name !== 'damage', dice, score, by: attacker })
}
