import { abilityOffers } from '../../../../abilities/buttons'

/** Presses the last of a fighter's ability buttons. */
export function press(bench, who, given, on = 'action') {
  return bench.play(abilityOffers(bench.fighter(who), null, on).at(-1).action, given)
}
