import { say } from '../../locales/message'
import type { FighterOf } from '../fight/fighter'
import type { Offer } from '../fight/rule-set'
import type { Game } from '../fight/scene'
import { vehicleOf } from './aboard'
import { vehiclesFor } from './boarding'

/** What the actor can do about its own seat. With no vehicle in the fight, nothing. */
export function seatOffers<G extends Game>(
  actor: FighterOf<G>,
  target: FighterOf<G> | undefined,
): Offer<G>[] {
  const who = actor.id
  const offers: Offer<G>[] = []
  if (vehiclesFor([actor]).length > 0)
    offers.push({ text: say('command.get-in'), action: { type: 'get-in', who, vehicle: target?.id } })
  if (vehicleOf(actor))
    offers.push(
      { text: say('command.get-out'), action: { type: 'get-out', who }, common: true },
      { text: say('command.change-seat'), action: { type: 'change-seat', who } },
    )
  return offers
}
