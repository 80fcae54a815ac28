import { say } from '../../../../locales/message'
import { formula } from '../../../dice/formula'
import type { Context } from '../../../fight/context'
import { othersOf } from '../../../fight/sides'
import { addCondition, conditionsOf, untilCured } from '../../../fight/timer'
import { chooseInArea } from '../../../space/areas'
import { occupantsOf } from '../../../vehicles/aboard'
import type { Facing } from '../../../vehicles/schema'
import { isGroup } from '../../bodies/body'
import { has } from '../../conditions/active'
import { afflict } from '../../conditions/afflict'
import type { Fighter } from '../../game'
import { rollTest, skillTest } from '../../test'
import { rollAmount } from '../../wounds/critical'
import { sufferDice } from '../../wounds/harm'
import { halt } from '../control'
import { armourOn, isOpenTopped, speedOf } from '../status'
import { asCritical, RULE, type VehicleCritical } from './critical'
import type { VehicleOp } from './effect'

/** Losses of one kind add up in one condition. */
function addLoss(vehicle: Fighter, id: 'armour-lost' | 'speed-lost', value: number, facing?: Facing): void {
  const earlier = conditionsOf(vehicle).find((each) => each.id === id && each.facing === facing)
  if (earlier) earlier.value = (earlier.value ?? 0) + value
  else if (value > 0) addCondition(vehicle, { id, value, until: untilCured(), ...(facing && { facing }) })
}

export function loseArmour(vehicle: Fighter, facing: Facing, points: number, ctx: Context): void {
  const from = armourOn(vehicle, facing)
  addLoss(vehicle, 'armour-lost', Math.min(from, points), facing)
  const gauge = say('stat.armour-at', { where: say(`facing.${facing}`) })
  ctx.report(RULE, say('fight.gauge', { who: vehicle.name, gauge, from, to: armourOn(vehicle, facing) }))
}

export function loseSpeed(vehicle: Fighter, metres: number, ctx: Context): void {
  const [from, gauge] = [speedOf(vehicle), say('d100-vehicle.speed')]
  if (metres >= from) return immobilise(vehicle, ctx)
  addLoss(vehicle, 'speed-lost', metres)
  ctx.report(RULE, say('fight.gauge', { who: vehicle.name, gauge, from, to: speedOf(vehicle) }))
}

export function immobilise(vehicle: Fighter, ctx: Context): void {
  afflict(vehicle, { id: 'immobilised', until: untilCured() }, ctx)
}

/** Leaves the occupants aboard, since the rest of the critical's effects may still reach them. */
export function wreck(vehicle: Fighter, ctx: Context): void {
  if (!vehicle.state.dead) ctx.report(RULE, say('d100-vehicle.wrecked', { who: vehicle.name }))
  vehicle.state.dead = true
  halt(vehicle)
}

export function explode(effect: VehicleOp<'explodes'>, critical: VehicleCritical, ctx: Context): void {
  const { vehicle } = critical
  const [inside, isOpen] = [occupantsOf(vehicle), isOpenTopped(vehicle)]
  ctx.report(RULE, say('d100-vehicle.explodes', { who: vehicle.name }))
  vehicle.state.dead = true
  halt(vehicle)

  const metres = rollAmount(asCritical(critical), effect.radius_m, say('critical.metres'), ctx)
  const outside = othersOf(vehicle).filter(({ id }) => !inside.some((each) => each.id === id))
  const question = { name: 'near', rule: RULE, text: say('area.all', { metres }) } as const
  const near = chooseInArea({ shape: 'radius', centre: vehicle, metres }, outside, ctx, question)
  for (const each of inside) {
    const here = ctx.at(each.id)
    // A horde that is packed inside loses a member for each point.
    blast(each, isOpen && leapsClear(each, here) ? effect.outside : effect.inside, isGroup(each), here)
  }
  for (const each of near) blast(each, effect.outside, false, ctx.at(each.id))
}

function leapsClear(occupant: Fighter, ctx: Context): boolean {
  if (isGroup(occupant) || has(occupant, 'no-actions')) return false
  return rollTest(occupant, { ...skillTest('dodge', RULE), purpose: say('purpose.leap-clear') }, ctx).passed
}

function blast(victim: Fighter, dice: string, final: boolean, ctx: Context): void {
  const harm = { dice: formula(dice), type: 'explosive', armour: true, final } as const
  sufferDice(victim, { rule: RULE, text: victim.name, ...harm }, ctx)
}
