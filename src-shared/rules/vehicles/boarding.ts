import { say } from '../../locales/message'
import { Refusal } from '../../refusal'
import { enter } from '../fight/arrivals'
import type { Context } from '../fight/context'
import {
  chooseOne,
  chooseSome,
  everyone,
  fighterById,
  isActing,
  reinforcements,
  type FighterOf,
} from '../fight/fighter'
import { isRunning, required, type Game, type Situation } from '../fight/scene'
import { isVehicle, leaveVehicle, vehicleOf } from './aboard'
import {
  crowdingIn,
  freePlaceFor,
  headcountIn,
  stationKey,
  placesIn,
  sayPlace,
  seatOf,
  type Station,
} from './seats'

export type SeatAction =
  /** With nobody in `who`, the card asks who gets into `vehicle`. */
  | { type: 'get-in'; who: string | string[]; vehicle?: string }
  | { type: 'get-out' | 'change-seat'; who: string | string[] }

/** Once the fight runs, those who are in it and those who have yet to arrive cannot meet. */
function canGetIn<G extends Game>(fighter: FighterOf<G>, vehicle: FighterOf<G>): boolean {
  const { situation, combatant } = fighter
  if (!combatant || isVehicle(fighter) || !isVehicle(vehicle) || situation.rules.isOut(vehicle)) return false
  const canMeet = (combatant.arrives === undefined) === (vehicle.combatant?.arrives === undefined)
  return combatant.aboard?.vehicle !== vehicle.id && (canMeet || !isRunning(situation))
}

/** The vehicles that any of the fighters can get into, those of the first one's side first. */
export function vehiclesFor<G extends Game>(fighters: FighterOf<G>[]): FighterOf<G>[] {
  const [first] = fighters
  if (!first) return []
  return [...everyone(first.situation), ...reinforcements(first.situation)]
    .filter((vehicle) => fighters.some((each) => canGetIn(each, vehicle)))
    .sort((a, b) => Number(b.side === first.side) - Number(a.side === first.side))
}

/** Everyone who can get into a vehicle. */
export function boardersFor<G extends Game>(vehicle: FighterOf<G>): FighterOf<G>[] {
  if (!isVehicle(vehicle)) return []
  const { situation } = vehicle
  return everyone(situation).filter((each) => canGetIn(each, vehicle) && !situation.rules.isOut(each))
}

export function getIn<G extends Game>(
  situation: Situation<G>,
  fighters: FighterOf<G>[],
  wanted: string | undefined,
  ctx: Context,
): void {
  if (fighters.length === 0 && wanted) return fill(fighterById(situation, wanted), ctx)
  ctx.heading(say('aboard.get-in', { who: fighters.map(({ name }) => name) }))
  const question = { name: 'vehicle', text: say('vehicle.title'), initial: wanted }
  const vehicle = chooseOne(vehiclesFor(fighters), ctx, question)
  if (!vehicle) throw new Refusal(say('aboard.no-vehicle'))
  seatAll(fighters, vehicle, ctx)
}

/** Asks who gets in. The default is the actor or, in a planned fight, all of the vehicle's side who are on foot. */
function fill<G extends Game>(vehicle: FighterOf<G>, ctx: Context): void {
  const candidates = boardersFor(vehicle)
  const isLikely = (each: FighterOf<G>): boolean =>
    isRunning(vehicle.situation) ? isActing(each) : each.side === vehicle.side && !each.combatant?.aboard
  const initial = candidates.filter(isLikely).map(({ id }) => id)
  const chosen = chooseSome(candidates, ctx, { name: 'boarders', text: say('common.who'), initial })
  ctx.heading(say('aboard.get-in', { who: (chosen.length > 0 ? chosen : [vehicle]).map(({ name }) => name) }))
  seatAll(chosen, vehicle, ctx)
}

function seatAll<G extends Game>(fighters: FighterOf<G>[], vehicle: FighterOf<G>, ctx: Context): void {
  const isGroup = (each: FighterOf<G>): number => Number(each.situation.rules.headcount(each) > 1)
  const boarders = fighters.filter((each) => canGetIn(each, vehicle)).sort((a, b) => isGroup(a) - isGroup(b))
  for (const each of boarders) {
    if (isRunning(each.situation) && !vehicleOf(each) && !reachesVehicle(each, ctx.at(each.id))) continue
    travelWith(each, vehicle, ctx)
    takeSeat(each, vehicle, freePlaceFor(each, vehicle), ctx.at(each.id))
  }
  const n = headcountIn(vehicle)
  if (boarders.length > 0) ctx.report(undefined, say('aboard.got-in', { vehicle: vehicle.name, n }), 'plain')
  warnOfCrowding(vehicle, ctx)
}

