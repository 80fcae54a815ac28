import type { Context } from '../../fight/context'
import { required } from '../../fight/scene'
import { vehicleOf } from '../../vehicles/aboard'
import type { Manoeuvre } from '../actions/manoeuvres'
import { FULL_ROUND } from '../economy'
import type { Fighter } from '../game'
import { inTheWayOf } from './collision'
import { drive, stop } from './drive'
import { workHatches } from './occupants'
import { manoeuvre, ram } from './piloting'
import { repair, repairableBy } from './repair'
import { isMoving, isShut } from './stats'
import { vehicleTrait } from './traits'

type Wanted = (vehicle: Fighter) => unknown

/** Something that an occupant does with its vehicle, if that is as `wanted`. */
function aboard(
  seat: 'driver' | 'any',
  wanted: Wanted,
  play: (vehicle: Fighter, ctx: Context, actor: Fighter, target?: Fighter) => void,
): Pick<Manoeuvre, 'offered' | 'play'> {
  return {
    offered(actor) {
      const vehicle = (seat === 'any' || actor.combatant?.aboard?.seat === seat) && vehicleOf(actor)
      return vehicle && wanted(vehicle)
    },
    play: (actor, ctx, target) => play(required(vehicleOf(actor), 'vehicle'), ctx, actor, target),
  }
}

const always: Wanted = () => true
const isOpen: Wanted = (vehicle) => vehicleTrait(vehicle, 'sealed') && !isShut(vehicle)

export const VEHICLE_MANOEUVRES = {
  drive: {
    rule: 'vehicle.wng-move',
    common: true,
    ...aboard('driver', always, (vehicle, ctx) => drive(vehicle, ctx)),
  },
  stop: { rule: 'vehicle.wng-defence', common: true, ...aboard('driver', isMoving, stop) },
  ram: {
    rule: 'vehicle.wng-ram',
    common: true,
    cost: ['combat'],
    demanding: true,
    attacks: true,
    ...aboard(
      'driver',
      (vehicle) => inTheWayOf(vehicle).length,
      (vehicle, ctx, pilot, target) => ram(pilot, vehicle, target, ctx),
    ),
  },
  weave: {
    rule: 'vehicle.wng-manoeuvres',
    demanding: true,
    ...aboard('driver', always, (vehicle, ctx, pilot) => manoeuvre(pilot, vehicle, 'weaving', ctx)),
  },
  steady: {
    rule: 'vehicle.wng-manoeuvres',
    demanding: true,
    ...aboard('driver', always, (vehicle, ctx, pilot) => manoeuvre(pilot, vehicle, 'steadied', ctx)),
  },
  'open-hatches': { rule: 'vehicle.wng-traits', cost: ['simple'], ...aboard('any', isShut, workHatches) },
  'shut-hatches': { rule: 'vehicle.wng-traits', cost: ['simple'], ...aboard('any', isOpen, workHatches) },
  repair: {
    rule: 'vehicle.wng-repair',
    offered: (actor) => repairableBy(actor).length,
    cost: FULL_ROUND,
    demanding: true,
    play: repair,
  },
} satisfies Record<string, Manoeuvre>
