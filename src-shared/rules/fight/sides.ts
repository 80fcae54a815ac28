import { say } from '../../locales/message'
import type { Context } from './context'
import { everyone, type FighterOf } from './fighter'
import type { Game } from './scene'

/** Everyone else who is still in the fight. */
export function othersOf<G extends Game>({ situation, id }: FighterOf<G>): FighterOf<G>[] {
  return everyone(situation).filter((other) => other.id !== id && !situation.rules.isOut(other))
}

export function enemiesOf<G extends Game>(fighter: FighterOf<G>): FighterOf<G>[] {
  return othersOf(fighter).filter(({ side }) => side !== fighter.side)
}

export function alliesOf<G extends Game>(fighter: FighterOf<G>): FighterOf<G>[] {
  return othersOf(fighter).filter(({ side }) => side === fighter.side)
}

export function pickAtRandom<Named extends { name: string }>(
  candidates: Named[],
  by: { player: boolean },
  ctx: Context,
): Named[] {
  if (candidates.length < 2) return candidates
  const text = say('attack.at-random', { who: candidates.map(({ name }, index) => `${index + 1} ${name}`) })
  const { total } = ctx.roll({ name: 'who', text, dice: { count: 1, sides: candidates.length }, by })
  return candidates.slice(total - 1, total)
}
