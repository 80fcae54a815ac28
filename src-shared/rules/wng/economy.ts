import { say } from '../../locales/message'
import type { Context } from '../fight/context'
import { isActing } from '../fight/fighter'
import { roundOf } from '../fight/scene'
import { activeOn } from './afflict'
import type { Fighter } from './game'
import { ACTION_TOKENS, type ActionToken } from './state'
import { isExhausted } from './values'

export type ActionCost = readonly (ActionToken | 'reflex' | 'free')[]

/** A Full-Round Action also takes the Reflexive Action. */
export const FULL_ROUND: ActionCost = [...ACTION_TOKENS, 'reflex']

export function hasToken(fighter: Fighter, token: ActionCost[number]): boolean {
  const stance = fighter.combatant?.stance
  if (!stance) return true
  // Free Actions have no limit, but a Full-Round Action takes them too.
  if (token === 'free') return stance.fullRound !== roundOf(fighter.situation)
  return token === 'reflex'
    ? stance.reflex === 0 || stance.reflex !== roundOf(fighter.situation)
    : !stance.spent.includes(token)
}

/** Spends a turn's actions. Overspending only warns. */
export function spend(actor: Fighter, cost: ActionCost, ctx: Context): void {
  const who = actor.name
  const stance = actor.combatant?.stance
  for (const { entry, name: why } of activeOn(actor)) {
    if (entry.bars?.some((token) => cost.includes(token)))
      ctx.warn(entry.rule, say('wng.warn.barred', { who, why }))
  }
  if (!stance) return

  const inMultiAction = stance.multi !== null && stance.multi.left > 0 && cost.includes('combat')
  if (stance.multi && inMultiAction) stance.multi.left -= 1
  const due = cost.filter(
    (token) => (token === 'reflex' || isActing(actor)) && !(token === 'combat' && inMultiAction),
  )
  const lacking = due.filter((token) => !hasToken(actor, token)).map((token) => say(`wng.token.${token}`))
  if (lacking.length > 0) ctx.warn('wng.actions', say('wng.warn.spent', { who, what: lacking }))

  if (cost === FULL_ROUND && isActing(actor)) stance.fullRound = roundOf(actor.situation)
  for (const token of due) {
    if (token === 'reflex') stance.reflex = roundOf(actor.situation)
    else if (token !== 'free' && hasToken(actor, token)) stance.spent.push(token)
  }
}

/** What a multi-action of so many actions adds to every DN. */
export function multiActionDn(actions: number): number {
  return 2 * (actions - 1)
}

/** A multi-action allows one attack. */
export function countAttack({ combatant }: Fighter, ctx: Context): void {
  const multi = combatant?.stance.multi
  if (!multi) return
  if (multi.attacked) ctx.warn('wng.multi-action', say('wng.warn.one-attack'))
  multi.attacked = true
}

/** Call for anything but a plain move, attack or Fall Back, which are all that an Exhausted fighter may do. */
export function warnIfExhausted(actor: Fighter, ctx: Context): void {
  if (isExhausted(actor)) ctx.warn('wng.wounded', say('wng.warn.exhausted', { who: actor.name }))
}
