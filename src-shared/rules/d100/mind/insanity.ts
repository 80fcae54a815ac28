import { say } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import { immunityTo, reportImmunity } from '../abilities/creature/threats'
import type { Fighter } from '../game'
import { D100_DIE } from '../test'
import type { Rules } from '../wounds/incoming'
import { addPoints, offerTest, stagePenalty, stagesReached, tensReached, type Rise } from './points'

const RULE = 'd100.insanity'

/** The modifier of the test before the first stage, and the totals at which the stages begin. */
const COURSES = {
  disorder: { modifier: 10, stages: [40, 60, 80] },
  curse: { modifier: 0, stages: [31, 61, 91] },
}

/** `rules` are those of the moment, which may make it immune. */
export function gainInsanity(fighter: Fighter, points: number, ctx: Context, rules?: Rules): void {
  const immunity = immunityTo(fighter, ['insanity'], rules)
  if (immunity) return reportImmunity(immunity, say('threat.insanity'), ctx)
  const rise = addPoints(fighter, 'insanity', points, ctx)
  if (!rise) return

  const course = fighter.state.marine ? 'curse' : 'disorder'
  const { modifier, stages } = COURSES[course]
  for (const total of tensReached(rise))
    testTrauma(fighter, rise, modifier + stagePenalty(stages, rise.to), ctx.at('trauma', total))
  for (const total of stagesReached(stages, rise))
    ctx.report(RULE, say(`mind.${course}`, { who: fighter.name, stage: stages.indexOf(total) + 1 }))
}

function testTrauma(tester: Fighter, rise: Rise, modifier: number, ctx: Context): void {
  const result = offerTest(tester, rise, { modifier, purpose: say('mind.against-trauma') }, ctx)
  if (!result || result.passed) return
  const roll = ctx.roll({
    name: 'roll',
    rule: RULE,
    text: say('mind.trauma-roll'),
    dice: D100_DIE,
    by: tester,
  })
  const total = ctx.sum(RULE, term(say('fear.degrees'), 10 * result.degrees, RULE), { from: roll.total })
  ctx.report(RULE, say('mind.trauma', { who: tester.name, total }))
}
