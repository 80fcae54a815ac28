import { say, type IdsOf, type Text } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { chooseOne } from '../../fight/fighter'
import { roundOf } from '../../fight/scene'
import { enemiesOf } from '../../fight/sides'
import { untilRoundEnds } from '../../fight/timer'
import { askToLeaveCover } from '../../space/cover'
import { checkPace } from '../../space/figures'
import type { Route } from '../../space/map/route'
import { driverOf } from '../../vehicles/aboard'
import { afflict, conditionOn } from '../afflict'
import { attackFreely } from '../attack/free-attack'
import { isOut } from '../bodies/body'
import { spend } from '../economy'
import { catalogueOf, type Fighter } from '../game'
import { fall } from '../harm'
import { passes } from '../test'
import { half, weaponName } from '../values'
import { halt, loseControl } from './collision'
import { faultWith } from './faults'
import { armsOf } from './mounts'
import { isMoving, speedOf } from './stats'
import { vehicleTrait } from './traits'

const RULE = 'vehicle.wng-move'
const TRAITS = 'vehicle.wng-traits'

const HAZARD_DN = 4
const USUAL_HEIGHT = 10

type Pace = IdsOf<'wng-vehicle-pace'>

const PACES: Pace[] = ['steady', 'breakneck']

function metresAt(vehicle: Fighter, pace: Pace): number {
  return speedOf(vehicle) * (pace === 'steady' ? 1 : (vehicleTrait(vehicle, 'turbo-boost')?.rating ?? 2))
}

function costOf(vehicle: Fighter, { metres, cost }: Route): number {
  return vehicleTrait(vehicle, 'hover', 'flyer') ? metres : cost
}

function paceOf(vehicle: Fighter, route: Route): Pace | undefined {
  return PACES.find((pace) => metresAt(vehicle, pace) >= costOf(vehicle, route))
}

const sayPace = (pace: Pace, metres: number): Text => say(`wng-vehicle-pace.${pace}`, { metres })

export function sayPaceFor(vehicle: Fighter, route: Route): Text | undefined {
  const pace = paceOf(vehicle, route)
  return pace && sayPace(pace, metresAt(vehicle, pace))
}

/** The pilot's Movement. `route` is the vehicle's way across a map. */
export function drive(vehicle: Fighter, ctx: Context, route?: Route): void {
  const pilot = driverOf(vehicle)
  const options = PACES.map((value) => ({ value, text: sayPace(value, metresAt(vehicle, value)) }))
  const initial = route ? (paceOf(vehicle, route) ?? 'breakneck') : 'steady'
  const pace = ctx.one({ name: 'pace', rule: RULE, text: '', initial, options })
  const most = Math.ceil(metresAt(vehicle, pace) * shareOnGround(vehicle, route, ctx))
  warnIfUnfit(vehicle, ctx)
  if (pilot) spend(pilot, ['movement'], ctx)
  else ctx.warn(RULE, say('status.gains', { who: vehicle.name, what: say('aboard.no-pilot') }))
  if (route) checkPace(route, costOf(vehicle, route), most, ctx)

  const metres = route?.metres ?? (needsSpeed(vehicle) ? chooseMetres(most, ctx) : most)
  ctx.report(RULE, say('status.gains', { who: vehicle.name, what: sayPace(pace, metres) }), 'plain')
  if (metres === 0) return stop(vehicle, ctx)
  askToLeaveCover(vehicle, true, ctx)
  if (vehicle.combatant) vehicle.combatant.stance.moved = roundOf(vehicle.situation)
  if (!isMoving(vehicle)) afflict(vehicle, { id: 'moving' }, ctx)
  if (pace === 'breakneck') afflict(vehicle, { id: 'breakneck', until: untilRoundEnds(vehicle) }, ctx)
  if (2 * metres < vehicle.creature.speed) stall(vehicle, ctx)
  if (pilot && !isOut(vehicle)) faceHazard(pilot, vehicle, ctx.at('hazard'))
  if (pilot && isMoving(vehicle) && vehicleTrait(vehicle, 'bike')) strikeInPassing(pilot, ctx.at('passing'))
}

