import { say, type Text } from '../../../locales/message'
import type { Formula } from '../../dice/formula'
import { term, type Context } from '../../fight/context'
import { SECONDS } from '../../fight/scene'
import type { RuleKey, Term } from '../../fight/step'
import { conditionsOf, forSeconds, removeCondition, untilFightEnds } from '../../fight/timer'
import type { Strike } from '../attack/strike'
import { bodyOf } from '../bodies/body'
import { armourAt, toughnessBonus } from '../characteristics'
import { isOut, lookUp, termsFrom, trigger } from '../conditions/active'
import { afflict, drop } from '../conditions/afflict'
import type { DamageType, Location } from '../creature'
import type { Fighter } from '../game'
import { fateMax } from './fate'

/** Damage that has got past armour and Toughness. */
export interface NetDamage {
  amount: number
  type?: DamageType
  location?: Location
  strike?: Strike
  /** The damage comes from a critical table's last row, so it causes no further critical, which would loop. */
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

interface Harm extends Omit<NetDamage, 'amount'> {
  rule: RuleKey
  text: Text
  dice: Formula
  /** Whether armour reduces the damage. */
  armour?: boolean
  penetration?: number
}

/** Rolls damage that comes from no weapon. */
export function sufferDice(victim: Fighter, harm: Harm, ctx: Context): void {
  const { rule, text, dice, armour, penetration = 0, ...netDamage } = harm
  const from = dice.count > 0 ? ctx.roll({ name: 'damage', rule, text, dice, by: victim }).total : 0
  const terms = [
    ...term('', dice.bonus, rule),
    ...(armour ? [armourTerm(armourAt(victim, netDamage.location ?? 'body'), penetration)] : []),
    ...bodyOf(victim).toughness(victim),
  ]
  takeDamage(
    victim,
    { ...netDamage, amount: ctx.sum(rule, terms, dice.count > 0 ? { from } : { text }) },
    ctx,
  )
}

export function takeDamage(victim: Fighter, netDamage: NetDamage, ctx: Context): void {
  if (netDamage.amount > 0) bodyOf(victim).suffer(victim, netDamage, ctx)
}

export function die(victim: Fighter, rule: RuleKey, ctx: Context): void {
  if (isOut(victim)) return
  const who = victim.name
  const text = say('fate.burn', { who, fate: say('stat.fate') })
  if (fateMax(victim) > 0 && ctx.flag({ name: 'burn-fate', text, rule: 'd100.fate', initial: false })) {
    victim.state.fateBurnt += 1
    victim.state.fateSpent = Math.max(0, victim.state.fateSpent - 1)
    endOngoingHarm(victim)
    drop(victim, 'unconscious')
    const until = victim.combatant ? untilFightEnds() : forSeconds(victim, SECONDS.minute)
    return afflict(victim, { id: 'spared', until }, ctx)
  }
  ctx.report(rule, say('damage.dies', { who }))
  markDead(victim, ctx)
}

/** Kills `victim` with no chance to burn Fate. */
export function markDead(victim: Fighter, ctx: Context): void {
  victim.state.dead = true
  trigger('onDeath', victim, ctx)
  endOngoingHarm(victim)
}

function endOngoingHarm(victim: Fighter): void {
  for (const condition of conditionsOf(victim)) {
    if (lookUp(victim, condition.id)?.entry.ongoing) removeCondition(victim, condition)
  }
}

export function stripArmour(victim: Fighter, location: Location, points: number, ctx: Context): void {
  const from = armourAt(victim, location)
  const to = Math.max(0, from - points)
  victim.state.armourLost[location] =
    victim.creature.armour[location] - Math.min(to, victim.creature.armour[location])
  const gauge = say('stat.armour-at', { where: say(`location.${location}`) })
  ctx.report('wounds.critical', say('fight.gauge', { who: victim.name, gauge, from, to }))
}
