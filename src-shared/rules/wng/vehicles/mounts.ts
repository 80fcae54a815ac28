import { say } from '../../../locales/message'
import { formula, writeFormula } from '../../dice/formula'
import type { Context } from '../../fight/context'
import { isRunning, roundOf } from '../../fight/scene'
import { vehicleOf } from '../../vehicles/aboard'
import { conditionOn } from '../afflict'
import { keeperOf, savedStateOf, weaponState, type Wielded } from '../attack/weapon-state'
import { weaponsOf, type Weapon } from '../creature'
import { catalogueOf, type Fighter } from '../game'
import type { Condition } from '../state'
import { activeFaultIn, weaponPart } from './faults'

const RULE = 'vehicle.wng-roles'

export const MOUNTED_AMMO = 10

/** All that a fighter can attack with: the weapons of its seat, then its own. A vehicle fires nothing itself. */
export function armsOf(fighter: Fighter): Wielded[] {
  if (fighter.state.vehicle) return []
  const own = weaponsOf(fighter.creature)
  const vehicle = vehicleOf(fighter)
  if (!vehicle) return own
  const isPassenger = fighter.combatant?.aboard?.seat === 'passenger'
  return [...mountsOf(vehicle).filter(({ port = false }) => port === isPassenger), ...own]
}

/** A vehicle's weapons, with ids that no weapon of an occupant has. */
export function mountsOf({ id, creature }: Fighter): Wielded[] {
  return creature.weapons
    .filter(({ kind }) => kind !== 'power')
    .map((weapon) => ({
      ...asMounted(weapon),
      id: `${id}/${weapon.id}`,
      mount: { vehicle: id, weapon: weapon.id },
    }))
}

/** The profile that a vehicle's weapon is fired with. */
function asMounted(weapon: Weapon): Weapon {
  const traits = weapon.traits.filter(({ id }) => id !== 'heavy')
  const mounted = { ...weapon, traits, addsStrength: false }
  if (!weapon.twin) return mounted
  if (weapon.salvo !== null && weapon.salvo >= 2) return { ...mounted, salvo: 2 * weapon.salvo }
  const { count, sides, bonus } = formula(weapon.ed)
  return { ...mounted, ed: writeFormula({ count: 2 * count, sides, bonus: 2 * bonus }) }
}

/** The Ammo that would reload a weapon. Each of a vehicle's has its own. */
export function ammoFor(wielder: Fighter, weapon: Wielded): number {
  const { state } = keeperOf(wielder, weapon)
  if (!state.vehicle) return state.ammo
  return Math.max(0, MOUNTED_AMMO - (savedStateOf(wielder, weapon)?.reloads ?? 0))
}

export function setMountedAmmo(wielder: Fighter, weapon: Wielded, left: number): void {
  weaponState(wielder, weapon).reloads = MOUNTED_AMMO - left
}

/** The fault or the loss of power that keeps a mounted weapon from firing. */
export function outageOf(wielder: Fighter, weapon: Wielded): Condition | undefined {
  if (!weapon.mount) return undefined
  const vehicle = keeperOf(wielder, weapon)
  return activeFaultIn(vehicle, weaponPart(weapon.mount.weapon)) ?? conditionOn(vehicle, 'powerless')
}

export function hasFired(wielder: Fighter, weapon: Wielded): boolean {
  if (!weapon.mount || !isRunning(wielder.situation)) return false
  return (
    keeperOf(wielder, weapon).combatant?.stance.fired?.[weapon.mount.weapon] === roundOf(wielder.situation)
  )
}

/** Counts a mounted weapon's one attack of the round. */
export function fireMount(wielder: Fighter, weapon: Wielded, ctx: Context): void {
  if (!weapon.mount) return
  const outage = outageOf(wielder, weapon)
  if (outage) {
    const why = catalogueOf(wielder).describe(outage)
    ctx.warn('vehicle.wng-damage', say('wng.warn.barred', { who: wielder.name, why }))
  }
  if (hasFired(wielder, weapon)) ctx.warn(RULE, say('wng-vehicle.has-fired', { weapon: weapon.name }))
  const stance = keeperOf(wielder, weapon).combatant?.stance
  if (stance) stance.fired = { ...stance.fired, [weapon.mount.weapon]: roundOf(wielder.situation) }
}
