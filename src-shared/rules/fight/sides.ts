import { say } from '../../locales/message'
import type { Context } from './context'
import { chooseSome, everyone, type Participant } from './participant'
import type { Game } from './scene'

export interface Sides<G extends Game> {
  /** Everyone else who is still in the fight. */
  othersOf(figure: Participant<G>): Participant<G>[]
  enemiesOf(figure: Participant<G>): Participant<G>[]
  alliesOf(figure: Participant<G>): Participant<G>[]
  /** Starts from the one picked on screen, and lets the GM add more. */
  chooseSubjects(first: Participant<G>, ctx: Context): Participant<G>[]
}

/** Who stands where, given a game's own idea of being out of the fight. */
export function sidesBy<G extends Game>(isOut: (figure: Participant<G>) => boolean): Sides<G> {
  const othersOf: Sides<G>['othersOf'] = ({ table, id }) =>
    everyone(table).filter((other) => other.id !== id && !isOut(other))
  return {
    othersOf,
    enemiesOf: (figure) => othersOf(figure).filter(({ side }) => side !== figure.side),
    alliesOf: (figure) => othersOf(figure).filter(({ side }) => side === figure.side),
    chooseSubjects(first, ctx) {
      const candidates = everyone(first.table).filter((each) => each.id === first.id || !isOut(each))
      const question = { name: 'who', text: say('common.who'), initial: [first.id] }
      return candidates.length > 1 ? chooseSome(candidates, ctx, question) : [first]
    },
  }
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
