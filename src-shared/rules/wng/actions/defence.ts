import type { Context } from '../../fight/context'
import { untilNextTurn } from '../../fight/timer'
import { afflict } from '../afflict'
import { FULL_ROUND, spend, warnIfExhausted } from '../economy'
import type { Fighter } from '../game'
import { rollTest, testOf } from '../test'

/** Full Defence. Taken as a Reflexive Action, it costs the actions of the next turn. */
export function fullDefence(defender: Fighter, asReflex: boolean, ctx: Context): void {
  warnIfExhausted(defender, ctx)
  spend(defender, asReflex ? ['reflex'] : FULL_ROUND, ctx)
  if (asReflex && defender.combatant) defender.combatant.stance.forfeits = true
  const { icons } = rollTest(defender, testOf(defender, 'initiative', null, 'wng.full-defence'), ctx)
  afflict(defender, { id: 'full-defence', value: 1 + icons, until: untilNextTurn(defender) }, ctx)
}
