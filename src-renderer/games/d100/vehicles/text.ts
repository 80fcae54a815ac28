import { say, type Text } from '@shared/locales/message'
import type { Creature, Feature, Weapon } from '@shared/rules/d100/creature'
import { VEHICLE_TRAITS, type Vehicle } from '@shared/rules/d100/vehicles/profile'

export function vehicleTraitName({ id, name }: Feature): Text {
  const known = VEHICLE_TRAITS.find((each) => each === id)
  return known ? say(`vehicle-trait.${known}`) : (name ?? id ?? '')
}

/** Post 0 is the driver's seat. */
export function postName({ posts = [] }: Vehicle, post: number): Text {
  return post === 0 ? say('seat.driver') : posts[post - 1] || say('seat.post', { post })
}

/** A vehicle's weapon's mount, and the post that fires it. */
export function mountNames({ mount, post }: Weapon, { vehicle }: Creature): Text[] {
  if (!vehicle) return []
  return [
    ...(mount ? [say(`vehicle-mount.${mount}`)] : []),
    ...(post !== undefined && post <= vehicle.crew ? [postName(vehicle, post)] : []),
  ]
}
