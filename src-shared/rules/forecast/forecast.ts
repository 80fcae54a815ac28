import type { AnySituation } from '../games'
import { startingPositionsOf } from '../space/ground'
import { mapRules } from '../space/map-rules'
import { AttackValues } from './attack-values'
import { copyTable } from './copy'
import { fightersOf, SimulatedFight } from './simulated-fight'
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
  given: AnySituation,
  range: number,
  { first = 0, step = 1, end = FIGHTS }: Partial<FightRange> = {},
): Generator<Tally, Tally> {
  // A map gives the starting distances. From there the fight is played on open ground.
  const situation = copyTable(given)
  if (situation.scene.fight?.encounter.map) mapRules().leave(situation)
  const fighters = fightersOf(situation)
  const players = fighters.filter(({ player }) => player).map(({ id }) => id)
  const [positions, attackValues, tally] = [
    startingPositionsOf(fightersOf(given), range),
    new AttackValues(fighters),
    emptyTally(),
  ]
  for (let nth = first; nth < end; nth += step) {
    count(tally, new SimulatedFight(situation, positions, attackValues, nth).play(), players)
    yield tally
  }
  return tally
}
