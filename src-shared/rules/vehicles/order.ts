import type { FighterOf } from '../fight/fighter'
import type { Game } from '../fight/scene'
import { isVehicle } from './aboard'

/**
 * The same fighters as they are listed: each vehicle with its occupants after it. Once these have initiative, it stands
 * where its driver does, or else the first of them.
 */
export function withOccupantsUnder<G extends Game>(fighters: FighterOf<G>[]): FighterOf<G>[] {
  const vehicles = fighters.filter(isVehicle)
  if (vehicles.length === 0) return fighters
  const instead = new Map<FighterOf<G>, FighterOf<G>[]>()
  for (const vehicle of vehicles) {
    const occupants = fighters.filter(({ combatant }) => combatant?.aboard?.vehicle === vehicle.id)
    const rolled = occupants.filter(({ combatant }) => typeof combatant?.initiative === 'number')
    const anchor =
      rolled.find(({ combatant }) => combatant?.aboard?.seat === 'driver') ?? rolled[0] ?? vehicle
    // With no initiative to keep to, the driver is listed first and the passengers last.
    const listed = rolled.length > 0 ? occupants : occupants.toSorted((a, b) => rankOf(a) - rankOf(b))
    for (const each of [vehicle, ...occupants]) instead.set(each, each === anchor ? [vehicle, ...listed] : [])
  }
  return fighters.flatMap((each) => instead.get(each) ?? each)
}

function rankOf<G extends Game>({ combatant }: FighterOf<G>): number {
  const { seat, post = 0 } = combatant?.aboard ?? {}
  return seat === 'passenger' ? Number.MAX_SAFE_INTEGER : post
}