/** Getting in is a move, and so may draw attacks. False if they fell it. One that is down already is carried in. */
function reachesVehicle<G extends Game>(boarder: FighterOf<G>, ctx: Context): boolean {
  const { rules } = boarder.situation
  if (rules.isOut(boarder)) return true
  rules.onBoarding(boarder, ctx)
  return !rules.isOut(boarder)
}

export function changeSeats<G extends Game>(fighters: FighterOf<G>[], ctx: Context): void {
  const movers = ridersAmong(fighters)
  ctx.heading(say('aboard.change-seat', { who: movers.map(({ rider }) => rider.name) }))
  for (const { rider, vehicle } of movers) {
    takeSeat(rider, vehicle, freePlaceFor(rider, vehicle), ctx.at(rider.id))
    ctx.report(undefined, say('status.gains', { who: rider.name, what: seatOf(rider) ?? '' }), 'plain')
  }
  for (const vehicle of new Map(movers.map((each) => [each.vehicle.id, each.vehicle])).values())
    warnOfCrowding(vehicle, ctx)
}

export function getOut<G extends Game>(fighters: FighterOf<G>[], ctx: Context): void {
  const leavers = ridersAmong(fighters).map(({ rider }) => rider)
  ctx.heading(say('aboard.get-out', { who: leavers.map(({ name }) => name) }))
  for (const leaver of leavers) putOut(leaver, ctx.at(leaver.id))
}

/** Takes a fighter out of its vehicle, if it is in one, and tells the game. */
export function putOut<G extends Game>(fighter: FighterOf<G>, ctx: Context): void {
  const before = fighter.combatant?.aboard
  if (!before) return
  leaveVehicle(fighter)
  fighter.situation.rules.onSeatChange?.(fighter, ctx, before)
}

function ridersAmong<G extends Game>(
  fighters: FighterOf<G>[],
): { rider: FighterOf<G>; vehicle: FighterOf<G> }[] {
  const riders = fighters.flatMap((rider) => {
    const vehicle = vehicleOf(rider)
    return vehicle ? [{ rider, vehicle }] : []
  })
  if (riders.length === 0) throw new Refusal(say('aboard.nobody'))
  return riders
}

/** An occupant arrives when its vehicle does, and a foe is not seen sooner. */
function travelWith<G extends Game>(fighter: FighterOf<G>, vehicle: FighterOf<G>, ctx: Context): void {
  const combatant = required(fighter.combatant, 'combatant')
  const { arrives, hidden } = required(vehicle.combatant, 'combatant')
  if (arrives !== undefined) combatant.arrives = arrives
  else if (combatant.arrives !== undefined) enter([fighter], ctx)
  if (hidden && !fighter.player) combatant.hidden = true
}

function takeSeat<G extends Game>(
  fighter: FighterOf<G>,
  vehicle: FighterOf<G>,
  usual: Station,
  ctx: Context,
): void {
  const places = placesIn(vehicle)
  const options = places.map((each) => ({ value: stationKey(each), text: sayPlace(vehicle, each) }))
  const chosen = ctx.one({ name: 'seat', text: fighter.name, initial: stationKey(usual), options })
  const place = places.find((each) => stationKey(each) === chosen) ?? usual

  const combatant = required(fighter.combatant, 'combatant')
  const before = combatant.aboard
  if (before?.vehicle === vehicle.id && stationKey(before) === chosen) return
  combatant.aboard = { vehicle: vehicle.id, ...place }
  // A vehicle fights for whoever drives it.
  if (place.seat === 'driver') required(vehicle.combatant, 'combatant').side = fighter.side
  fighter.situation.rules.onSeatChange?.(fighter, ctx, before)
}

function warnOfCrowding<G extends Game>(vehicle: FighterOf<G>, ctx: Context): void {
  for (const what of crowdingIn(vehicle))
    ctx.tell(undefined, say('status.gains', { who: vehicle.name, what }), 'warning')
}
