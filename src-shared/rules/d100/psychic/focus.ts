import { countTo } from '../../../lists'
import { say } from '../../../locales/message'
import { activate } from '../../abilities/activate'
import { modifiersOf } from '../../abilities/in-force'
import { term, type Context } from '../../fight/context'
import type { Term } from '../../fight/step'
import { drop } from '../conditions/afflict'
import { familyOf } from '../family'
import type { Fighter } from '../game'
import { rollTest, skillTest, type TestResult, type TestSpec } from '../test'
import { chooseEffort, strains, type Effort } from './effort'
import { rollPhenomena } from './phenomena'
import type { Power } from './power'
import { chooseRating, sustainedBy } from './psyker'
import { rollAgainstThreshold } from './threshold'

const RULE = 'psychic.focus'
const FAILS_FROM = 91

/** What the psyker has settled before any die is rolled. There is no effort against a threshold. */
export interface FocusPlan {
  psyker: Fighter
  power: Power
  rating: number
  effort?: Effort
}

export interface Focus {
  /** With all that the psyker's effort has added. */
  test: TestSpec
  result: TestResult
  /** Over the threshold, if there was one. */
  over: number
  /** The Warp has turned the power on its psyker. */
  rebounds: boolean
}

export function intend(psyker: Fighter, power: Power, ctx: Context): FocusPlan {
  const own = chooseRating(psyker, ctx)
  const effort = psyker.situation.options.focus === 'threshold' ? undefined : chooseEffort(psyker, own, ctx)
  return { psyker, power, rating: effort?.rating ?? own, effort }
}

/** The power's own test, with what its circumstances add. */
export function testOf(
  { test, difficulty }: Power,
  { modifiers = [], ...more }: Partial<TestSpec>,
): TestSpec {
  return {
    ...(test === 'psyniscience' ? skillTest(test, RULE) : { rule: RULE, characteristic: test }),
    ...more,
    modifiers: [...term(say('test.difficulty'), difficulty, RULE), ...modifiers],
  }
}

/** Makes the power work or fail, and rolls the phenomena that come either way. */
export function focus({ psyker, power, rating, effort }: FocusPlan, test: TestSpec, ctx: Context): Focus {
  const points = modifiersOf(activate('focus', { self: psyker }, ctx), 'power-roll')
  if (!effort) return { test, ...focusOnThreshold({ psyker, power, rating }, points, ctx) }

  const modifiers = [
    ...effort.terms,
    ...points.map((each) => ({ ...each, value: 5 * each.value })),
    ...(test.modifiers ?? []),
  ]
  const failsFrom = psyker.situation.options.focus === 'strength' ? FAILS_FROM : undefined
  const whole = { ...test, text: say('attack.focus'), modifiers, failsFrom }
  const result = rollTest(psyker, whole, ctx)
  return { test: whole, result, over: 0, rebounds: payFor(effort, psyker, result, ctx, power) }
}

function focusOnThreshold(
  { psyker, power, rating }: FocusPlan,
  terms: Term[],
  ctx: Context,
): Omit<Focus, 'test'> {
  const sustained = sustainedBy(psyker).length
  const { over, nines } = rollAgainstThreshold(psyker, { power, rating, sustained, terms }, ctx)
  drop(psyker, 'invoked')
  const rebounds = countTo(nines).map((n) => rollPhenomena(psyker, [], ctx.at('warp', n), power))
  const result = { passed: over >= 0, degrees: familyOf(psyker).bareDegrees, roll: null }
  return { result, over, rebounds: rebounds.includes(true) }
}

/** Rolls phenomena if the test has brought them. True if the power rebounds. */
export function payFor(
  effort: Effort,
  psyker: Fighter,
  { roll }: TestResult,
  ctx: Context,
  power?: Power,
): boolean {
  if (roll === null || !strains(psyker, effort, roll, ctx)) return false
  const burden = term(
    say('psy.sustained'),
    10 * Math.max(0, sustainedBy(psyker).length - 1),
    'psychic.sustain',
  )
  return rollPhenomena(psyker, [...effort.risk, ...burden], ctx.at('warp'), power)
}
