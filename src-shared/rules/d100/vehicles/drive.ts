import { say, type IdsOf, type Text } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import { isActing } from '../../fight/fighter'
import { forTurns, untilNextTurn } from '../../fight/timer'
import { conditionOn } from '../conditions/active'
import { afflict, setPosture } from '../conditions/afflict'
import { spend } from '../economy'
import { familyOf } from '../family'
import type { Fighter } from '../game'
import { crashIfBotched, halt } from './control'
import { testDriving } from './drive-test'
import { hasVehicleTrait, motionOf, speedOf } from './status'

const RULE = 'vehicle.move'
const FLAT_OUT = { modifier: -10, metres: 5 }

type Pace = IdsOf<'vehicle-pace'>

/** Each pace's Half Actions, and how many Tactical Speeds it covers. */
const PACES: Record<Pace, { halves: number; speeds: number }> = {
  half: { halves: 1, speeds: 1 },
  full: { halves: 2, speeds: 2 },
  'flat-out': { halves: 2, speeds: 2 },
  weave: { halves: 2, speeds: 1 },
}

function pacesOf(vehicle: Fighter): Pace[] {
  return hasVehicleTrait(vehicle, 'ponderous') ? ['full', 'weave'] : ['half', 'full', 'flat-out', 'weave']
}

/** In metres, before what a test adds. */
export function reachAt(vehicle: Fighter, pace: Pace): number {
  return speedOf(vehicle) * (hasVehicleTrait(vehicle, 'ponderous') ? 1 : PACES[pace].speeds)
}

export function sayPace(vehicle: Fighter, pace: Pace): Text {
  return say(`vehicle-pace.${pace}`, { metres: reachAt(vehicle, pace) })
}

/** The slowest pace that covers these metres. */
export function paceCovering(vehicle: Fighter, metres: number): Pace | undefined {
  return pacesOf(vehicle).find((pace) => reachAt(vehicle, pace) >= metres)
}

/** `route` is the length of its way across a map, in metres. */
export function drive(driver: Fighter, vehicle: Fighter, ctx: Context, route?: number): void {
  const paces = pacesOf(vehicle)
  const options = paces.map((value) => ({ value, text: sayPace(vehicle, value) }))
  const initial = paceCovering(vehicle, route ?? 0) ?? (paces.includes('flat-out') ? 'flat-out' : 'full')
  const pace = ctx.one({ name: 'pace', rule: RULE, text: '', initial, options })
  const usual = reachAt(vehicle, pace)
  const question = { name: 'metres', text: say('critical.metres'), min: 0, max: 9_999, inline: true }
  const isOpen = pace === 'half' || pace === 'full'
  const metres = route ?? (isOpen ? ctx.at(pace).number({ ...question, initial: usual }) : usual)

  setOff(driver, vehicle, { metres, halves: PACES[pace].halves, isFlatOut: pace === 'flat-out' }, ctx)
  if (pace === 'flat-out') return goFlatOut(driver, vehicle, route, ctx)
  reportMove(vehicle, metres, usual, ctx)
  if (pace === 'weave') weave(driver, vehicle, ctx)
}

interface Move {
  metres: number
  halves: number
  isFlatOut?: boolean
}

/** Pays for a move, and keeps it until the end of the driver's next turn. Moves of one turn add up. */
export function setOff(
  driver: Fighter,
  vehicle: Fighter,
  { metres, halves, isFlatOut }: Move,
  ctx: Context,
): void {
  const isAgain = isActing(driver) && driver.combatant?.stance.taken.some(({ name }) => name === 'drive')
  const value = metres + ((isAgain && motionOf(vehicle)?.value) || 0)
  const speed = speedOf(vehicle)
  spend(driver, 'drive', halves, ctx)
  if (speed === 0 || conditionOn(vehicle, 'overturned'))
    ctx.warn(RULE, say('d100-vehicle.cannot-move', { who: vehicle.name }))
  halt(vehicle)
  if (value === 0) return
  const speeds = Math.floor(value / Math.max(1, speed))
  setPosture(vehicle, { id: isFlatOut ? 'flat-out' : 'under-way', value, speeds, until: forTurns(driver, 1) })
}

export function reportMove({ name: who }: Fighter, metres: number, most: number, ctx: Context): void {
  if (metres > most) ctx.warn(RULE, say('map.too-far', { metres, most }))
  ctx.report(RULE, say('d100-vehicle.moves', { who, metres }), 'plain')
}

function goFlatOut(driver: Fighter, vehicle: Fighter, route: number | undefined, ctx: Context): void {
  const label = say('condition.flat-out')
  const modifiers = term(label, FLAT_OUT.modifier, RULE)
  const result = testDriving(driver, vehicle, { rule: RULE, modifiers }, ctx)
  const more = result.passed && FLAT_OUT.metres * (1 + result.degrees - familyOf(driver).bareDegrees)
  const terms = [{ label: '', value: reachAt(vehicle, 'flat-out') }, ...term(label, more, RULE)]
  const most = ctx.sum(RULE, terms, { text: say('critical.metres') })
  reportMove(vehicle, route ?? most, most, ctx)
  crashIfBotched(vehicle, result, ctx)
}

function weave(driver: Fighter, vehicle: Fighter, ctx: Context): void {
  const result = testDriving(driver, vehicle, { rule: 'vehicle.evade' }, ctx)
  const value = -10 * (1 + result.degrees - familyOf(driver).bareDegrees)
  if (result.passed) afflict(vehicle, { id: 'weaving', value, until: untilNextTurn(driver) }, ctx)
  crashIfBotched(vehicle, result, ctx)
}
