/**
 * The count of rounds for one who goes from a breath that lasts `from` rounds to one that lasts `to`:
 * the same share of it is spent, and the rounds beyond it stay beyond it.
 */
export function convertBreathRounds(rounds: number, from: number, to: number): number {
  return rounds < from ? Math.floor((rounds * to) / from) : to + rounds - from
}
