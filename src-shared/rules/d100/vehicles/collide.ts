import { say } from '../../../locales/message'
import { formula } from '../../dice/formula'
import { sumOf, term, type Context } from '../../fight/context'
import { chooseOne } from '../../fight/fighter'
import { othersOf } from '../../fight/sides'
import { facingTowards } from '../../space/facing'
import { mapOf } from '../../space/map-rules'
import { driverOf, isVehicle, vehicleOf } from '../../vehicles/aboard'
import type { Facing } from '../../vehicles/schema'
import { soakOf } from '../attack/hit/soak'
import type { Fighter } from '../game'
import { takeDamage } from '../wounds/harm'
import { meet } from '../wounds/incoming'
import { chooseFacing } from './location'
import { armourOn, hasVehicleTrait } from './status'

const RULE = 'vehicle.ram'
const WALL = { name: 'wall', rule: RULE, text: say('d100-vehicle.wall-armour'), min: 0, max: 999 } as const

export interface Collision {
  vehicle: Fighter
  /** Undefined for a wall. */
  target: Fighter | undefined
  /** It has come twice its Tactical Speed. */
  fast: boolean
}

/** Asks whom the vehicle runs into. Undefined is a wall, or nothing. */
export function chooseRammed(
  vehicle: Fighter,
  initial: string | undefined,
  ctx: Context,
): Fighter | undefined {
  const candidates = othersOf(vehicle).filter((each) => !vehicleOf(each))
  const question = { name: 'foe', text: say('attack.whom'), nobody: say('d100-vehicle.wall') }
  return chooseOne(candidates, ctx, { ...question, initial })
}

/** Deals a ram's damage both ways. `wall` is the default armour of what it meets with no target: 0 is open ground. */
export function collide({ vehicle, target, fast }: Collision, wall: number, ctx: Context): void {
  const question = { text: say('d100-vehicle.strikes-with'), rare: true }
  const facing = chooseFacing({ initial: 'front', ...question }, ctx.at('own'))
  if (!target) return rebound(vehicle, facing, ctx.number({ ...WALL, initial: wall }), ctx.at('rebound'))

  const struck = isVehicle(target) ? chooseFacing(facingTowards(target, vehicle), ctx) : undefined
  const resistance = struck ? armourOn(target, struck) : 0
  const blow = { armour: armourOn(vehicle, facing), dice: fast ? '2d10' : '1d10', facing: struck }
  const metres = strike(vehicle, target, blow, ctx)
  if (metres > 0) {
    ctx.report(RULE, say('critical.thrown', { who: target.name, metres }))
    mapOf(target)?.push(target, vehicle, metres, ctx.at('push'))
  }
  rebound(vehicle, facing, resistance, ctx.at('rebound'))
}

function rebound(vehicle: Fighter, facing: Facing, armour: number, ctx: Context): void {
  const doubled = hasVehicleTrait(vehicle, 'ramshackle')
  if (armour > 0) strike(vehicle, vehicle, { armour, dice: '1d5', facing, doubled }, ctx)
}

interface Blow {
  /** The armour of what strikes. */
  armour: number
  dice: string
  /** The victim's side that is struck, if it is a vehicle. */
  facing: Facing | undefined
  doubled?: boolean
}

/** Returns the damage that got through. */
function strike(vehicle: Fighter, victim: Fighter, blow: Blow, ctx: Context): number {
  const harm = { type: 'impact', location: 'body', facing: blow.facing } as const
  const guards = meet(victim, harm, ctx)
  if (!guards) return 0
  const by = driverOf(vehicle) ?? vehicle
  const spec = { name: 'damage', rule: RULE, text: victim.name, dice: formula(blow.dice), by } as const
  const from = ctx.roll({ ...spec, damage: true }).total
  const terms = [
    ...term(say('manoeuvre.ram'), blow.armour, RULE),
    ...soakOf(victim, { ...harm, armour: true }, guards, ctx),
  ]
  const again = blow.doubled && Math.max(0, from + sumOf(terms))
  const amount = ctx.sum(
    RULE,
    [...terms, ...term(say('vehicle-trait.ramshackle'), again, 'vehicle.traits')],
    {
      from,
    },
  )
  takeDamage(victim, { ...harm, amount, guards, rolled: from + blow.armour }, ctx)
  return amount
}
