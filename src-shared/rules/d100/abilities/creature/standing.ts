import type { ActiveRule } from '../../../abilities/ability'
import { candidates, inForce, modifiersOf } from '../../../abilities/in-force'
import type { Effect } from '../../../abilities/schema'
import type { Term } from '../../../fight/step'
import type { D100, Fighter } from '../../game'

// What abilities give `always`. The rules ask at nearly every step, so a creature with none leaves at once.

const NONE: readonly never[] = []

/** A rule's facts and amounts may ask about characteristics and flags in turn. They get them as without abilities. */
let isReading = false

/** Applies `read` to the standing rules that have a matching effect. */
export function readStanding<Found>(
  self: Fighter,
  matches: (effect: Effect) => boolean,
  read: (rules: readonly ActiveRule<D100>[]) => readonly Found[],
): readonly Found[] {
  if (isReading) return NONE
  const wanted = ({ rule }: ActiveRule<D100>): boolean => rule.do.some(matches)
  if (!candidates('always', { self }).some(wanted)) return NONE
  isReading = true
  try {
    return read(inForce('always', { self }, NONE, wanted))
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
