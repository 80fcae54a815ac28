import type { AnyTable } from '../games'
import { startingPositionsOf } from '../space/ground'
import { AttackValues } from './attack-values'
import { figuresOf, SimulatedFight } from './simulated-fight'
import { count, emptyTally, type Tally } from './tally'

export const FIGHTS = 1_000

/** Which of the numbered fights to play, so that several workers can share them. */
export interface FightRange {
  first: number
  step: number
  end: number
}

/**
 * Plays the fight many times from its current state, with the sides `range` metres apart. Yields the same
 * tally object, updated, after each fight. The nth fight has the same seed in every forecast.
 */
export function* forecast(
  table: AnyTable,
  range: number,
  { first = 0, step = 1, end = FIGHTS }: Partial<FightRange> = {},
): Generator<Tally, Tally> {
  const figures = figuresOf(table)
  const players = figures.filter(({ player }) => player).map(({ id }) => id)
  const [positions, attackValues, tally] = [
    startingPositionsOf(figures, range),
    new AttackValues(figures),
    emptyTally(),
  ]
  for (let nth = first; nth < end; nth += step) {
    count(tally, new SimulatedFight(table, positions, attackValues, nth).play(), players)
    yield tally
  }
  return tally
}
