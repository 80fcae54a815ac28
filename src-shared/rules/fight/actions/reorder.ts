import { say } from '../../../locales/message'
import { isVehicle, occupantsOf } from '../../vehicles/aboard'
import type { Context } from '../context'
import { placeAfter, placeBefore } from '../order'
import { chooseOne, everyone, type FighterOf } from '../fighter'
import type { Game } from '../scene'
import { encounterOf, suspendTurn, waiting } from '../turns'

export function delay<G extends Game>(actor: FighterOf<G>, ctx: Context): void {
  ctx.heading(say('fight.delays', { who: actor.name }))
  const others = waiting(actor.situation).filter(({ id }) => id !== actor.id)
  const previous = chooseOne(others, ctx, { name: 'after', text: say('fight.acts-after') })
  if (!previous) return ctx.tell(undefined, say('fight.nobody-waiting'), 'warning')
  placeAfter(actor, previous)
  if (encounterOf(actor.situation).acting === actor.id) suspendTurn(actor, ctx)
}

export function moveOnePlace<G extends Game>(
  mover: FighterOf<G>,
  way: 'move-up' | 'move-down',
  ctx: Context,
): void {
  ctx.heading(say(`fight.${way}`, { who: mover.name }))
  // Where the sides take turns, each has an order of its own.
  const isAlternating = mover.situation.rules.alternates(mover.situation)
  const order = everyone(mover.situation).filter(
    (each) =>
      each.id === mover.id ||
      (!mover.situation.rules.isOut(each) &&
        isListedByPlace(each) &&
        (!isAlternating || each.side === mover.side)),
  )
  const index = order.findIndex(({ id }) => id === mover.id)
  const neighbour = index < 0 ? undefined : order[way === 'move-up' ? index - 1 : index + 1]
  if (neighbour) (way === 'move-up' ? placeBefore : placeAfter)(mover, neighbour)
}

/** In an initiative order, a vehicle is listed with those aboard, so moving past it would show nothing. */
function isListedByPlace<G extends Game>(each: FighterOf<G>): boolean {
  return !isVehicle(each) || occupantsOf(each).every(({ combatant }) => combatant?.initiative === null)
}

export function moveBeside<G extends Game>(
  mover: FighterOf<G>,
  way: 'move-before' | 'move-after',
  other: FighterOf<G>,
  ctx: Context,
): void {
  ctx.heading(say(`fight.${way}`, { who: mover.name, other: other.name }))
  if (other.id !== mover.id) (way === 'move-before' ? placeBefore : placeAfter)(mover, other)
}
