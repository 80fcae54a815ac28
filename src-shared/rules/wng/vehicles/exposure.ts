import { keysOf } from '../../../lists'
import { say, type IdsOf } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import type { Term } from '../../fight/step'
import { occupantsOf, vehicleOf } from '../../vehicles/aboard'
import type { Fighter } from '../game'
import { isShut } from './stats'
import { vehicleTrait } from './traits'

// How an attack from outside reaches those aboard.

const RULE = 'vehicle.wng-called-shot'

const EXPOSURE_DN: Record<IdsOf<'wng-exposure'>, number> = { open: 1, hatch: 2, seen: 3, port: 4 }

/** The vehicle that stands between the two. */
export function hullBetween(attacker: Fighter | undefined, target: Fighter): Fighter | undefined {
  const vehicle = vehicleOf(target)
  return vehicle?.id === attacker?.combatant?.aboard?.vehicle ? undefined : vehicle
}

export function isExposed(occupant: Fighter): boolean {
  const vehicle = vehicleOf(occupant)
  return !vehicle || !isShut(vehicle)
}

export function warnIfUnseen(attacker: Fighter, target: Fighter, ctx: Context): void {
  const vehicle = hullBetween(attacker, target)
  if (vehicle && isShut(vehicle) && !vehicleTrait(vehicle, 'gun-ports'))
    ctx.warn('vehicle.wng-traits', say('wng-vehicle.out-of-sight', { who: target.name }))
}

/** Asks how much of an occupant shows. Returns what that adds to the DN. */
export function chooseExposure(attacker: Fighter, target: Fighter, ctx: Context): Term[] {
  const vehicle = hullBetween(attacker, target)
  if (!vehicle) return []
  const exposure = ctx.one({
    name: 'exposure',
    rule: RULE,
    text: target.name,
    initial: isShut(vehicle) ? 'port' : vehicleTrait(vehicle, 'open-topped', 'bike') ? 'open' : 'seen',
    options: keysOf(EXPOSURE_DN).map((value) => ({ value, text: say(`wng-exposure.${value}`) })),
  })
  warnIfUnseen(attacker, target, ctx)
  return term(say(`wng-exposure.${exposure}`), EXPOSURE_DN[exposure], RULE)
}

/**
 * Whom a Blast or a flame really strikes. It strikes a vehicle together with those aboard, or alone if it is Sealed
 * and shut. Whoever is added is hit as the one who brought them in.
 */
export function throughHulls<Hit extends { victim: Fighter }>(hits: Hit[], attacker?: Fighter): Hit[] {
  if (!hits.some(({ victim }) => victim.state.vehicle ?? victim.combatant?.aboard)) return hits
  const reached = new Map<string, Hit>()
  for (const hit of hits) {
    const vehicle = hit.victim.state.vehicle ? hit.victim : hullBetween(attacker, hit.victim)
    const inside = vehicle && !isShut(vehicle) ? occupantsOf(vehicle) : []
    for (const victim of [vehicle ?? hit.victim, ...inside])
      if (!reached.has(victim.id)) reached.set(victim.id, { ...hit, victim })
  }
  return [...reached.values()]
}

/** Leaves out those whom `throughHulls` brings in with another: all who are aboard, and the target's own vehicle. */
export function struckApart(candidates: Fighter[], attacker: Fighter, target?: Fighter): Fighter[] {
  const carrier = target && hullBetween(attacker, target)
  return candidates.filter((each) => !hullBetween(attacker, each) && each.id !== carrier?.id)
}
