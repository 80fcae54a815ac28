import { say } from '../../locales/message'
import type { Context } from '../fight/context'
import { bonus } from './characteristics'
import type { Fighter } from './game'
import { rollTest, type TestResult, type TestSpec } from './test'

const RULE = 'd100.opposed'

/** One side of an opposed test. */
export interface Contender {
  fighter: Fighter
  test: TestSpec
}

/** How an opposed test ended, for the one who began it. If both failed, it has neither won nor lost. */
export interface Contest {
  won: boolean
  lost: boolean
  /** The winner's degrees. */
  degrees: number
  /** The winner's degrees, less the loser's if it passed too. */
  margin: number
  /** The foe's own result. */
  answer: TestResult
}

export function opposedTest(actor: Contender, foe: Contender, ctx: Context): Contest {
  return oppose(actor, rollTest(actor.fighter, { other: foe.fighter, ...actor.test }, ctx), foe, ctx)
}

/** Rolls the foe's side against a result that the actor has already. Its ids are under `resist`. */
export function oppose(actor: Contender, result: TestResult, foe: Contender, ctx: Context): Contest {
  const answer = rollTest(foe.fighter, { other: actor.fighter, ...foe.test }, ctx.at('resist'))
  const [ours, theirs] = [scoreOf(actor, result, ctx), scoreOf(foe, answer, ctx)]
  const lead = ours.ranks.map((rank, index) => rank - (theirs.ranks[index] ?? 0)).find(Boolean) ?? 0
  if (lead === 0 || !(result.passed || answer.passed)) {
    ctx.report(RULE, say('opposed.no-winner'), 'plain')
    return { won: false, lost: false, degrees: 0, margin: 0, answer }
  }

  const won = lead > 0
  const [{ degrees }, loser] = won ? [ours, theirs] : [theirs, ours]
  const margin = Math.max(0, degrees - loser.degrees)
  ctx.report(RULE, say('opposed.wins', { who: (won ? actor : foe).fighter.name, margin }), 'result')
  return { won, lost: !won, degrees, margin, answer }
}

/** One side's degrees of success, and what the sides are compared by, in order. */
function scoreOf(
  { fighter, test: { characteristic } }: Contender,
  { passed, degrees: rolled, roll }: TestResult,
  ctx: Context,
): { degrees: number; ranks: number[] } {
  if (!passed) return { degrees: 0, ranks: [0] }
  const unnatural = fighter.situation.options.family === 'first' && fighter.creature.unnatural[characteristic]
  const n = unnatural && 'times' in unnatural && unnatural.times > 1 ? unnatural.times : 0
  if (n > 0) ctx.tell(RULE, say('opposed.unnatural', { who: fighter.name, n }))
  // One who passes with no roll is immune, and no roll beats that.
  const standing = roll === null ? 2 : 1
  return { degrees: rolled + n, ranks: [standing, rolled + n, bonus(fighter, characteristic), -(roll ?? 0)] }
}
