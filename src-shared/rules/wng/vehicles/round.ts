import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { untilRoundEnds } from '../../fight/timer'
import { driverOf } from '../../vehicles/aboard'
import { afflict, conditionOn } from '../afflict'
import type { Fighter } from '../game'
import { kill, rollAmount, suffer } from '../harm'
import { stop } from './drive'
import { faultWith } from './faults'
import { fillWithSmoke } from './occupants'
import { speedOf } from './stats'
import { isPastItsWounds } from './wreck'

const RULE = 'vehicle.wng-damage'

/** A vehicle has no turn, so all that befalls it with time does so as a round ends. */
export function endVehicleRound(vehicle: Fighter, ctx: Context): void {
  if (conditionOn(vehicle, 'burning')) {
    const text = say('status.gains', { who: vehicle.name, what: say('wng.condition.burning') })
    const here = ctx.at('burning')
    suffer(vehicle, { mortal: rollAmount(vehicle, '1d3', text, here), cause: 'fire' }, here)
  }
  // Those who held an Ork vehicle together may have left it.
  if (isPastItsWounds(vehicle)) kill(vehicle, 'vehicle.wng-profile', ctx.at('wreck'))
  fillWithSmoke(vehicle, ctx.at('smoke'))
  if (faultWith(vehicle, 'powerFalters')) {
    const text = say('wng-vehicle.power-roll', { who: vehicle.name })
    const { total } = ctx.roll({ name: 'power', rule: RULE, text, dice: { count: 1, sides: 6 }, by: vehicle })
    if (total === 1) afflict(vehicle, { id: 'powerless', until: untilRoundEnds(vehicle, 1) }, ctx)
  }
  if (!driverOf(vehicle) || speedOf(vehicle) === 0) stop(vehicle, ctx.at('stop'))
}
