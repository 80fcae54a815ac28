import { clamp } from '../../lists'
import { say, type IdsOf } from '../../locales/message'
import { sumOf, type Context } from '../fight/context'
import { isActing } from '../fight/fighter'
import { bonusTo, passiveRules } from './abilities/queries'
import type { Fighter, WngSituation } from './game'

export type Pool = 'glory' | 'ruin'

export const STARTING_WRATH = 2

function playersOf({ scene }: WngSituation): number {
  return Object.values(scene.characters).filter(
    ({ player, statBlock }) => player && !scene.statBlocks[statBlock]?.vehicle,
  ).length
}

export function capOf(situation: WngSituation, pool: Pool): number {
  return pool === 'glory' ? Math.max(6, playersOf(situation) + 2) : 2 * playersOf(situation)
}

/** A pool is not stored until it first changes, so this falls back to its starting value. */
export function poolOf(situation: WngSituation, pool: Pool): number {
  return Math.min(
    capOf(situation, pool),
    situation.scene.world.pools[pool] ?? (pool === 'ruin' ? playersOf(situation) : 0),
  )
}

export function poolFor({ side }: Fighter): Pool {
  return side === 'party' ? 'glory' : 'ruin'
}

/** Changes a pool by `by`. Overspending only warns. */
export function movePool(situation: WngSituation, pool: Pool, by: number, ctx: Context): void {
  if (by === 0) return
  const from = poolOf(situation, pool)
  const to = clamp(from + by, 0, capOf(situation, pool))
  const what = say(`wng.pool.${pool}`)
  if (from + by < 0) ctx.warn('wng.pools', say('wng.warn.too-little', { what }))
  if (to === from) return by > 0 ? ctx.tell('wng.pools', say('wng.pool-full', { what })) : undefined
  situation.scene.world.pools[pool] = to
  ctx.aside('wng.pools', say('wng.pool-moves', { what, from, to }))
}

/** Overspending only warns. */
export function moveWrath({ state, name: who }: Fighter, by: number, ctx: Context): void {
  const [gauge, from] = [say('wng.pool.wrath'), state.wrath]
  if (from + by < 0) ctx.warn('wng.pools', say('wng.warn.too-little', { what: gauge }))
  state.wrath = Math.max(0, from + by)
  if (state.wrath !== from)
    ctx.report('wng.pools', say('fight.gauge', { who, gauge, from, to: state.wrath }), 'plain')
}

/** The personal Ruin with which a threat begins each fight. */
export function fullPersonalRuin(threat: Fighter): number {
  return threat.combatant ? Math.max(0, sumOf(bonusTo('personal-ruin', passiveRules(threat)))) : 0
}

export function personalRuin(threat: Fighter): number {
  return Math.max(0, fullPersonalRuin(threat) - (threat.combatant?.stance.ruinSpent ?? 0))
}

export function setPersonalRuin(threat: Fighter, left: number): void {
  if (threat.combatant) threat.combatant.stance.ruinSpent = fullPersonalRuin(threat) - left
}

export function movePersonalRuin(threat: Fighter, by: number, ctx: Context): void {
  if (by === 0 || !threat.combatant) return
  const [gauge, from] = [say('wng-ability.personal-ruin'), personalRuin(threat)]
  setPersonalRuin(threat, from + by)
  ctx.report('wng.pools', say('fight.gauge', { who: threat.name, gauge, from, to: from + by }), 'plain')
}

export function spendable(payer: Fighter, pool: Pool): number {
  return poolOf(payer.situation, pool) + (pool === 'ruin' ? personalRuin(payer) : 0)
}

/** A threat's personal Ruin goes first. */
export function pay(payer: Fighter, pool: Pool, n: number, ctx: Context): void {
  const own = pool === 'ruin' ? Math.min(n, personalRuin(payer)) : 0
  movePersonalRuin(payer, -own, ctx)
  movePool(payer.situation, pool, own - n, ctx)
}

/** Glory buys dice, damage, a worse critical or more rolls for a vehicle's damage, one for one. */
export function buyWithGlory(buyer: Fighter, what: IdsOf<'wng.glory-for'>, ctx: Context): number {
  const max = buyer.player ? poolOf(buyer.situation, 'glory') : 0
  if (max === 0) return 0
  const question = { name: `glory-${what}`, rule: 'wng.pools', text: say(`wng.glory-for.${what}`) } as const
  // Any test or hit offers these, so they share a line, and fold away off the buyer's own turn.
  const inline = what === 'dice' || what === 'damage'
  const bought = ctx.number({
    ...question,
    initial: 0,
    min: 0,
    max,
    inline,
    rare: inline && !isActing(buyer),
  })
  movePool(buyer.situation, 'glory', -bought, ctx)
  return bought
}
