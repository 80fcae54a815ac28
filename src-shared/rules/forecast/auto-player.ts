import { play } from '../fight/actions/play'
import { Context, type InputSource } from '../fight/context'
import { TACTICS, type AnyGame, type AnySituation } from '../games'
import type { Act, Policy } from './tactics'

/** Returns a function that plays actions in place, with the game's tactics answering for the GM. */
export function autoPlayer(
  situation: AnySituation,
  dice: Pick<InputSource, 'face' | 'record'>,
): Act<AnyGame> {
  const usual = TACTICS[situation.options.system].policy
  let own: Policy | undefined
  const ctx = new Context({
    face: dice.face,
    record: dice.record,
    answer(id, question) {
      const choice = question && (own?.(question, id) ?? usual(question, id) ?? question.advised)
      return choice === undefined ? undefined : { choice }
    },
  })
  return (action, policy) => {
    own = policy
    play(situation, action, ctx)
  }
}

/** Runs a generator to its end, and returns its result. */
export function runToEnd<Result>(work: Generator<unknown, Result>): Result {
  for (;;) {
    const { done, value } = work.next()
    if (done) return value
  }
}
