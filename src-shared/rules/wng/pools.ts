import { clamp } from '../../lists'
import { say } from '../../locales/message'
import type { Context } from '../fight/context'
import type { Fighter, WngSituation } from './game'

export type Pool = 'glory' | 'ruin'

export const STARTING_WRATH = 2

function playersOf({ scene }: WngSituation): number {
  return Object.values(scene.characters).filter(({ player }) => player).length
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
  ctx.report('wng.pools', say('wng.pool-moves', { what, from, to }), 'plain')
}

export function spendWrath(fighter: Fighter, ctx: Context): void {
  const { state, name: who } = fighter
  const gauge = say('wng.pool.wrath')
  if (state.wrath === 0) return ctx.warn('wng.pools', say('wng.warn.too-little', { what: gauge }))
  state.wrath -= 1
  ctx.report('wng.pools', say('fight.gauge', { who, gauge, from: state.wrath + 1, to: state.wrath }), 'plain')
}
