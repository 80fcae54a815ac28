import { say } from '../../../locales/message'
import { term } from '../../fight/context'
import { memoryOf } from '../../fight/fighter'
import { isRunning } from '../../fight/scene'
import { enemiesOf } from '../../fight/sides'
import type { Term } from '../../fight/step'
import { isGroup } from '../bodies/body'
import { isImmune } from '../conditions/active'
import type { Fighter } from '../game'
import { visibleFear } from '../mind/fear-rating'
import type { Test } from '../test'
import { hasCohesion, isInSquadMode, RULE, squadOf } from './pool'

// What Fear does to Space Marines, in place of a test and Shock.

/** Where a foe remembers that the squad has tested against it. */
export const SQUAD_FACED = 'squad-faced'

export function knowsNoFear({ situation, state }: Fighter): boolean {
  return hasCohesion(situation) && state.marine === true
}

function dreadOf(source: Fighter): number {
  const rating = visibleFear(source)
  return rating > 0 ? rating + Number(isGroup(source)) : 0
}

function worstDreadFor(marine: Fighter): number {
  return Math.max(0, ...enemiesOf(marine).map(dreadOf))
}

/** In Solo Mode, the worst Fear present weighs on Willpower tests. The leader's test for the squad has its own penalty. */
export function dreadTerms(tester: Fighter, { characteristic, rule }: Test): Term[] {
  if (characteristic !== 'wp' || !knowsNoFear(tester) || !isRunning(tester.situation)) return []
  if (rule === 'd100.fear' || isInSquadMode(tester) || isImmune(tester, 'fear')) return []
  const rating = worstDreadFor(tester)
  return term(say('status.rated', { what: say('trait.fear'), rating }), -10 * rating, RULE)
}

export function isSquadToTest(source: Fighter): boolean {
  if (!hasCohesion(source.situation) || source.side === 'party' || dreadOf(source) === 0) return false
  const marine = squadOf(source.situation).find(isInSquadMode)
  const faced = memoryOf(source, SQUAD_FACED)
  return marine !== undefined && !faced?.store[faced.key] && dreadOf(source) >= worstDreadFor(marine)
}
