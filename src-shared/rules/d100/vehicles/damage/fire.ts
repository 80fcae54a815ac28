import { say } from '../../../../locales/message'
import { formula } from '../../../dice/formula'
import { term, type Context } from '../../../fight/context'
import { driverOf, occupantsOf } from '../../../vehicles/aboard'
import type { Facing } from '../../../vehicles/schema'
import { conditionOn } from '../../conditions/active'
import { avoidCatchingFire, ignite } from '../../conditions/hazards'
import type { Fighter } from '../../game'
import type { Condition } from '../../state'
import { chance } from '../../test'
import { takeDamage } from '../../wounds/harm'
import { testDriving } from '../drive-test'
import { armourOn, isSecondFamily } from '../status'
import { applyVehicleRow } from './rows'
import { LAST_ROW } from './tables'

const RULE = 'vehicle.fire'
const FLARES = { from: 10, damage: 8 }

/** The end of a round for a vehicle that is on fire. */
export function burn(vehicle: Fighter, fire: Condition, ctx: Context): void {
  ctx.tell(RULE, say('status.gains', { who: vehicle.name, what: say('condition.ablaze') }), 'harm')
  if (isSecondFamily(vehicle)) return flare(vehicle, fire, ctx)
  const modifiers = term(say('condition.ablaze'), -10, RULE)
  for (const each of occupantsOf(vehicle)) avoidCatchingFire(each, ctx.at(each.id), modifiers)
  if (chance(vehicle, { rule: RULE, text: say('d100-vehicle.explosion'), percent: 20 }, ctx))
    applyVehicleRow(vehicle, LAST_ROW, { amount: 0 }, ctx.at('critical'))
}

function flare(vehicle: Fighter, fire: Condition, ctx: Context): void {
  const { rounds = 0 } = fire
  fire.rounds = rounds + 1
  const text = say('d100-vehicle.flares-on', { n: FLARES.from })
  const from = ctx.roll({ name: 'flare', rule: RULE, text, dice: formula('1d10'), by: vehicle }).total
  if (ctx.sum(RULE, term(say('d100-vehicle.rounds-burnt'), rounds, RULE), { from }) >= FLARES.from)
    takeDamage(vehicle, { amount: FLARES.damage, critical: true }, ctx)
}

/** A Flame hit, which lights a vehicle only in the second family. */
export function shakeOffFlame(vehicle: Fighter, facing: Facing, ctx: Context): void {
  if (!isSecondFamily(vehicle) || conditionOn(vehicle, 'ablaze')) return
  const driver = driverOf(vehicle)
  const modifiers = term(say('damage.armour'), armourOn(vehicle, facing), RULE)
  const test = { rule: RULE, modifiers, purpose: say('purpose.fire') } as const
  if (!driver || !testDriving(driver, vehicle, test, ctx).passed) ignite(vehicle, ctx)
}
