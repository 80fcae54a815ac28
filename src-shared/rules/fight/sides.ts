import { say } from '../../locales/message'
import type { Context } from './context'
import { everyone, type Participant } from './fighter'
import type { Game } from './scene'

/** Everyone else who is still in the fight. */
export function othersOf<G extends Game>({ table, id }: Participant<G>): Participant<G>[] {
  return everyone(table).filter((other) => other.id !== id && !table.rules.isOut(other))
}

export function enemiesOf<G extends Game>(participant: Participant<G>): Participant<G>[] {
  return othersOf(participant).filter(({ side }) => side !== participant.side)
}

export function alliesOf<G extends Game>(participant: Participant<G>): Participant<G>[] {
  return othersOf(participant).filter(({ side }) => side === participant.side)
}

export function pickAtRandom<G extends Game>(
  candidates: Participant<G>[],
  by: Participant<G>,
  ctx: Context,
): Participant<G>[] {
  if (candidates.length < 2) return candidates
  const text = say('attack.at-random', { who: candidates.map(({ name }, index) => `${index + 1} ${name}`) })
  const { total } = ctx.roll({ name: 'who', text, dice: { count: 1, sides: candidates.length }, by })
  return candidates.slice(total - 1, total)
}
