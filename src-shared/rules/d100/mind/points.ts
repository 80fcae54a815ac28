import { countTo } from '../../../lists'
import { say, type Text } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import { ignoresAsThing } from '../bodies/body'
import type { Fighter } from '../game'
import { rollTest, type TestResult } from '../test'

// What Insanity and Corruption have in common.

export type Track = 'insanity' | 'corruption'

/** A total before and after a gain. */
export interface Rise {
  track: Track
  from: number
  to: number
}

const LAST_POINT = 100

/** Adds the points. Returns the rise if it may cost more: only a player's character who stays in play is tested. */
export function addPoints(fighter: Fighter, track: Track, points: number, ctx: Context): Rise | undefined {
  if (points <= 0 || ignoresAsThing(fighter, say(`stat.${track}`), ctx)) return undefined
  const { name: who, state, player } = fighter
  const from = state[track] ?? 0
  const to = (state[track] = from + points)
  ctx.report(`d100.${track}`, say('fight.gauge', { who, gauge: say(`stat.${track}`), from, to }))
  if (!player || from >= LAST_POINT) return undefined
  if (to < LAST_POINT) return { track, from, to }
  ctx.report(`d100.${track}`, say('mind.leaves-play', { who }))
  return undefined
}

/** The multiples of 10 that it has reached or passed. */
export function tensReached({ from, to }: Rise): number[] {
  return countTo(Math.floor(to / 10))
    .map((n) => 10 * n)
    .filter((total) => total > from)
}

export function stagesReached(stages: readonly number[], { from, to }: Rise): number[] {
  return stages.filter((total) => from < total && total <= to)
}

/** −10 for each stage up to this total. */
export function stagePenalty(stages: readonly number[], total: number): number {
  return -10 * stages.filter((stage) => stage <= total).length
}

/** A Willpower test that the GM may leave for later. */
export function offerTest(
  tester: Fighter,
  { track, to }: Rise,
  { modifier, purpose }: { modifier: number; purpose: Text },
  ctx: Context,
): TestResult | undefined {
  const rule = `d100.${track}` as const
  if (!ctx.flag({ name: 'now', rule, text: say('mind.test-now', { purpose }), initial: true }))
    return undefined
  const modifiers = term(say('status.rated', { what: say(`stat.${track}`), rating: to }), modifier, rule)
  return rollTest(tester, { rule, characteristic: 'wp', modifiers, purpose }, ctx)
}
