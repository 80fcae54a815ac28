import { say } from '../../../../locales/message'
import { term, type Context } from '../../../fight/context'
import { chooseSome } from '../../../fight/fighter'
import { pickAtRandom } from '../../../fight/sides'
import { untilCured } from '../../../fight/timer'
import { sayRowLabel } from '../../../tables/wording'
import { driverOf, occupantsOf } from '../../../vehicles/aboard'
import { isOut } from '../../conditions/active'
import { afflict } from '../../conditions/afflict'
import { ignite } from '../../conditions/hazards'
import { isMelee } from '../../creature'
import { catalogueOf, type Fighter } from '../../game'
import { passesEffectTest } from '../../tables/checks'
import { rowAt } from '../../tables/rows'
import { chance } from '../../test'
import { rollAmount } from '../../wounds/critical'
import { markDead, type NetDamage } from '../../wounds/harm'
import { crash, runOutOfControl } from '../control'
import { isCrew } from '../crew'
import { testDriving } from '../drive-test'
import { gunnerOf, isOnTurret } from '../guns'
import { exposedWeaponsOf } from '../location'
import { armourOn, isSecondFamily, motionOf } from '../status'
import { asCritical, RULE, type VehicleCritical } from './critical'
import type { VehicleEffect, VehicleOp } from './effect'
import { explode, immobilise, loseArmour, loseSpeed, wreck } from './hull'
import { LAST_ROW, vehicleRowsFor } from './tables'
import { damageWeapons, explodeAmmunition, takeShare } from './weapons'

/** Applies a row of the table for the part that `harm` has hit. */
export function applyVehicleRow(vehicle: Fighter, result: number, harm: NetDamage, ctx: Context): void {
  const { part = 'hull', facing = 'front' } = harm
  const { label, unconfirmed, effects } = rowAt(vehicleRowsFor(vehicle.situation.options, part), result)
  const row = Math.min(result, LAST_ROW)
  const cause = isSecondFamily(vehicle)
    ? say('d100-vehicle.part-row', { row, where: say(`vehicle-part.${part}`) })
    : say('d100-vehicle.row', { row })
  const what = say('tables.named', { row: cause, label: sayRowLabel({ label, unconfirmed }) })
  ctx.report(RULE, say('status.gains', { who: vehicle.name, what }))

  const [weapon] = part === 'weapon' ? pickAtRandom(exposedWeaponsOf(vehicle), vehicle, ctx) : []
  applyAll(effects, { vehicle, harm, facing, cause, struck: { weapon } }, ctx)
  if (vehicle.state.dead) markDead(vehicle, ctx.at('wreck'))
}

function applyAll(effects: readonly VehicleEffect[], critical: VehicleCritical, ctx: Context): void {
  for (const [index, effect] of effects.entries()) apply(effect, critical, ctx.at(index + 1))
}

