/**
 * Converts `rounds` spent without air when the limit changes from `from` rounds to `to`. The share of the
 * limit that is spent stays the same, and so does the number of rounds past the limit.
 */
export function convertBreathRounds(rounds: number, from: number, to: number): number {
  return rounds < from ? Math.floor((rounds * to) / from) : to + rounds - from
}
