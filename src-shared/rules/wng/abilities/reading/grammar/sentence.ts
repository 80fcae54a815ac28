import { listOf, maybe, whole, type Input } from '../text/phrase'
import { leadIn, tail } from './frames'
import { joinFrames, type Clause, type Qualifiers } from './meaning'
import { plain, underDetermination, type Statement } from './statement'

/** One way to understand a whole sentence. */
export interface Parse extends Pick<Statement, 'subject'> {
  frame: Qualifiers
  clauses: Clause[]
  /** It only sets a cost, a limit or a moment. */
  isBare?: boolean
}

const leadIns = maybe(listOf(leadIn, ''))
const tails = maybe(listOf(tail, ''))

/** Every reading that uses all the words. */
export function parsesOf(input: Input, isDetermination: boolean): Parse[] {
  const parses: Parse[] = []
  for (const { value: before = [], end: at } of leadIns(input, 0).toSorted((a, b) => a.end - b.end)) {
    const opening = joinFrames(...before)
    if (!opening) continue
    if (at === input.words.length) parses.push({ frame: opening, clauses: [], isBare: true })
    for (const { value, end } of (isDetermination ? underDetermination : plain)(input, at)) {
      const after = end === input.words.length ? [] : whole(tails, input, end)
      const frame = after && joinFrames(opening, value.frame, ...after)
      if (frame && isPlain(value, opening, after))
        parses.push({ frame, clauses: value.clauses, subject: value.subject })
    }
  }
  return parses
}

/** False if it is open to doubt whom the statement is about, or how much of it a condition covers. */
function isPlain(
  { subject, clauses, isSingle }: Statement,
  opening: Qualifiers,
  after: Qualifiers[],
): boolean {
  if (opening.isBlurred && subject === 'pronoun') return false
  // In "When an ally is attacked, this threat…", only stepping in is done by the threat and befalls the ally.
  const stepsIn = clauses.some((clause) => clause.do.some(({ what }) => what === 'intercept'))
  if (stepsIn ? opening.for !== 'allies' || clauses.length > 1 : opening.for && subject === 'self')
    return false
  if (after.some(({ isIncluded }) => isIncluded) && !clauses.every(({ isPrinted }) => isPrinted)) return false
  // In "When an ally is slain, it becomes Frenzied", who does?
  const isRuin = clauses.every((clause) => clause.do.every(({ pool }) => pool === 'ruin'))
  if (opening.for && opening.moments && !stepsIn && !isRuin) return false
  const isOneThing = isSingle && new Set(clauses.map(({ at }) => at?.on)).size <= 1
  return isOneThing || after.every((frame) => !frame.if && !frame.moments && !frame.isIncluded)
}

/** What the lead-ins say, as far as they can be read. */
export function openingOf(input: Input): { frame: Qualifiers; end: number } {
  const matches = leadIns(input, 0).toSorted((a, b) => b.end - a.end)
  for (const { value = [], end } of matches) {
    const frame = joinFrames(...value)
    if (frame) return { frame, end }
  }
  return { frame: {}, end: 0 }
}
