import { say, type Text } from '../../../locales/message'
import { activate } from '../../abilities/activate'
import { modifiersOf } from '../../abilities/in-force'
import type { Formula } from '../../dice/formula'
import { term, type Context } from '../../fight/context'
import { SECONDS } from '../../fight/scene'
import type { RuleKey } from '../../fight/step'
import { conditionsOf, forSeconds, removeCondition, untilFightEnds } from '../../fight/timer'
import { soakOf, type Soak } from '../attack/hit/soak'
import { bodyOf } from '../bodies/body'
import { armourAt } from '../characteristics'
import { isOut, lookUp, trigger } from '../conditions/active'
import { afflict, drop } from '../conditions/afflict'
import type { Location } from '../creature'
import type { Fighter } from '../game'
import { fateMax } from './fate'
import { dealerOf, meet, momentOf, type IncomingDamage } from './incoming'

/** Damage that has got past armour and Toughness. */
export interface NetDamage extends IncomingDamage {
  amount: number
  /** What it was before them. */
  rolled?: number
}

export function woundsLeft({ creature, state }: Fighter): number {
  return Math.max(0, creature.wounds - state.damage)
}

export function criticalDamage({ creature, state }: Fighter): number {
  return Math.max(0, state.damage - creature.wounds) + (state.directCritical ?? 0)
}

interface Harm extends IncomingDamage, Soak {
  rule: RuleKey
  text: Text
  dice: Formula
}

/** Rolls damage that comes from no weapon. */
export function sufferDice(victim: Fighter, harm: Harm, ctx: Context): void {
  const { rule, text, dice } = harm
  const guards = meet(victim, harm, ctx)
  if (!guards) return
  const terms = [...term('', dice.bonus, rule), ...soakOf(victim, harm, guards, ctx)]
  const from = dice.count > 0 ? ctx.roll({ name: 'damage', rule, text, dice, by: victim }).total : 0
  const amount = ctx.sum(rule, terms, dice.count > 0 ? { from } : { text })
  takeDamage(victim, { ...harm, amount, guards, rolled: from + dice.bonus }, ctx)
}

/** Every loss of Wounds or Magnitude to damage goes through here, so that abilities meet it. */
export function takeDamage(victim: Fighter, netDamage: NetDamage, ctx: Context): void {
  if (netDamage.amount <= 0) return
  if (isOut(victim)) return bodyOf(victim).suffer(victim, netDamage, ctx)
  const met = netDamage.guards ? netDamage : afterGuards(victim, netDamage, ctx)
  if (!met?.amount) return
  bodyOf(victim).suffer(victim, met, ctx)
  if (!isOut(victim)) activate('hurt', momentOf(victim, met, met.amount), ctx)
}

function afterGuards(victim: Fighter, netDamage: NetDamage, ctx: Context): NetDamage | undefined {
  const guards = meet(victim, netDamage, ctx)
  if (!guards) return undefined
  // A horde's final loss is Magnitude, which no change to damage applies to.
  const terms = netDamage.final && bodyOf(victim).isGroup ? [] : modifiersOf(guards, 'damage-taken', ctx)
  if (terms.length === 0) return { ...netDamage, guards }
  const all = [{ label: '', value: netDamage.amount }, ...terms]
  return { ...netDamage, guards, amount: ctx.sum('d100.damage', all, { text: victim.name }) }
}

/** Runs `deal`, and then the dealer's `kills` rules if that has killed the victim. */
export function mayKill(victim: Fighter, incoming: IncomingDamage, ctx: Context, deal: () => void): void {
  const isDead = (): boolean => bodyOf(victim).isDestroyed(victim.state)
  const [self, wasDead] = [dealerOf(incoming), isDead()]
  deal()
  if (self && !wasDead && isDead() && !isOut(self))
    activate('kills', { self, other: victim, strike: incoming.strike }, ctx)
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
  activate('slain', { self: victim }, ctx)
  endOngoingHarm(victim)
  bodyOf(victim).onDestroyed?.(victim, ctx)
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
