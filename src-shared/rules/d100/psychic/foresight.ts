import type { Fighter, Foresight } from '../game'
import { payForPower } from './cost'
import { focus, intend, testOf } from './focus'
import { isPower, powerOf } from './power'

/** Its power that stands in for an evasion test, if it has one. */
export function foresightOf(psyker: Fighter): Foresight | undefined {
  const { options } = psyker.situation
  const weapon = psyker.creature.weapons.find((each) => isPower(each) && powerOf(each, options).evades)
  if (!weapon) return undefined
  const power = powerOf(weapon, options)
  return {
    name: weapon.name,
    use(ctx) {
      payForPower(psyker, power, ctx)
      return focus(intend(psyker, power, ctx), testOf(power, {}), ctx).result
    },
  }
}
