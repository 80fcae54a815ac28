import { isKeyOf } from '../../../../lists'
import type { Rule } from '../../../abilities/schema'
import { joinFrames, type Clause, type Qualifiers } from './grammar/meaning'
import { parsesOf, type Parse } from './grammar/sentence'
import { underHeading, usualMoment, type Heading } from './heading'
import { isInProfile, isOneOff } from './profile'
import { rulesOf } from './rules'
import type { Ask, Input } from './text/phrase'

export interface Source extends Heading {
  text: string
  ask: Ask
  /** It is one of several, of which the threat may have chosen another. */
  isOption: boolean
  /** Whether the engine can play these rules. */
  accepts(rules: Rule[]): boolean
}

/** A sentence and what came of it. */
export interface ReadSentence {
  input: Input
  /** Undefined if the sentence could not be read. */
  rules: Rule[] | undefined
  frame: Qualifiers
  isIncluded?: boolean
  /** It only sets a cost, a limit or a moment for the others. */
  isBare?: boolean
}

export const hasTerms = ({ moments, if: facts, for: group }: Qualifiers): boolean =>
  !!(moments ?? facts ?? group)

/** The sentence's frame, with what it takes from the sentences before it. Undefined if that is in doubt. */
function inContext({ frame, subject }: Parse, input: Input, earlier: ReadSentence[]): Qualifiers | undefined {
  const bare = earlier.filter(({ isBare }) => isBare).map((line) => line.frame)
  const last = earlier.findLast(({ isBare }) => !isBare)
  if (subject === 'pronoun' && (last?.frame.for ?? last?.frame.isBlurred)) return undefined
  if (!last || input.isFresh || frame.moments || !hasTerms(last.frame)) return joinFrames(...bare, frame)
  if (!last.frame.moments) return hasTerms(frame) ? joinFrames(...bare, frame) : undefined
  // What follows a sentence with a price may or may not be bought with it.
  if (hasTerms(frame) || last.frame.cost) return undefined
  return joinFrames({ ...last.frame, span: undefined }, frame)
}

/** Something that the threat chooses to do, which a better roll is not. */
function isAct({ isOptional = false, at }: Clause): boolean {
  return isOptional && (!at || at.on === 'attacked')
}

/** These kinds are named after their trigger. */
const BOUND: Record<string, string> = { wrath: 'wrath', complication: 'complication', annihilation: 'slain' }

function keepsToKind(rules: Rule[], { kind = '' }: Source): boolean {
  return !isKeyOf(BOUND, kind) || rules.some(({ on }) => on === BOUND[kind])
}

/** Relief from a penalty is no Complication, whatever its heading. */
function isMisfiled(clauses: Clause[], { moments, span }: Qualifiers, { kind }: Source): boolean {
  const isRelief = clauses.every((clause) => clause.do.every(({ op }) => op === 'offset'))
  return kind === 'complication' && isRelief && !moments && !span
}

function rulesFor({ clauses }: Parse, written: Qualifiers, stored: Source): Rule[] | undefined {
  const source = isMisfiled(clauses, written, stored) ? { ...stored, kind: undefined } : stored
  const { kind } = source
  const isGain = clauses.every((clause) => clause.do.every(({ pool }) => pool === 'ruin'))
  // Nobody pays Ruin to gain Ruin, whatever the heading.
  const frame = underHeading(written, isGain && !written.cost ? { ...source, ruin: null } : source)
  if (kind === 'reaction' && !frame.moments) return undefined
  if (kind === 'action' && !frame.moments && clauses.some(({ at }) => !at || at.on === 'seen' || frame.span))
    frame.cost ??= { combat: 1 }
  if (kind === 'reaction' && clauses.some(isAct)) frame.cost = { ...frame.cost, reflex: 1 }
  if (kind === 'determination' && frame.cost) return undefined
  if (frame.isRuinAction && source.ruin === null && !frame.cost?.ruin) return undefined
  const rules = rulesOf(clauses, frame, usualMoment(source, frame))
  return rules && keepsToKind(rules, source) && source.accepts(rules) ? rules : undefined
}

export function readLine(input: Input, earlier: ReadSentence[], source: Source): ReadSentence {
  if (isInProfile(input)) return { input, rules: [], frame: {}, isIncluded: true }
  if (!source.kind && earlier.length === 0 && isOneOff(input))
    return { input, rules: [], frame: {}, isBare: true }
  for (const parse of parsesOf(input, source.kind === 'determination')) {
    if (parse.frame.isIncluded) return { input, rules: [], frame: {}, isIncluded: true }
    if (parse.isBare) return { input, rules: [], frame: parse.frame, isBare: true }
    const frame = inContext(parse, input, earlier)
    const rules = frame && rulesFor(parse, frame, source)
    if (rules) return { input, rules, frame }
  }
  return { input, rules: undefined, frame: {} }
}
