import { NONE } from '../../../../lists'
import type { ActiveRule } from '../../../abilities/ability'
import { numberOf } from '../../../abilities/amount'
import { effectsIn, inForce, mayHaveRules, modifiersOf } from '../../../abilities/in-force'
import type { Amount, Effect } from '../../../abilities/schema'
import type { Term } from '../../../fight/step'
import type { D100, Fighter } from '../../game'

// What abilities give `always`. The rules ask at nearly every step, so a creature with none leaves at once.

/** A rule's facts and amounts may ask about characteristics and flags in turn. They get them as without abilities. */
let isReading = false

export function hasStandingRules(self: Fighter): boolean {
  return !isReading && mayHaveRules(self, 'always')
}

/** Applies `read` to the standing rules that have a matching effect. */
export function readStanding<Found>(
  self: Fighter,
  matches: (effect: Effect) => boolean,
  read: (rules: readonly ActiveRule<D100>[]) => readonly Found[],
): readonly Found[] {
  if (!hasStandingRules(self)) return NONE
  isReading = true
  try {
    const rules = inForce('always', { self }, NONE, (rule) => rule.do.some(matches))
    return rules.length > 0 ? read(rules) : NONE
  } finally {
    isReading = false
  }
}

/** The first standing rule that has a matching effect. */
export function standingRule(
  self: Fighter,
  matches: (effect: Effect) => boolean,
): ActiveRule<D100> | undefined {
  return readStanding(self, matches, (rules) => rules)[0]
}

export function standingTerms(self: Fighter, stat: string): readonly Term[] {
  return readStanding(
    self,
    ({ op, what }) => op === 'modify' && what === stat,
    (rules) => modifiersOf(rules, stat),
  )
}

/** The highest value of one parameter among its standing effects of a kind, or 0. */
export function highestStanding(self: Fighter, op: string, param: string): number {
  const values = readStanding(
    self,
    (effect) => effect.op === op,
    (rules) => effectsIn(rules, op).map(({ effect, active }) => numberOf(effect[param] as Amount, active)),
  )
  return Math.max(0, ...values)
}
