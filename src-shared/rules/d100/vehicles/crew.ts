import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { everyone } from '../../fight/fighter'
import { placeAfter } from '../../fight/order'
import { driverOf, isVehicle, leaveVehicle, occupantsOf } from '../../vehicles/aboard'
import type { D100Situation, Fighter } from '../game'

export function isCrew({ combatant }: Fighter): boolean {
  return combatant?.aboard !== undefined && combatant.aboard.seat !== 'passenger'
}

/** Puts each vehicle's crew just after its driver, in the order of their own initiatives. */
export function keepCrewsTogether(situation: D100Situation): void {
  for (const vehicle of everyone(situation).filter(isVehicle)) {
    const driver = driverOf(vehicle)
    if (!driver) continue
    const crew = occupantsOf(vehicle)
      .filter(({ combatant }) => combatant?.aboard?.seat === 'crew')
      .sort((a, b) => (b.combatant?.initiative ?? 0) - (a.combatant?.initiative ?? 0))
    for (const [index, each] of crew.entries()) placeAfter(each, crew[index - 1] ?? driver)
  }
}

/** Those who have lived through its wreck are on foot. */
export function abandon(wreck: Fighter, ctx: Context): void {
  const survivors = occupantsOf(wreck)
  if (survivors.length === 0) return
  survivors.forEach(leaveVehicle)
  const who = survivors.map(({ name }) => name)
  ctx.report('vehicle.passengers', say('d100-vehicle.abandoned', { who }), 'plain')
}
