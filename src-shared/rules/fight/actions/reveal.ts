import { say } from '../../../locales/message'
import { withVehicles } from '../../vehicles/aboard'
import type { Context } from '../context'
import { fighterById, isPresent } from '../fighter'
import type { Game, Situation } from '../scene'

export const REVEAL = 'reveal'

/** Offers to show hidden attackers to the players. It starts unticked, since no undo takes back what they have seen. */
export function offerReveal<G extends Game>(
  situation: Situation<G>,
  attackers: string[],
  ctx: Context,
): void {
  const present = attackers.filter((id) => isPresent(situation, id)).map((id) => fighterById(situation, id))
  const hidden = withVehicles(present).filter(({ combatant }) => combatant?.hidden)
  if (hidden.length === 0) return
  const who = hidden.map(({ name }) => name)
  if (!ctx.flag({ name: REVEAL, text: say('reveal.offer', { who }), initial: false })) return
  for (const { combatant } of hidden) delete combatant?.hidden
  ctx.aside(undefined, say('fight.reveal', { who }))
}
