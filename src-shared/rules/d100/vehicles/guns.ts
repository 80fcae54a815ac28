import { memo } from '../../memo'
import { occupantsOf, vehicleOf } from '../../vehicles/aboard'
import type { Aboard } from '../../vehicles/schema'
import type { Creature, Weapon } from '../creature'
import type { Fighter } from '../game'

// A vehicle's weapons in the hands of its occupants.

/** Starts the id of a vehicle's weapon among an occupant's, whose own ids may be the same. */
const MOUNTED = 'mounted-'

export function isMounted({ id }: Weapon): boolean {
  return id.startsWith(MOUNTED)
}

/** The weapon's id in the stat block that lists it. */
export function listedId(weapon: Weapon): string {
  return isMounted(weapon) ? weapon.id.slice(MOUNTED.length) : weapon.id
}

/** Whose state holds the weapon's ammunition and troubles. */
export function keeperOf(wielder: Fighter, weapon: Weapon): Fighter {
  return (isMounted(weapon) && vehicleOf(wielder)) || wielder
}

/** Those with a post of their own come first. Cached, since other caches know a weapon by its identity. */
const mountedOn = memo(({ weapons }: Creature) =>
  weapons
    .map((each) => ({ ...each, id: MOUNTED + each.id }))
    .sort((a, b) => Number(a.post === undefined) - Number(b.post === undefined)),
)

function mayFire({ seat, post }: Aboard, weapon: Weapon, { vehicle }: Creature): boolean {
  if (weapon.mount === 'port' && weapon.post === undefined) return seat === 'passenger'
  if (seat === 'passenger') return false
  // A weapon whose post the vehicle lacks would otherwise be nobody's.
  if (weapon.post === undefined || weapon.post > (vehicle?.crew ?? 0)) return true
  return weapon.post === (seat === 'driver' ? 0 : post)
}

/** The vehicle's weapons that the fighter's seat may fire. */
export function mountedWeaponsOf(occupant: Fighter): Weapon[] {
  const aboard = occupant.combatant?.aboard
  const creature = aboard && vehicleOf(occupant)?.creature
  return creature ? mountedOn(creature).filter((weapon) => mayFire(aboard, weapon, creature)) : []
}

/** Who stands at a weapon. One that any of the crew may fire is the driver's only if nobody else is there. */
export function gunnerOf(vehicle: Fighter, weapon: Weapon): Fighter | undefined {
  const able = occupantsOf(vehicle).filter(
    ({ combatant }) => combatant?.aboard && mayFire(combatant.aboard, weapon, vehicle.creature),
  )
  return able.find(({ combatant }) => combatant?.aboard?.seat !== 'driver') ?? able[0]
}

export function isOnTurret({ mount }: Weapon): boolean {
  return mount === 'turret' || mount === 'coaxial'
}
