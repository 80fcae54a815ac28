import { total } from '../../../lists'
import { required } from '../../fight/scene'
import { conditionsOf } from '../../fight/timer'
import type { Facing } from '../../vehicles/schema'
import { conditionOn, type ConditionId } from '../conditions/active'
import type { Fighter } from '../game'
import type { Condition } from '../state'
import type { Vehicle, VehicleTraitId } from './profile'

// A vehicle's profile, as its damage has left it. That damage is kept as conditions.

export function vehicleProfile({ creature }: Fighter): Vehicle {
  return required(creature.vehicle, 'vehicle')
}

export function hasVehicleTrait(vehicle: Fighter, trait: VehicleTraitId): boolean {
  return vehicleProfile(vehicle).traits.some(({ id }) => id === trait)
}

/** Only in the second family does a vehicle have hit locations, or its damage hinder driving. */
export function isSecondFamily({ situation }: Fighter): boolean {
  return situation.options.family === 'second'
}

function lostTo(vehicle: Fighter, id: ConditionId, facing?: Facing): number {
  const losses = conditionsOf(vehicle).filter((each) => each.id === id && each.facing === facing)
  return total(losses.map(({ value = 0 }) => value))
}

export function armourOn(vehicle: Fighter, facing: Facing): number {
  return Math.max(0, vehicleProfile(vehicle).armour[facing] - lostTo(vehicle, 'armour-lost', facing))
}

/** Tactical Speed, in metres. */
export function speedOf(vehicle: Fighter): number {
  if (conditionOn(vehicle, 'immobilised')) return 0
  return Math.max(0, vehicleProfile(vehicle).speed - lostTo(vehicle, 'speed-lost'))
}

export function isOpenTopped(vehicle: Fighter): boolean {
  return hasVehicleTrait(vehicle, 'open-topped') || conditionOn(vehicle, 'torn-open') !== undefined
}

/** How it moved in its last turn. Undefined if it stood still. */
export function motionOf(vehicle: Fighter): Condition | undefined {
  return conditionOn(vehicle, 'flat-out') ?? conditionOn(vehicle, 'under-way')
}

/** Whether it moved at least its Tactical Speed in its last turn. */
export function isAtSpeed(vehicle: Fighter): boolean {
  return (motionOf(vehicle)?.speeds ?? 0) >= 1
}
