import { countTo } from '../../../../lists'
import { say } from '../../../../locales/message'
import { activate } from '../../../abilities/activate'
import { formula } from '../../../dice/formula'
import type { Context } from '../../../fight/context'
import { facingTowards } from '../../../space/facing'
import type { Facing } from '../../../vehicles/schema'
import { qualitiesOfBoth, rollBoth } from '../../abilities/attack/one-test'
import { rollDamage } from '../../attack/hit/damage'
import { confirmsFury } from '../../attack/hit/fury'
import { withVictim } from '../../attack/hit/label'
import type { Strike } from '../../attack/strike'
import type { Hits } from '../../bodies/body'
import { isOut } from '../../conditions/active'
import type { Location } from '../../creature'
import { familyOf } from '../../family'
import type { Fighter } from '../../game'
import { wearCover } from '../../protection/cover'
import { criticalDamage, mayKill, takeDamage, woundsLeft, type NetDamage } from '../../wounds/harm'
import { reportCritical } from '../../wounds/healing'
import { meet } from '../../wounds/incoming'
import { chooseFacing, facingMet, partHit } from '../location'
import type { VehiclePart } from '../profile'
import { hasVehicleTrait, isSecondFamily } from '../status'
import { applyVehicleRow } from './rows'

/** For cover, each part of a vehicle counts as the hit location of a creature at the same height. */
const AS_HIGH_AS: Record<VehiclePart, Location> = {
  motive: 'rightLeg',
  hull: 'body',
  weapon: 'body',
  turret: 'head',
}

export function hitVehicle(strike: Strike, hits: Hits, ctx: Context): void {
  const { attacker, target } = strike
  const facing = strike.facing ?? chooseFacing(facingTowards(target, attacker), ctx.at('struck'))
  for (const n of countTo(hits.count)) {
    const here = ctx.at('hit', n)
    if (!isOut(target)) mayKill(target, { strike }, here, () => land(strike, facing, n, hits, here))
  }
}

function land(aimed: Strike, from: Facing, n: number, { degrees, raised }: Hits, ctx: Context): void {
  const { attacker, target: vehicle, weapon, twin } = aimed
  const part = partHit(aimed, n, ctx)
  const [facing, location] = [facingMet(vehicle, part, from), AS_HIGH_AS[part]]
  const strike = { ...aimed, facing }
  const guards = meet(vehicle, { type: weapon.type, strike }, ctx)
  if (!guards) return

  const where = say(isSecondFamily(vehicle) ? `vehicle-part.${part}` : `facing.${facing}`)
  const text = withVictim(strike, say('attack.hit-at', { n, where }))
  const hit = { strike, degrees, location, text, guards, raised: n === raised, noFuryDice: true }
  const { amount, furious, rolled } = twin ? rollBoth(hit, { ...twin, facing }, ctx) : rollDamage(hit, ctx)
  wearCover(hit, rolled, ctx)
  const harm = { amount, rolled, type: weapon.type, facing, part, strike, guards }
  takeDamage(vehicle, harm, ctx)
  const isStruckByFury = furious && !isOut(vehicle) && applyFury(strike, harm, ctx.at('fury'))
  if (amount === 0 && !isStruckByFury)
    ctx.report('vehicle.armour', say('damage.soaked-up', { who: vehicle.name }), 'plain')

  for (const { id, effects, x } of qualitiesOfBoth(strike)) {
    if (!isOut(vehicle)) effects.onVehicle?.(strike, facing, x, ctx.at(id))
  }
  const moment = { self: attacker, other: vehicle, strike, harm }
  activate('lands', moment, ctx)
  if (amount > 0) activate('wounds', moment, ctx)
}

/** Fury applies a row of the critical table, but adds no Critical Damage. False if it was not confirmed. */
function applyFury(strike: Strike, harm: NetDamage, ctx: Context): boolean {
  const { attacker: by, target: vehicle } = strike
  const [rule, { fury }] = ['vehicle.fury', familyOf(by)] as const
  if (fury === 'righteous' && !confirmsFury(strike, ctx)) return false
  if (fury === 'zealous') activate('fury', { self: by, other: vehicle, strike }, ctx)
  if (fury === 'zealous' && harm.amount === 0) {
    ctx.tell(rule, say('fury.scratch'), 'harm')
    takeDamage(vehicle, { ...harm, amount: 1 }, ctx)
    return true
  }
  const dice = formula(hasVehicleTrait(vehicle, 'ramshackle') ? '1d10' : '1d5')
  applyVehicleRow(
    vehicle,
    ctx.roll({ name: 'row', rule, text: say(`fury.${fury}`), dice, by }).total,
    harm,
    ctx,
  )
  return true
}

/** Takes damage off Integrity. What goes beyond it is Critical Damage, and brings the row of the new total. */
export function loseIntegrity(vehicle: Fighter, harm: NetDamage, ctx: Context): void {
  if (isOut(vehicle)) return
  const { state } = vehicle
  const before = criticalDamage(vehicle)
  if (harm.critical) state.directCritical = (state.directCritical ?? 0) + harm.amount
  else {
    const beyond = Math.max(0, harm.amount - woundsLeft(vehicle))
    state.damage += harm.amount - beyond + afterReinforcing(vehicle, beyond, ctx)
  }
  if (criticalDamage(vehicle) === before) return
  reportCritical(vehicle, before, ctx, 'vehicle.integrity')
  if (!harm.noCritical) applyVehicleRow(vehicle, criticalDamage(vehicle), harm, ctx.at('critical'))
}

function afterReinforcing(vehicle: Fighter, from: number, ctx: Context): number {
  if (from < 2 || !hasVehicleTrait(vehicle, 'reinforced')) return from
  const to = Math.ceil(from / 2)
  const what = say('harm.less-critical', { from, to })
  ctx.tell('vehicle.traits', say('harm.because', { name: say('vehicle-trait.reinforced'), what }), 'good')
  return to
}
