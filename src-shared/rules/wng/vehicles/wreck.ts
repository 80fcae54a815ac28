import { LIMITS } from '../../../limits'
import { say } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import { othersOf } from '../../fight/sides'
import { conditionsOf, removeCondition } from '../../fight/timer'
import { chooseInArea } from '../../space/areas'
import { allAboard, leaveVehicle, occupantsOf } from '../../vehicles/aboard'
import { drop } from '../afflict'
import { isOut } from '../bodies/body'
import type { Creature } from '../creature'
import { rollIcons } from '../dice'
import type { Fighter } from '../game'
import { sufferDamage } from '../harm'
import { half } from '../values'
import { throughHulls } from './exposure'
import { mostWoundsOf } from './stats'

const RULE = 'vehicle.wng-explode'

const USUAL_METRES = 6

const AVERAGE = { damage: 8, ed: 0 }

const EXPLOSIONS: Record<Creature['size'], typeof AVERAGE> = {
  tiny: AVERAGE,
  small: AVERAGE,
  average: AVERAGE,
  large: { damage: 10, ed: 0 },
  huge: { damage: 10, ed: 2 },
  gargantuan: { damage: 10, ed: 4 },
}

export function isPastItsWounds(vehicle: Fighter): boolean {
  return !isOut(vehicle) && vehicle.state.wounds > mostWoundsOf(vehicle)
}

/** Destroys a vehicle, which may explode. Those aboard are left beside the wreck. */
export function wreck(vehicle: Fighter, ctx: Context): void {
  const excess = vehicle.state.wounds - mostWoundsOf(vehicle)
  vehicle.state.dead = true
  vehicle.state.wounds -= Math.max(0, excess - 1)
  ctx.report(RULE, say('wng-vehicle.destroyed', { who: vehicle.name }), 'result')
  if (excess > 0 && explodes(vehicle, excess, ctx)) explode(vehicle, ctx)

  const who = occupantsOf(vehicle).map(({ name }) => name)
  if (who.length > 0) ctx.report(RULE, say('wng-vehicle.bail-out', { who }), 'plain')
  abandon(vehicle)
}

/** Leaves a wreck with nobody aboard, and with nothing more to befall it. */
export function abandon(vehicle: Fighter): void {
  for (const each of conditionsOf(vehicle)) removeCondition(vehicle, each)
  for (const each of allAboard(vehicle)) {
    drop(each, 'smoke')
    leaveVehicle(each)
  }
}

function explodes(vehicle: Fighter, excess: number, ctx: Context): boolean {
  const count = Math.min(excess, LIMITS.diceInRoll)
  const { total: sixes } = ctx.roll({
    name: 'explodes',
    rule: RULE,
    text: say('wng-vehicle.any-six'),
    look: 'pips',
    dice: { count, sides: 6 },
    score: (faces) => faces.map((face) => Number(face === 6)),
    totals: { min: 0, max: count },
    decisive: 6,
    by: vehicle,
  })
  return sixes > 0
}

function explode(centre: Fighter, ctx: Context): void {
  ctx.report(RULE, say('wng-vehicle.explodes', { who: centre.name }), 'result')
  const radius = { name: 'radius', rule: RULE, text: say('wng-vehicle.radius'), min: 1, max: 999 } as const
  const metres = ctx.number({ ...radius, initial: USUAL_METRES })
  const outside = othersOf(centre).filter(({ combatant }) => combatant?.aboard?.vehicle !== centre.id)
  const question = { name: 'caught', rule: RULE, text: say('wng.within', { metres }) } as const
  const near = chooseInArea({ shape: 'blast', centre, metres }, outside, ctx, question)
  const victims = [
    ...occupantsOf(centre),
    ...throughHulls(near.map((victim) => ({ victim }))).map(({ victim }) => victim),
  ]
  if (victims.length === 0) return

  const { damage: base, ed } = EXPLOSIONS[centre.creature.size]
  const terms = [
    { label: say(`wng.size.${centre.creature.size}`), value: base },
    ...term(say('wng.ed-rolled'), rollIcons(centre, ed, say('wng.ed'), ctx), RULE),
  ]
  const damage = ctx.sum(RULE, terms, { text: say('ruling.damage') })
  for (const victim of victims)
    sufferDamage(victim, { damage, ap: 0, area: true, members: half(metres) }, ctx.at(victim.id))
}