function apply(effect: VehicleEffect, critical: VehicleCritical, ctx: Context): void {
  const { vehicle, occupant, harm, facing, struck } = critical
  const amountOf = (dice: string | number, text = say('tables.armour-lost')): number =>
    rollAmount(asCritical(critical), String(dice), text, ctx)
  switch (effect.op) {
    case 'occupants':
      for (const each of caughtBy(effect, critical, ctx))
        applyAll(effect.effects, { ...critical, occupant: each }, ctx.at(each.id))
      return
    case 'test':
      return applyAll(passes(effect, critical, ctx) ? [] : effect.fail, critical, ctx.at('fail'))
    case 'if':
      return ctx.flag({ name: 'if', text: say(`fact.${effect.cond}`), initial: guess(effect, critical) })
        ? applyAll(effect.then, critical, ctx.at('then'))
        : applyAll(effect.else ?? [], critical, ctx.at('else'))
    case 'chance': {
      const risk = {
        rule: RULE,
        text: occupant?.name ?? say('critical.mishap'),
        percent: effect.percent,
      } as const
      return applyAll(chance(occupant ?? vehicle, risk, ctx) ? effect.effects : [], critical, ctx)
    }
    case 'share_hit': {
      const share = Math.ceil((harm.rolled ?? harm.amount) / (effect.fraction === '1/2' ? 2 : 4))
      return occupant && takeShare(occupant, share, harm.type ?? 'impact', ctx)
    }
    case 'weapon':
      return damageWeapons(effect, critical, ctx)
    case 'speed_reduced':
      return loseSpeed(vehicle, amountOf(effect.value, say('condition.speed-lost')), ctx)
    case 'immobilised':
      return immobilise(vehicle, ctx)
    case 'armour_halved':
      return loseArmour(vehicle, facing, Math.floor(armourOn(vehicle, facing) / 2), ctx)
    case 'open_topped':
      return afflict(vehicle, { id: 'torn-open', until: untilCured() }, ctx)
    case 'turret_uses_rear_armour':
      return afflict(vehicle, { id: 'turret-holed', until: untilCured() }, ctx)
    case 'fumes':
      return afflict(vehicle, { id: 'fumes', value: effect.value, until: untilCured() }, ctx)
    case 'vehicle_on_fire':
      return ignite(vehicle, ctx)
    case 'wrecked':
      return wreck(vehicle, ctx)
    case 'explodes':
      return explode(effect, critical, ctx)
    // Each of these three deals damage, so in a GM's table it could cause its own row without end.
    case 'ammo_explodes':
    case 'crashes':
    case 'out_of_control': {
      if (isOut(vehicle) || ctx.isCausedBy(effect.op)) return
      const here = ctx.causedBy(effect.op)
      if (effect.op === 'ammo_explodes')
        return struck.weapon && explodeAmmunition(vehicle, struck.weapon, here)
      return (effect.op === 'crashes' ? crash : runOutOfControl)(vehicle, here)
    }
    default:
      if (effect.op === 'armour_reduced' && !occupant)
        return loseArmour(vehicle, facing, amountOf(effect.value), ctx)
      return catalogueOf(vehicle).applyEffects([effect], asCritical(critical), ctx)
  }
}

function caughtBy({ who }: VehicleOp<'occupants'>, critical: VehicleCritical, ctx: Context): Fighter[] {
  const { vehicle, struck, harm } = critical
  const aboard = occupantsOf(vehicle)
  switch (who) {
    case 'all':
      return aboard
    case 'crew':
      return aboard.filter(isCrew)
    case 'one_random_crew':
      return pickAtRandom(aboard.filter(isCrew), vehicle, ctx)
    case 'driver':
      return aboard.filter(({ id }) => id === driverOf(vehicle)?.id)
    case 'unsecured': {
      const question = {
        name: 'unsecured',
        rule: 'vehicle.passengers',
        text: say('d100-vehicle.unsecured'),
      } as const
      const initial = aboard.filter((each) => !isCrew(each)).map(({ id }) => id)
      return chooseSome(aboard, ctx, { ...question, initial })
    }
    case 'gunner':
    case 'turret': {
      const isTurret = who === 'turret' || harm.part === 'turret'
      const weapons = vehicle.creature.weapons.filter((each) =>
        isTurret ? isOnTurret(each) : each.id === struck.weapon?.id,
      )
      return aboard.filter(({ id }) => weapons.some((weapon) => gunnerOf(vehicle, weapon)?.id === id))
    }
  }
}

/** Only a living occupant rolls. A test that is not under `occupants` has no tester, and counts as passed. */
function passes(
  { char, modifier, fail }: VehicleOp<'test'>,
  critical: VehicleCritical,
  ctx: Context,
): boolean {
  const { vehicle, occupant } = critical
  if (!occupant || isOut(occupant)) return true
  if (char !== 'Drive') return passesEffectTest({ char, modifier, fail }, asCritical(critical), ctx)
  const modifiers = term(say('test.difficulty'), modifier, RULE)
  return testDriving(occupant, vehicle, { rule: RULE, modifiers }, ctx).passed
}

function guess({ cond }: VehicleOp<'if'>, { vehicle, harm, struck }: VehicleCritical): boolean {
  if (cond === 'moving') return motionOf(vehicle) !== undefined
  if (cond === 'fixed_weapon') return struck.weapon?.mount === 'fixed'
  return harm.strike ? !isMelee(harm.strike.weapon) : harm.origin === 'typed'
}
