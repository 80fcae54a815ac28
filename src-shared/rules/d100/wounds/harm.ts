import { say, type Text } from '../../../locales/message'
import type { Formula } from '../../dice/formula'
import { term, type Context } from '../../fight/context'
import type { RuleKey, Term } from '../../fight/step'
import { conditionsOf, forSeconds, removeCondition, untilCured, untilFightEnds } from '../../fight/timer'
import { SECONDS } from '../../fight/scene'
import type { Strike } from '../attack/strike'
import { armourAt, toughnessBonus } from '../characteristics'
import { conditionOn, has, isOut, lookUp, termsFrom, trigger } from '../conditions/active'
import { afflict, drop } from '../conditions/afflict'
import type { DamageType, Location } from '../creature'
import { familyOf } from '../family'
import type { Fighter } from '../game'
import { loseMagnitude } from '../horde/horde'
import { applyCritical } from './critical-effects'
import { fateMax } from './fate'

/** Damage that has got past armour and Toughness. */
export interface Blow {
  amount: number
  type?: DamageType
  location?: Location
  strike?: Strike
  /** It comes from a table's last row, which must not set itself off for ever. */
  lastRow?: boolean
}

export function woundsLeft({ creature, state }: Fighter): number {
  return Math.max(0, creature.wounds - state.damage)
}

export function criticalDamage({ creature, state }: Fighter): number {
  return Math.max(0, state.damage - creature.wounds)
}

/** Armour left after Penetration, which never touches Toughness. */
export function armourTerm(armour: number, penetration: number): Term {
  const label =
    armour > 0 && penetration > 0 ? say('damage.pierced', { armour, penetration }) : say('damage.armour')
  return { label, value: 0 - Math.max(0, armour - penetration), rule: 'd100.damage' }
}

export function toughnessTerms(victim: Fighter): Term[] {
  const soak = toughnessBonus(victim)
  return [
    { label: say('stat.toughness-bonus'), value: 0 - soak, rule: 'd100.bonus' },
    ...termsFrom(victim, ({ entry, self }) => entry.extraSoak && -entry.extraSoak(self, soak)),
  ]
}

interface Harm extends Omit<Blow, 'amount'> {
  rule: RuleKey
  text: Text
  dice: Formula
  /** Armour helps. */
  armour?: boolean
  penetration?: number
}

/** Rolls damage that comes from no weapon. */
export function sufferDice(victim: Fighter, harm: Harm, ctx: Context): void {
  const { rule, text, dice, armour, penetration = 0, ...blow } = harm
  const from = dice.count > 0 ? ctx.roll({ name: 'damage', rule, text, dice, by: victim }).total : 0
  const terms = [
    ...term('', dice.bonus, rule),
    ...(armour ? [armourTerm(armourAt(victim, blow.location ?? 'body'), penetration)] : []),
    ...toughnessTerms(victim),
  ]
  takeDamage(victim, { ...blow, amount: ctx.sum(rule, terms, dice.count > 0 ? { from } : { text }) }, ctx)
}

export function takeDamage(victim: Fighter, blow: Blow, ctx: Context): void {
  const { amount, type = 'impact', location = 'body', strike, lastRow } = blow
  if (amount <= 0) return
  if (victim.state.horde) return loseMagnitude(victim, 1, ctx)
  if (isOut(victim)) return shatter(victim, ctx)

  const beyond = amount - woundsLeft(victim)
  victim.state.damage += Math.min(amount, woundsLeft(victim))
  if (beyond <= 0) return

  const critical = has(victim, 'true-grit')
    ? familyOf(victim).trueGrit(beyond, toughnessBonus(victim))
    : beyond
  if (critical < beyond)
    ctx.tell('d100.damage', say('damage.true-grit', { from: beyond, to: critical }), 'good')
  victim.state.damage += critical
  if (victim.state.suddenDeath) {
    ctx.tell('wounds.sudden-death', say('death.sudden', { n: critical }), 'harm')
    return die(victim, 'wounds.sudden-death', ctx)
  }
  if (lastRow) return
  applyCritical({ victim, type, location, strike, row: criticalDamage(victim) }, ctx.at('critical'))
}

export function die(victim: Fighter, rule: RuleKey, ctx: Context): void {
  if (isOut(victim)) return
  const who = victim.name
  const text = say('fate.burn', { who, fate: say('stat.fate') })
  if (fateMax(victim) > 0 && ctx.flag({ name: 'burn-fate', text, rule: 'd100.fate', initial: false })) {
    victim.state.fateBurnt += 1
    victim.state.fateSpent = Math.max(0, victim.state.fateSpent - 1)
    stopRunning(victim)
    drop(victim, 'unconscious')
    const until = victim.combatant ? untilFightEnds() : forSeconds(victim, SECONDS.minute)
    return afflict(victim, { id: 'spared', until }, ctx)
  }
  ctx.report(rule, say('damage.dies', { who }))
  perish(victim, ctx)
}

/** A death that is settled, by the rules or by the GM. */
export function perish(victim: Fighter, ctx: Context): void {
  victim.state.dead = true
  trigger('onDeath', victim, ctx)
  stopRunning(victim)
}

function stopRunning(victim: Fighter): void {
  for (const condition of conditionsOf(victim)) {
    if (lookUp(condition.id)?.entry.running) removeCondition(victim, condition)
  }
}

function shatter(body: Fighter, ctx: Context): void {
  if (!conditionOn(body, 'frozen')) return
  drop(body, 'frozen')
  afflict(body, { id: 'shattered', until: untilCured() }, ctx)
}
