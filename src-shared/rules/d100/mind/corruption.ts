import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import type { Fighter } from '../game'
import { addPoints, offerTest, stagePenalty, stagesReached, tensReached } from './points'

const RULE = 'd100.corruption'
const STAGES = [31, 61, 91]

export function gainCorruption(fighter: Fighter, points: number, ctx: Context): void {
  const rise = addPoints(fighter, 'corruption', points, ctx)
  if (!rise || fighter.state.marine) return

  const who = fighter.name
  const test = { modifier: stagePenalty(STAGES, rise.to), purpose: say('mind.against-malignancy') }
  for (const total of tensReached(rise)) {
    const result = offerTest(fighter, rise, test, ctx.at('malignancy', total))
    if (result && !result.passed) ctx.report(RULE, say('mind.malignancy', { who }))
  }
  for (const total of stagesReached(STAGES, rise)) ctx.report(RULE, say('mind.mutation', { who, total }))
}
