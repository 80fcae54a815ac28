import { clamp } from '../../lists'
import { say } from '../../locales/message'
import type { Context } from '../fight/context'
import type { Fighter, WngTable } from './game'

export type Pool = 'glory' | 'ruin'

export const STARTING_WRATH = 2

function playersOf({ scene }: WngTable): number {
  return Object.values(scene.characters).filter(({ player }) => player).length
}

export function capOf(table: WngTable, pool: Pool): number {
  return pool === 'glory' ? Math.max(6, playersOf(table) + 2) : 2 * playersOf(table)
}

/** A pool is not stored until it first changes, so this falls back to its starting value. */
export function poolOf(table: WngTable, pool: Pool): number {
  return Math.min(
    capOf(table, pool),
    table.scene.world.pools[pool] ?? (pool === 'ruin' ? playersOf(table) : 0),
  )
}

export function poolFor({ side }: Fighter): Pool {
  return side === 'party' ? 'glory' : 'ruin'
}

/** Changes a pool by `by`. Overspending only warns. */
export function movePool(table: WngTable, pool: Pool, by: number, ctx: Context): void {
  if (by === 0) return
  const from = poolOf(table, pool)
  const to = clamp(from + by, 0, capOf(table, pool))
  const what = say(`wng.pool.${pool}`)
  if (from + by < 0) ctx.warn('wng.pools', say('wng.warn.too-little', { what }))
  if (to === from) return by > 0 ? ctx.tell('wng.pools', say('wng.pool-full', { what })) : undefined
  table.scene.world.pools[pool] = to
  ctx.report('wng.pools', say('wng.pool-moves', { what, from, to }), 'plain')
}

export function spendWrath(fighter: Fighter, ctx: Context): void {
  const { state, name: who } = fighter
  const gauge = say('wng.pool.wrath')
  if (state.wrath === 0) return ctx.warn('wng.pools', say('wng.warn.too-little', { what: gauge }))
  state.wrath -= 1
  ctx.report('wng.pools', say('fight.gauge', { who, gauge, from: state.wrath + 1, to: state.wrath }), 'plain')
}
