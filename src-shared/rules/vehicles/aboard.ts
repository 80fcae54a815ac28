import { everyone, fighterById, isPresent, type FighterOf } from '../fight/fighter'
import type { Game } from '../fight/scene'
import { mapOf } from '../space/map-rules'

export function isVehicle<G extends Game>({ creature }: FighterOf<G>): boolean {
  return creature.vehicle !== undefined
}

/** The vehicle that the fighter is in. */
export function vehicleOf<G extends Game>({ situation, combatant }: FighterOf<G>): FighterOf<G> | undefined {
  const id = combatant?.aboard?.vehicle
  return id !== undefined && isPresent(situation, id) ? fighterById(situation, id) : undefined
}

/** The fighter's vehicle, or the fighter itself if it is on foot. */
export function carrierOf<G extends Game>(fighter: FighterOf<G>): FighterOf<G> {
  return vehicleOf(fighter) ?? fighter
}

/** Those aboard who are still in the fight, in turn order. */
export function occupantsOf<G extends Game>({ situation, id }: FighterOf<G>): FighterOf<G>[] {
  return everyone(situation).filter(
    (each) => each.combatant?.aboard?.vehicle === id && !situation.rules.isOut(each),
  )
}

export function driverOf<G extends Game>(vehicle: FighterOf<G>): FighterOf<G> | undefined {
  return occupantsOf(vehicle).find(({ combatant }) => combatant?.aboard?.seat === 'driver')
}

/** Everyone with a place in it, even the fallen and those who have yet to arrive with it. */
export function allAboard<G extends Game>({ situation, id }: FighterOf<G>): FighterOf<G>[] {
  return Object.values(situation.scene.fight?.combatants ?? {})
    .filter(({ aboard }) => aboard?.vehicle === id)
    .sort((a, b) => a.place - b.place)
    .map((combatant) => fighterById(situation, combatant.id))
}

/** It is in a sound vehicle, and cannot be seen or struck from outside. */
export function isShutIn<G extends Game>(fighter: FighterOf<G>): boolean {
  const { rules } = fighter.situation
  const vehicle = vehicleOf(fighter)
  return vehicle !== undefined && !rules.isOut(vehicle) && !rules.figures.isExposed?.(fighter)
}

/** The one way out of a vehicle, whether by choice or not. */
export function leaveVehicle<G extends Game>(fighter: FighterOf<G>): void {
  const vehicle = vehicleOf(fighter)
  delete fighter.combatant?.aboard
  if (vehicle) mapOf(vehicle)?.setBeside(fighter, vehicle)
}

/** The fighters, with everyone aboard the vehicles among them. */
export function withAllAboard<G extends Game>(fighters: FighterOf<G>[]): FighterOf<G>[] {
  return distinct(fighters.flatMap((each) => (isVehicle(each) ? [each, ...allAboard(each)] : each)))
}

/** The fighters, with the vehicles that they are in. */
export function withVehicles<G extends Game>(fighters: FighterOf<G>[]): FighterOf<G>[] {
  return distinct([...fighters.flatMap((each) => vehicleOf(each) ?? []), ...fighters])
}

function distinct<G extends Game>(fighters: FighterOf<G>[]): FighterOf<G>[] {
  return [...new Map(fighters.map((each) => [each.id, each])).values()]
}
