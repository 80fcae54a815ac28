import type { Effect, Rule } from '../../../../abilities/schema'
import { grant, PROMPT, type Qualifiers, type TriggerFacts } from '../grammar/meaning'
import { ruleAt } from '../rules'
import type { Input } from '../text/phrase'
import { changesIn, SAME_CARD } from './changes'
import { covers } from './covers'
import { holderIn } from './holders'
import { bonusAt, statedSpan } from './lasting'
import { sequelsOf } from './later'
import { metresIn, plainly } from './said'
import { at, framesAt, mentionedTopics, type Topic } from './topics'

// A last look at the whole text: whatever it names, and no prompt has reached yet, gets one.

/** More moments at which the ability is used, on the same terms. */
const OTHER_USES: Topic[] = [
  [/^on start any turn/, at('turn-start')],
  [/\bor (\S+ ){0,4}would suffer damage/, at('damaged')],
  [/^when self make \S+ or interaction attack/, at('test', 'tests:interaction')],
  [/\bmay be triggered\b/, at('any-time')],
]

/** What the text says of the threat holds for some of its side too. */
const SHARED =
  /\b(and rider|riding it|its handler|its pilot|crew on same|linked to self roll|test targeting self)\b|\bthis apply to any|\band all \S+ affected by/

const FREE_SEIZE = /\b(seize|keep) initiative (for free|without spend)|\bwithout needing to seize/

/** Every rule, with those that its timed bonuses hold. */
function withHeld(rules: Rule[]): Rule[] {
  const held = ({ op, do: inner, rules: given }: Effect): Rule[] =>
    op === 'bonus' ? (given as Rule[]) : op === 'to' ? (inner as Effect[]).flatMap(held) : []
  return rules.flatMap((rule) => [rule, ...rule.do.flatMap(held)])
}

const rulesAt = (frames: Qualifiers[], effects: Effect[]): Rule[] =>
  frames.flatMap((frame) => (frame.moments ?? []).map((moment) => ruleAt(moment, frame, effects)))

function withUncovered(rules: Rule[], more: Rule[]): Rule[] {
  return more.reduce((all, rule) => (all.some((each) => covers(each, rule)) ? all : [...all, rule]), rules)
}

function shared(rule: Rule, said: string): Rule {
  const within = metresIn(said)
  const isRoll = !rule.for && !rule.cost && /^(attack|test|move|wrath|complication)$/.test(rule.on)
  return isRoll ? { ...rule, for: 'side', ...(within && { within }) } : rule
}

/** A battlecry seizes for the threat itself, as the fight opens. */
function withFreeSeize(rules: Rule[]): Rule[] {
  const [{ limit, ...use }, ...rest] = rules as [Rule, ...Rule[]]
  const frame = use.on === 'first-turn' ? at('seize', 'first-round') : { for: 'side', ...at('seize') }
  // The seize spends the use, and the reminder before it does not.
  delete use.optional
  return [use, ...rest, ...rulesAt([{ ...frame, limit, optional: true }], [PROMPT, grant('seizes-free')])]
}

/** What these set off is over with their card, unless a timed bonus carries it on. */
const EVENTS = ['kills', 'wrath', 'complication', 'first-turn', 'action', 'any-time']

/** Adds a prompt for each number that the text changes and that no card shows. */
function withChanges(rules: Rule[], inputs: Input[], said: string): Rule[] {
  const [use, ...rest] = rules as [Rule, ...Rule[]]
  // An attack that is named but has no prompt is the one that sets the ability off, or one that it grants.
  const reached = ['attack', ...withHeld(rules).map(({ on }) => on)]
  const isReached = ({ on }: TriggerFacts): boolean =>
    reached.includes(on) || withHeld(rules).some((rule) => SAME_CARD[on]?.includes(rule.on))
  const missed = inputs.flatMap(changesIn).filter((moment) => !isReached(moment))
  if (use.on === 'slain' || use.cost?.rolled) return rules
  if (!use.cost && !EVENTS.includes(use.on))
    return withUncovered(rules, rulesAt([{ for: use.for, within: use.within, moments: missed }], [PROMPT]))
  const span = statedSpan(said) ?? (missed.every(({ on }) => on === 'move') ? 'turn' : 'fight')
  const who = use.for ? 'side' : holderIn(said, '')
  return [{ ...use, do: [...use.do, ...bonusAt(missed, span, who)] }, ...rest]
}

function withSequels(rules: Rule[], inputs: Input[]): Rule[] {
  const [use, ...rest] = rules as [Rule, ...Rule[]]
  const isShown = (moment: TriggerFacts): boolean =>
    withHeld(rules).some(
      (rule) => rule.on === moment.on && (rule.on !== 'test' || covers(rule, { ...moment, do: [] })),
    )
  return use.for ? rules : [{ ...use, do: [...use.do, ...sequelsOf(use, inputs, isShown)] }, ...rest]
}

/** `prompts` start with the one at which the ability is used. `inputs` are its unplayed sentences. */
export function withMentions(prompts: Rule[], inputs: Input[]): Rule[] {
  const [use] = prompts
  if (!use) return prompts
  const sentences = inputs.map(plainly)
  const said = sentences.join(' . ')
  const uses = sentences.flatMap((each) => framesAt(OTHER_USES, each))
  const { for: group, within, cost, limit, optional } = use
  const rules = withUncovered(withSequels(withChanges(prompts, inputs, said), inputs), [
    ...rulesAt(
      uses.map((frame) => ({ for: group, within, cost, limit, optional, ...frame })),
      use.do,
    ),
    ...rulesAt(sentences.flatMap(mentionedTopics), [PROMPT]),
  ])
  if (FREE_SEIZE.test(said)) return withFreeSeize(rules)
  return SHARED.test(said) ? rules.map((rule) => shared(rule, said)) : rules
}
