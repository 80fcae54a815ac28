import type { WrittenAbility } from '../../../abilities/ability'
import type { Rule } from '../../../abilities/schema'
import { PROMPT } from './grammar/meaning'
import { hasTerms, readLine, type ReadSentence, type Source } from './line'
import { promptsIn } from './prompts/prompts'
import { plainly } from './prompts/said'
import { statedRoll } from './prompts/terms'
import { isUnplaced } from './prompts/unplaced'
import { merged } from './rules'
import type { Ask } from './text/phrase'
import { sentencesIn, spelt, withoutTitles } from './text/sentences'

// An ability is played only if every sentence was read. Otherwise it keeps what is right by itself, and is prompted.

/** A longer text is only prompted, by its first sentences. */
const MOST_CHARACTERS = 2000

/** Words with which a sentence narrows, replaces or undoes the one before it. */
const RESTRICTS =
  /\b(only|unless|except|but|instead|otherwise|cannot|not|no|this|these|once|provided|included|until|replace|increase|if)\b/

const ANOTHER_GIFT = /^(You (gain|are immune)|Вы (получаете|невосприимчивы)) /

const PRICES = /\b(spend|cost|personal|only|unless)\b/

/** In a text that was not all read, whether a sentence is certainly right by itself. */
function standsAlone(lines: ReadSentence[], nth: number, { kind }: Source): boolean {
  const { input, rules = [] } = lines[nth] as ReadSentence
  const isUnread = (line: ReadSentence): boolean => !line.rules
  if (rules.some(({ cost, limit }) => cost ?? limit)) return false
  const isPrice = rules.every((rule) =>
    rule.do.every(({ what, op }) => what === 'personal-ruin' || op === 'determination'),
  )
  if (isPrice && rules.length > 0)
    return lines.every((line) => line.rules ?? !PRICES.test(spelt(line.input.words)))
  const isFree = input.isFresh || kind === 'determination' || rules.every(({ on }) => on === 'seen')
  if (!isFree && lines.slice(0, nth).some(isUnread)) return false
  const isAbsolute = kind === 'determination' || rules.every(({ on }) => on === 'seen' || on === 'always')
  const leavesAlone = ({ input: later }: ReadSentence): boolean =>
    (isAbsolute || later.isFresh || ANOTHER_GIFT.test(later.text)) &&
    !RESTRICTS.test(spelt(later.words)) &&
    !/^(however|однако)/i.test(later.text)
  return lines
    .slice(nth + 1)
    .filter(isUnread)
    .every(leavesAlone)
}

const setsRoll = (rule: Rule): boolean => rule.do.some(({ op }) => op === 'determination')

function untitled(text: string, source: Source): string {
  return source.ask(({ abilities }) => {
    const others = abilities.filter((each) => each.name && each.text !== source.text)
    return withoutTitles(
      text,
      others.map(({ name }) => name),
    )
  })
}

/** What an ability's text says, as rules. With none, nothing is known of it. */
export function readAbilityText(source: Source): Pick<WrittenAbility, 'rules' | 'inProfile'> {
  const { kind, ask } = source
  const text = source.text.slice(0, MOST_CHARACTERS)
  const lines: ReadSentence[] = []
  for (const sentence of sentencesIn(kind === 'determination' ? untitled(text, source) : text))
    lines.push(readLine({ ...sentence, ask }, lines, source))

  const last = lines.at(-1)
  // "Once per scene." may close the text, but a closing cost or moment could be for any part of it.
  const closing = last?.isBare ? last.frame : {}
  const rules = merged(
    lines
      .flatMap((line) => line.rules ?? [])
      .map((rule) => ({ ...rule, ...(closing.limit && { limit: closing.limit }) })),
  )
  const isCertain = text === source.text && !source.isOption
  const isWhole =
    isCertain &&
    lines.every((line) => line.rules) &&
    !(closing.cost ?? hasTerms(closing)) &&
    rules.filter(({ cost }) => cost).length <= 1 &&
    source.accepts(rules)
  if (isWhole && rules.length > 0) return { rules }
  if (isWhole && lines.some(({ isIncluded }) => isIncluded)) return { inProfile: true }

  const isSound = !last?.isBare && isCertain
  const kept = lines.flatMap((line, nth) =>
    isSound && line.rules && standsAlone(lines, nth, source) ? line.rules : [],
  )
  const open = lines.filter((line, nth) => !line.isBare && !(line.rules && standsAlone(lines, nth, source)))
  const { prompts, isPartial } = promptsIn(lines.length > 0 ? lines : [blankLine(ask)], open, source)
  const unplayed = open.map(({ input }) => plainly(input))
  if (kind === 'determination' && !kept.some(setsRoll)) kept.unshift(...statedRoll(unplayed))
  if (isUnplaced(unplayed, [...kept, ...prompts])) return {}
  if (kept.length === 0) return prompts.length > 0 && !isPartial ? { rules: prompts } : {}
  // What is left over must reach a card, even if nothing tells which.
  const isLost =
    (isPartial || prompts.length === 0) && !prompts.some((rule) => rule.on === 'turn-start' && !rule.for)
  return { rules: merged([...kept, ...prompts, ...(isLost ? [{ on: 'turn-start', do: [PROMPT] }] : [])]) }
}

/** An ability with no text still has the moment of its kind. */
function blankLine(ask: Ask): ReadSentence {
  return { input: { text: '', words: [], isFresh: false, ask }, rules: undefined, frame: {} }
}
