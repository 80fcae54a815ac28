import { countTo } from '../../../lists'
import { say, type Text } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { pickAtRandom } from '../../fight/sides'
import { forSeconds, untilFightEnds, untilRoundEnds, type Timer } from '../../fight/timer'
import { SECONDS } from '../../fight/scene'
import { sayWording } from '../../tables/wording'
import { driverOf, occupantsOf } from '../../vehicles/aboard'
import { conditionOn } from '../afflict'
import { applyCondition } from '../attack/critical'
import { bodyOf, isOut } from '../bodies/body'
import type { Weapon } from '../creature'
import type { Fighter } from '../game'
import { rollAmount, suffer } from '../harm'
import { isImpairment, type Impairment, type VehicleEffect } from '../tables/vehicle'
import { passes } from '../test'
import { loseControl } from './collision'
import { addFault, breakPart, faultWith } from './faults'
import { ammoFor, setMountedAmmo } from './mounts'
import { asPart } from './parts'

const RULE = 'vehicle.wng-damage'

/** A row of either table, as it befalls one vehicle. */
export interface Mishap {
  vehicle: Fighter
  /** Tells the row from all others, as `Fault.of`. */
  of: string
  name: Text
  /** The Wounds that brought it about. */
  wounds: number
  rollDamage(ctx: Context): void
}

export function applyEffects(
  effects: VehicleEffect[],
  mishap: Mishap,
  ctx: Context,
  subject = mishap.vehicle,
): void {
  for (const [index, effect] of effects.entries()) {
    const here = ctx.at(index + 1)
    if (isOut(mishap.vehicle) || ('if' in effect && effect.if && !holds(effect.if, mishap.vehicle))) continue
    if (isImpairment(effect)) {
      const fault = { of: `${mishap.of}/${index + 1}`, name: mishap.name, effects: [effect] }
      addFault(mishap.vehicle, { ...fault, until: timerOf(effect, mishap.vehicle) }, here)
    } else if ('who' in effect && effect.who) {
      const subjects = subjectsOf(effect.who, mishap.vehicle, here)
      for (const each of subjects) apply(effect, each, mishap, here.at(each.id))
      // With nobody at the controls, a Pilot test is failed.
      if (effect.type === 'test' && effect.who === 'pilot' && subjects.length === 0)
        applyEffects(effect.onFail.filter(isAboutVehicle), mishap, here)
    } else apply(effect, subject, mishap, here)
  }
}

function isAboutVehicle({ type }: VehicleEffect): boolean {
  return type !== 'shock' && type !== 'mortalWounds' && type !== 'condition'
}

function holds(fact: 'onFire' | 'losingFuel', vehicle: Fighter): boolean {
  return Boolean(fact === 'onFire' ? conditionOn(vehicle, 'burning') : faultWith(vehicle, 'losesFuel'))
}

function timerOf({ until }: Impairment, vehicle: Fighter): Timer | undefined {
  if (until === 'endOfNextRound') return untilRoundEnds(vehicle, 1)
  if (until !== 'endOfScene') return undefined
  return vehicle.combatant ? untilFightEnds() : forSeconds(vehicle, SECONDS.hour)
}

function subjectsOf(who: 'pilot' | 'occupants' | '1d3Occupants', vehicle: Fighter, ctx: Context): Fighter[] {
  const occupants = occupantsOf(vehicle)
  if (who === 'pilot') return occupants.filter(({ id }) => id === driverOf(vehicle)?.id)
  if (who === 'occupants' || occupants.length < 2) return occupants
  const count = rollAmount(vehicle, '1d3', say('wng-vehicle.occupants'), ctx)
  if (count >= occupants.length) return occupants
  const picked: Fighter[] = []
  for (const nth of countTo(count))
    picked.push(
      ...pickAtRandom(
        occupants.filter((each) => !picked.includes(each)),
        vehicle,
        ctx.at('pick', nth),
      ),
    )
  return picked
}

function apply(
  effect: Exclude<VehicleEffect, Impairment>,
  subject: Fighter,
  mishap: Mishap,
  ctx: Context,
): void {
  const { vehicle, name, wounds } = mishap
  if (isOut(subject)) return
  switch (effect.type) {
    case 'shock':
    case 'mortalWounds': {
      const kind = effect.type === 'shock' ? 'shock' : 'mortal'
      const n = rollAmount(subject, effect.amount, name, ctx)
      const what = say('wng.adds', { what: say(`wng.harm.${kind}`), n })
      ctx.tell(RULE, say('status.gains', { who: subject.name, what }), 'harm')
      const members = effect.who === 'occupants' ? bodyOf(subject).members(subject.state) : 1
      return void suffer(subject, { [kind]: n, members, cause: 'fault' }, ctx)
    }
    case 'condition':
      return applyCondition(subject, effect, ctx)
    case 'test': {
      const dn = effect.dn === 'woundsDealt' ? wounds : effect.dn
      if (passes(subject, effect.skill ?? effect.attribute ?? 'pilot', dn, RULE, ctx)) return
      return applyEffects(effect.onFail, mishap, ctx.at('fail'), subject)
    }
    case 'outOfControl':
      return loseControl(vehicle, ctx)
    case 'rollVehicleDamage':
      return mishap.rollDamage(ctx)
    case 'ammoLost':
      return loseAmmo(vehicle, ctx)
    case 'weaponHit': {
      const weapon = pickWeapon(vehicle, vehicle.creature.weapons, ctx)
      return weapon && breakPart(vehicle, asPart(weapon), ctx)
    }
    case 'note':
      return ctx.prompt(RULE, sayWording(effect))
  }
}

function loseAmmo(vehicle: Fighter, ctx: Context): void {
  const stocked = vehicle.creature.weapons.filter(
    (each) => each.kind === 'ranged' && ammoFor(vehicle, each) > 0,
  )
  const weapon = pickWeapon(vehicle, stocked, ctx)
  if (!weapon) return
  const from = ammoFor(vehicle, weapon)
  setMountedAmmo(vehicle, weapon, 0)
  ctx.report(RULE, say('fight.gauge', { who: weapon.name, gauge: say('wng.ammo'), from, to: 0 }))
}

function pickWeapon(vehicle: Fighter, weapons: Weapon[], ctx: Context): Weapon | undefined {
  const [weapon] = pickAtRandom(weapons, vehicle, ctx)
  if (!weapon) ctx.tell(RULE, say('wng-vehicle.no-weapon'))
  return weapon
}
