import type { Rule } from '../../../../abilities/schema'
import { joinFrames, PROMPT, type Qualifiers } from '../grammar/meaning'
import { self } from '../grammar/people'
import type { ReadSentence, Source } from '../line'
import { ruleAt } from '../rules'
import { spelt } from '../text/sentences'
import { withoutRepeats } from './covers'
import { MATTERS, NO_ACT } from './cue-words'
import { withLasting } from './lasting'
import { withMentions } from './mentions'
import { promptsFor } from './moments'
import { plainly } from './said'
import { actionIn, limitIn } from './terms'
import { battlecryMoments } from './topics'

/** A sentence that was read has its moments, even where it is not safe to play. */
function promptsOf(
  { input, rules = [] }: ReadSentence,
  source: Source,
  before: Qualifiers,
  earlier?: Qualifiers,
): Rule[] {
  const cued = promptsFor(input, source, before, earlier)
  return cued.length > 0
    ? cued
    : rules.filter(({ on }) => on !== 'always').map((rule) => ({ ...rule, do: [PROMPT] }))
}

/** A stat block may list a standing rule under a heading that does not fit it. */
function asWritten(source: Source, sentences: string[]): Source {
  const [first = ''] = sentences
  if (sentences.some((said) => /determination , spend \d ruin to roll/.test(said)))
    return { ...source, kind: 'determination', ruin: null }
  // It is listed with a mob's abilities, but is about something else.
  if (source.kind === 'mob' && !/\bmob|толп/i.test(source.text)) return { ...source, kind: undefined }
  if (/^use profile\b/.test(first)) return { ...source, kind: undefined }
  const isStanding =
    source.kind === 'action'
      ? NO_ACT.test(first)
      : source.kind === 'reaction' && /^enemy [^,]* within/.test(first)
  return isStanding ? { ...source, kind: undefined } : source
}

/** Another occasion for the same ability. */
const ALSO_WHEN = /^(if|when|after being) .* may (spend \d|.* as reflexive action)|\bfirst time .* may spend/

/** The ability picks someone as it is used, and the rest of its text is about them. */
const PICKS = /^(on start|once per)\b.*\b(select|choose)\b/

interface Prompts {
  prompts: Rule[]
  /** A sentence that matters has no moment. */
  isPartial: boolean
}

/** The prompts for an ability's `open` sentences, which are those of its `lines` that are not played. */
export function promptsIn(lines: ReadSentence[], open: ReadSentence[], stored: Source): Prompts {
  const sentences = lines.map(({ input }) => plainly(input))
  const source = asWritten(stored, sentences)
  const before = joinFrames(...lines.filter(({ isBare }) => isBare).map(({ frame }) => frame)) ?? {}
  before.limit ??= sentences.map(limitIn).find(Boolean)
  // "They" in a later sentence may be anyone.
  const isClear = ({ input }: ReadSentence, nth: number): boolean =>
    nth === 0 ||
    !/^(it|they|its|if they)\b/.test(spelt(input.words)) ||
    open.slice(0, nth).every((line) => self(line.input, 0).length > 0)
  const found: Rule[] = []
  let isPartial = false
  for (const line of open.length > 0 ? open.filter(isClear) : lines) {
    const aura = found.findLast((rule) => rule.within)
    const rules = promptsOf(line, source, before, aura && { for: aura.for, within: aura.within })
    // An ability with a kind or a price is one thing, which its first sentence places.
    const isOne =
      (source.kind ?? 'mob') !== 'mob' ||
      PICKS.test(sentences[0] ?? '') ||
      [...found, ...rules].some(({ cost }) => cost?.ruin)
    const said = plainly(line.input)
    const isRider = source.kind === 'action' && source.ruin === null && /^when (make|self|it) /.test(said)
    const isPlaced = isOne && found.length > 0 && !isRider && !ALSO_WHEN.test(said)
    // A story may come before the sentence that has the price.
    if (isPlaced && source.kind === 'ruin' && /\bspend \d ruin/.test(said) && actionIn(said))
      found.splice(0, Infinity, ...rules)
    if (!isPlaced && source.accepts(rules)) found.push(...rules)
    const goesOn = found.length > 0 && !line.input.isFresh && !/^(self|when|while)\b/.test(said)
    if (!isOne && !goesOn && !line.rules && rules.length === 0 && MATTERS.test(said)) isPartial = true
  }
  const inputs = open.map(({ input }) => input)
  if (source.kind === 'battlecry')
    found.push(...battlecryMoments(inputs.map(plainly)).map((moment) => ruleAt(moment, {}, [PROMPT])))
  return { prompts: withMentions(withLasting(withoutRepeats(found), inputs), inputs), isPartial }
}
