import { say } from '../../../locales/message'
import { formula } from '../../dice/formula'
import { term, type Context } from '../../fight/context'
import { untilFightEnds } from '../../fight/timer'
import { afflict, drop } from '../conditions/afflict'
import { familyOf } from '../family'
import type { Fighter } from '../game'
import type { TestResult } from '../test'
import { takeDamage } from '../wounds/harm'
import { chooseRammed, collide } from './collide'
import { isAtSpeed, speedOf } from './status'

const RULE = 'vehicle.control'
const CRASHING_DEGREES = 5
const OVERTURNS = { from: 6, damage: 4 }

export function halt(vehicle: Fighter): void {
  for (const id of ['under-way', 'flat-out', 'weaving'] as const) drop(vehicle, id)
}

/** Whether a test that needs this is likelier to pass than to end in a crash. */
export function isWorthTheRisk(needed: number): boolean {
  return needed > 101 - needed - 10 * CRASHING_DEGREES
}

/** For a test to weave, dodge or go flat out. */
export function crashIfBotched(vehicle: Fighter, { passed, degrees }: TestResult, ctx: Context): void {
  if (!passed && degrees - familyOf(vehicle).bareDegrees >= CRASHING_DEGREES) crash(vehicle, ctx.at('crash'))
}

export function crash(vehicle: Fighter, ctx: Context): void {
  const atSpeed = isAtSpeed(vehicle)
  ctx.report(RULE, say('status.gains', { who: vehicle.name, what: say('vehicle-effect.crashes') }))
  halt(vehicle)
  const roll = { rule: RULE, dice: formula(atSpeed ? '1d10' : '1d5'), by: vehicle } as const
  const from = ctx.roll({ ...roll, name: 'damage', text: say('stat.critical') }).total
  const text = say('d100-vehicle.overturns-on', { n: OVERTURNS.from })
  const overturns = atSpeed && ctx.roll({ ...roll, name: 'overturn', text }).total >= OVERTURNS.from
  if (overturns) afflict(vehicle, { id: 'overturned', until: untilFightEnds() }, ctx)
  const terms = [{ label: '', value: from }, ...term(say('condition.overturned'), OVERTURNS.damage, RULE)]
  const amount = overturns ? ctx.sum(RULE, terms, { text: say('stat.critical') }) : from
  takeDamage(vehicle, { amount, critical: true }, ctx)
}

export function runOutOfControl(vehicle: Fighter, ctx: Context): void {
  const roll = { rule: RULE, by: vehicle } as const
  const speed = speedOf(vehicle)
  const text = say('vehicle-effect.out_of_control')
  const from = ctx.roll({ ...roll, name: 'metres', text, dice: formula('1d10') }).total
  const metres = ctx.sum(RULE, term(say('d100-vehicle.speed'), speed, RULE), { from })
  const face = ctx.roll({ ...roll, name: 'direction', text: say('scatter.direction'), dice: formula('1d5') })
  const way = face.total < 3 ? 'left' : face.total > 3 ? 'right' : 'ahead'
  ctx.report(RULE, say('d100-vehicle.veers', { who: vehicle.name, metres, way }))
  collide({ vehicle, target: chooseRammed(vehicle, undefined, ctx), fast: metres >= 2 * speed }, 0, ctx)
}
