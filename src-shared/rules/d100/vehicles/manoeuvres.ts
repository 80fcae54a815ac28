import { say } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import { vehicleOf } from '../../vehicles/aboard'
import type { Manoeuvre } from '../actions/manoeuvres'
import { chooseOther } from '../attack/setup'
import { conditionOn, isOut, type ConditionId } from '../conditions/active'
import { cureAll } from '../conditions/afflict'
import type { Fighter } from '../game'
import { rollTest } from '../test'
import { crash, runOutOfControl } from './control'
import { applyVehicleRow } from './damage/rows'
import { LAST_ROW } from './damage/tables'
import { drive } from './drive'
import { chooseFacing, choosePart } from './location'
import { ram } from './ram'

/** The vehicle that the fighter is driving. */
export function drivenBy(actor: Fighter): Fighter | undefined {
  const vehicle = actor.combatant?.aboard?.seat === 'driver' ? vehicleOf(actor) : undefined
  return vehicle && !isOut(vehicle) ? vehicle : undefined
}

const ridingIn = (id: ConditionId) => (actor: Fighter) => {
  const vehicle = vehicleOf(actor)
  return vehicle && conditionOn(vehicle, id) && vehicle
}

/** A manoeuvre that is offered while `find` gives a vehicle to do it to. */
function aboard(
  find: (actor: Fighter) => Fighter | undefined,
  definition: Omit<Manoeuvre, 'play' | 'offered'>,
  play: (actor: Fighter, vehicle: Fighter, target: Fighter | undefined, ctx: Context) => void,
): Manoeuvre {
  return {
    ...definition,
    offered: find,
    play(actor, target, ctx) {
      const vehicle = find(actor)
      if (vehicle) play(actor, vehicle, target, ctx)
    },
  }
}

export const VEHICLE_MANOEUVRES = {
  drive: aboard(drivenBy, { rule: 'vehicle.move', common: true }, (driver, vehicle, _target, ctx) =>
    drive(driver, vehicle, ctx),
  ),
  ram: aboard(drivenBy, { rule: 'vehicle.ram', common: true }, ram),
  'fight-fire': aboard(
    ridingIn('ablaze'),
    { rule: 'vehicle.fire', halves: 2, common: true },
    (actor, vehicle, _target, ctx) => {
      const rule = 'vehicle.fire'
      const modifiers = [...term(say('manoeuvre.fight-fire'), -20, rule), ...chooseOther(ctx)]
      if (rollTest(actor, { rule, characteristic: 'ag', modifiers }, ctx).passed)
        cureAll(vehicle, 'ablaze', ctx)
      else ctx.report(rule, say('peril.still-burns', { who: vehicle.name }), 'plain')
    },
  ),
  'clear-fumes': aboard(
    ridingIn('fumes'),
    { rule: 'vehicle.integrity', halves: 2, common: true },
    (_actor, vehicle, _target, ctx) => cureAll(vehicle, 'fumes', ctx),
  ),
} satisfies Record<string, Manoeuvre>

/** The GM's ruling that a vehicle crashes, runs out of control, or suffers a row of its table. */
export function inflictMishap(vehicle: Fighter, ctx: Context): void {
  const options = [
    { value: 'crashes', text: say('vehicle-effect.crashes') },
    { value: 'out_of_control', text: say('vehicle-effect.out_of_control') },
    { value: 'row', text: say('d100-vehicle.any-row') },
  ] as const
  const mishap = ctx.one({ name: 'mishap', text: '', initial: 'crashes', options: [...options] })
  if (mishap !== 'row') return (mishap === 'crashes' ? crash : runOutOfControl)(vehicle, ctx)
  const row = ctx.number({ name: 'row', text: '', initial: 1, min: 1, max: LAST_ROW, inline: true })
  const harm = { amount: 0, facing: chooseFacing({}, ctx), part: choosePart(vehicle, ctx) }
  applyVehicleRow(vehicle, row, harm, ctx.at('critical'))
}