export function stop(vehicle: Fighter, ctx: Context): void {
  if (!isMoving(vehicle)) return
  halt(vehicle, ctx)
  stall(vehicle, ctx)
}

export function warnIfUnfit(vehicle: Fighter, ctx: Context): void {
  const { describe, conditions } = catalogueOf(vehicle)
  const held = (['out-of-control', 'restrained', 'powerless'] as const).map((id) => conditionOn(vehicle, id))
  for (const each of [...held, faultWith(vehicle, 'immobilised')])
    if (each)
      ctx.warn(conditions.fault.rule, say('wng.warn.barred', { who: vehicle.name, why: describe(each) }))
  if (faultWith(vehicle, 'cannotTurn')) ctx.warn(conditions.fault.rule, say('wng-vehicle-effect.cannotTurn'))
}

/** How much of its Speed the ground leaves it. A map counts difficult ground by itself. */
function shareOnGround(vehicle: Fighter, route: Route | undefined, ctx: Context): number {
  if (vehicleTrait(vehicle, 'hover', 'flyer')) return 1
  const grounds = route ? (['clear', 'water'] as const) : (['clear', 'difficult', 'water'] as const)
  const options = grounds.map((value) => ({ value, text: say(`wng-vehicle-ground.${value}`) }))
  const ground = ctx.one({
    name: 'ground',
    rule: RULE,
    text: say('wng-vehicle.ground'),
    initial: 'clear',
    options,
    rare: true,
  })
  if (ground === 'water' && !vehicleTrait(vehicle, 'amphibious'))
    ctx.warn(TRAITS, say('wng-vehicle.cannot-swim', { who: vehicle.name }))
  return ground === 'clear' ? 1 : 0.5
}

function needsSpeed(vehicle: Fighter): boolean {
  return vehicleTrait(vehicle, 'flyer') !== undefined && !vehicleTrait(vehicle, 'hover')
}

function chooseMetres(max: number, ctx: Context): number {
  return ctx.number({ name: 'metres', rule: TRAITS, text: say('critical.metres'), initial: max, min: 0, max })
}

/** A Flyer that is too slow falls. At a height of 0 it has landed. */
function stall(vehicle: Fighter, ctx: Context): void {
  if (!needsSpeed(vehicle)) return
  ctx.warn(TRAITS, say('wng-vehicle.too-slow', { who: vehicle.name, metres: half(vehicle.creature.speed) }))
  const height = ctx.number({
    name: 'height',
    text: say('wng.height'),
    initial: USUAL_HEIGHT,
    min: 0,
    max: 999,
  })
  if (height > 0) fall(vehicle, height, ctx)
}

function faceHazard(pilot: Fighter, vehicle: Fighter, ctx: Context): void {
  if (
    !ctx.flag({ name: 'met', rule: RULE, text: say('wng-vehicle.hazard', { dn: HAZARD_DN }), initial: false })
  )
    return
  if (passes(pilot, 'pilot', HAZARD_DN, RULE, ctx) || isOut(vehicle)) return
  if (vehicleTrait(vehicle, 'all-terrain')) {
    const again = {
      name: 'terrain',
      rule: TRAITS,
      text: say('wng-vehicle.all-terrain'),
      initial: true,
    } as const
    if (ctx.flag(again) && passes(pilot, 'pilot', HAZARD_DN, RULE, ctx.at('second'))) return
  }
  loseControl(vehicle, ctx)
}

function strikeInPassing(rider: Fighter, ctx: Context): void {
  const question = { name: 'target', rule: TRAITS, text: say('wng-vehicle.in-passing') } as const
  const target = chooseOne(enemiesOf(rider), ctx, { ...question, nobody: say('common.nobody') })
  if (!target) return
  const weapons = armsOf(rider).filter(({ kind }) => kind === 'melee')
  const options = weapons.map((weapon) => ({ value: weapon.id, text: weaponName(weapon) }))
  const id = ctx.one({ name: 'weapon', text: say('attack.weapon'), initial: weapons[0]?.id ?? '', options })
  const weapon = weapons.find((each) => each.id === id)
  if (!weapon) return
  spend(rider, ['reflex'], ctx)
  attackFreely(rider, target, weapon, { way: 'standard', dice: [], dn: [] }, ctx)
}
