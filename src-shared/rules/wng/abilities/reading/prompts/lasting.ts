import { BUTTONS } from '../../../../abilities/buttons'
import type { Effect, Rule } from '../../../../abilities/schema'
import { PROMPT, type TriggerFacts } from '../grammar/meaning'
import { ruleAt } from '../rules'
import type { Input } from '../text/phrase'
import { changesIn } from './changes'
import { withoutRepeats } from './covers'
import { holderIn, markedIn } from './holders'
import { metresIn, plainly } from './said'
import { AS_FIGHT_OPENS } from './topics'

// An ability that is used now and changes later rolls gives a timed bonus, which shows its text on their cards.

/** The first that fits. Turns are the giver's, unless the text gives them to whoever holds the bonus. */
const SPANS: [cue: RegExp, span: string][] = [
  [/\buntil end its next turn/, 'next-turn-end'],
  [/\buntil end (\S+ ){1,2}next turn|\bfor (1|next) round/, 'giver-turn-end'],
  [/\b(until|before) (start )?(\S+ ){1,2}next turn|\buntil start self/, 'giver-turn'],
  [/\bremain on effect/, 'fight'],
  [/\bnext (\S+ ){0,2}(attack|test)|\bnext time|\btest , as part this/, 'once'],
  [/\b(on its next|during its) turn/, 'next-turn-end'],
  [
    /\b(rest|remainder|end|this|entire) (fight|combat)|\buntil fight end|\bhour\b|\b(all moreover|future) \S+|\buntil either/,
    'fight',
  ],
  [/\b(this|rest|for|on first|end) round/, 'round'],
  [/\b(this|for its|rest its|first|same) turn|\. all attack gain/, 'turn'],
]

const OWN_SPANS: Record<string, string> = { 'giver-turn': 'next-turn', 'giver-turn-end': 'next-turn-end' }

export const CHOSEN_MOMENTS = ['action', 'any-time', 'first-turn']
const OWN_ATTACK = /\bmake (\S+ ){0,3}(attack|charge)\b|\b(to|and|self) (attack|charge)\b(?! (test|roll))/

export function statedSpan(said: string): string | undefined {
  return SPANS.find(([cue]) => cue.test(said))?.[1]
}

/** How long the changes last. With no span, what happens at a roll is for that roll alone. */
function spanIn(said: string, { on, cost }: Rule, changes: TriggerFacts[]): string | undefined {
  const span = statedSpan(said)
  if (on === 'turn-start' && (!span || span === 'turn')) return 'giver-turn'
  if (span) return span
  if (cost && (on === 'move' || on === 'sprint')) return 'turn'
  if (!CHOSEN_MOMENTS.includes(on))
    return cost && on === 'wrath' && OWN_ATTACK.test(said) ? 'once' : undefined
  const isForAct =
    OWN_ATTACK.test(said) || said.includes('psychic power') || changes.every((change) => change.on === 'move')
  return isForAct ? 'once' : 'fight'
}

/** A power or a weapon that the text spells out has its own card. */
const OWN_CARD = /\bpsychic power\b.*\bdn (\d|target)|\d ed \//
const ROLLS = ['attack', 'attacked', 'test', 'determination']

export function bonusAt(
  moments: TriggerFacts[],
  span: string,
  who: string | undefined,
  within?: number,
): Effect[] {
  const rules = withoutRepeats(moments.map((moment) => ruleAt(moment, {}, [PROMPT])))
  if (rules.length === 0) return []
  if (!who) return [{ op: 'bonus', span: OWN_SPANS[span] ?? span, rules }]
  return [{ op: 'to', who, ...(within && { within }), do: [{ op: 'bonus', span, rules }] }]
}

/** The timed bonuses that go with a use of the ability. `standing` are its prompts that show anyway. */
function bonusesOf(inputs: Input[], use: Rule, standing: Rule[]): Effect[] {
  const said = inputs.map(plainly).join(' . ')
  const isFree = Object.keys(use.cost ?? {}).every((id) => id === 'rolled')
  if (CHOSEN_MOMENTS.includes(use.on) && OWN_CARD.test(said)) return []
  // What costs nothing at a roll is a standing rule, unless it says when it ends.
  if (isFree && ROLLS.includes(use.on) && !/^(?!when ).*\buntil start/.test(said)) return []
  const changes = inputs.flatMap(changesIn)
  const span = spanIn(said, use, changes)
  if (!span) return []
  const named = use.cost?.rolled ? undefined : holderIn(said, inputs.map(({ text }) => text).join(' '))
  // At an ally's moment, the threat itself can only be picked.
  const who = named ?? (use.for && 'side')
  const marked = span === 'once' ? undefined : markedIn(said, use.on)
  const marks = changes.filter(({ on }) => marked && (on === 'attack' || on === 'slain'))
  const isShown = ({ on }: TriggerFacts): boolean => isFree && !who && standing.some((rule) => rule.on === on)
  const rest = changes.filter((change) => !isShown(change) && (who === 'foes' || !marks.includes(change)))
  const suffered = marks.map((mark) => (mark.on === 'attack' ? { ...mark, on: 'attacked' } : mark))
  return [...bonusAt(suffered, span, marked), ...bonusAt(rest, span, who, metresIn(said))]
}

const CHOOSES = /\bmay (select|activate|choose|make)/

/** Adds the timed bonuses to the prompts at which the ability is used. `inputs` are its unplayed sentences. */
export function withLasting(prompts: Rule[], inputs: Input[]): Rule[] {
  const [first] = prompts
  const [opening] = inputs
  if (!first || !opening || first.on === 'slain') return prompts
  // A bonus is given as by the one whose moment it is, so that must be the threat or a paid-for ally.
  if (first.for && (!first.cost || first.for === 'foes' || first.for === 'others')) return prompts
  const isBeforeTurns = inputs.some((input) => AS_FIGHT_OPENS.test(plainly(input)))
  return prompts.map((rule) => {
    const isEarly = first.on === 'first-turn' && rule.on === 'round-start' && isBeforeTurns
    const isUse = rule === first || isEarly || (rule.on === 'turn-start' && !rule.for && !first.cost)
    const bonuses = isUse ? bonusesOf(inputs, isEarly ? first : rule, prompts) : []
    if (bonuses.length === 0) return rule
    const isTick = !rule.cost && !BUTTONS.some((on) => on === rule.on) && CHOOSES.test(plainly(opening))
    return { ...rule, do: [...rule.do, ...bonuses], ...(isTick && { optional: true }) }
  })
}
