import { countTo, total } from '../../lists'
import { say, type Text } from '../../locales/message'
import type { FighterOf } from '../fight/fighter'
import { required, type Game } from '../fight/scene'
import { allAboard, isVehicle, vehicleOf } from './aboard'
import type { Aboard } from './schema'

export type Station = Omit<Aboard, 'vehicle'>

const DRIVER: Station = { seat: 'driver' }
const PASSENGER: Station = { seat: 'passenger' }

export function stationKey({ seat, post }: Station): string {
  return post === undefined ? seat : `${seat}-${post}`
}

/** The driver's seat, each post of the crew, and one for all the passengers. */
export function placesIn<G extends Game>({ creature }: FighterOf<G>): Station[] {
  const posts = countTo(creature.vehicle?.crew ?? 0).map((post): Station => ({ seat: 'crew', post }))
  return [DRIVER, ...posts, PASSENGER]
}

export function sayPlace<G extends Game>(
  { situation, creature }: FighterOf<G>,
  { seat, post }: Station,
): Text {
  if (seat === 'driver') return situation.rules.driver.title
  if (seat === 'passenger' || post === undefined) return say(`seat.${seat}`)
  const { posts = [], crew = 0 } = creature.vehicle ?? {}
  return posts[post - 1] || (crew > 1 ? say('seat.post', { post }) : say('seat.crew'))
}

/** The name of the fighter's seat, if it is in a vehicle. */
export function seatOf<G extends Game>(fighter: FighterOf<G>): Text | undefined {
  const [vehicle, aboard] = [vehicleOf(fighter), fighter.combatant?.aboard]
  return vehicle && aboard && sayPlace(vehicle, aboard)
}

function standingIn<G extends Game>(vehicle: FighterOf<G>): FighterOf<G>[] {
  return allAboard(vehicle).filter((each) => !vehicle.situation.rules.isOut(each))
}

export function headcountIn<G extends Game>(vehicle: FighterOf<G>): number {
  return total(standingIn(vehicle).map((each) => vehicle.situation.rules.headcount(each)))
}

function sittingAt<G extends Game>(place: Station, occupants: FighterOf<G>[]): FighterOf<G>[] {
  return occupants.filter(
    ({ combatant }) => combatant?.aboard && stationKey(combatant.aboard) === stationKey(place),
  )
}

/** The driver's seat if it is free, then the crew's posts. A horde or a mob drives or rides, and fills no post. */
export function freePlaceFor<G extends Game>(fighter: FighterOf<G>, vehicle: FighterOf<G>): Station {
  const occupants = standingIn(vehicle)
  const places = fighter.situation.rules.headcount(fighter) > 1 ? [DRIVER] : placesIn(vehicle)
  return places.find((place) => sittingAt(place, occupants).length === 0) ?? PASSENGER
}

/** What is amiss with how a vehicle in a fight is manned. */
export function manningOf<G extends Game>(vehicle: FighterOf<G>): Text[] {
  if (!isVehicle(vehicle) || !vehicle.combatant || vehicle.situation.rules.isOut(vehicle)) return []
  const hasDriver = sittingAt(DRIVER, standingIn(vehicle)).length > 0
  return [...(hasDriver ? [] : [vehicle.situation.rules.driver.missing]), ...crowdingIn(vehicle)]
}

/** A warning for each seat that is shared, and for too many passengers. */
export function crowdingIn<G extends Game>(vehicle: FighterOf<G>): Text[] {
  const { passengers: limit } = required(vehicle.creature.vehicle, 'vehicle')
  const occupants = standingIn(vehicle)
  const warnings = placesIn(vehicle)
    .filter((place) => place !== PASSENGER && sittingAt(place, occupants).length > 1)
    .map((place): Text => say('aboard.shared-seat', { seat: sayPlace(vehicle, place) }))
  // One member of a horde or a mob takes its seat, and the rest ride.
  const seated = occupants.length - sittingAt(PASSENGER, occupants).length
  const n = headcountIn(vehicle) - seated
  return n > limit ? [...warnings, say('aboard.too-many', { n, limit })] : warnings
}

/** Makes passengers of those whose posts go when the crew is cut to `crew`. */
export function unseatFromLostPosts<G extends Game>(vehicle: FighterOf<G>, crew: number): void {
  for (const { combatant } of allAboard(vehicle)) {
    if (combatant && (combatant.aboard?.post ?? 0) > crew)
      combatant.aboard = { vehicle: vehicle.id, ...PASSENGER }
  }
}
