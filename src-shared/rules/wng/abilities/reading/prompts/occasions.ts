import type { Qualifiers, TriggerFacts } from '../grammar/meaning'
import type { Input } from '../text/phrase'
import { changesIn, SAME_CARD } from './changes'
import { OWN_ACTION } from './cue-words'
import { cuesIn, cuesInOpening, isConditional, triggerOf } from './cues'
import { eventsIn } from './events'
import { plainly, withoutTitle } from './said'
import { groupIn, sharedWith, vaguelyAround } from './subjects'
import { actionIn } from './terms'
import { decisiveTopics, denials, standingTopics } from './topics'

// The moments that a sentence gives by itself, whatever its heading.

/** A sentence, with what the grammar could read of its opening. */
export interface Opened {
  input: Input
  said: string
  opening: Qualifiers
  /** The words after that opening. */
  rest: Input
}

/** The moments that the sentence's own "when" gives. */
export function triggersOf({ opening, said, rest }: Opened): Qualifiers[] {
  const decisive = decisiveTopics(said)
  if (decisive.length > 0) return decisive
  const events = eventsIn(said)
  if (!opening.moments) {
    const cued = isConditional(plainly(rest)) ? cuesInOpening(rest) : []
    const found = cued.map((cue) => ({ ...(opening.for && opening), ...cue }))
    return found.length > 0 ? withOthers(found, events) : []
  }
  const more = plainly(rest)
  // In "when it charges or…", the rest of the opening widens what was read of it.
  const isCut = /^(or|and) /.test(more) && !said.slice(0, -more.length).includes(', ')
  if (!isCut && !/^(or|and on) /.test(more)) return [opening]
  const others = events.filter((event) => triggerOf(event) !== triggerOf(opening))
  if (others.length > 0) return [opening, ...others]
  return [
    { ...opening, ...sharedWith(said), moments: opening.moments.map(({ on }) => ({ on })) },
    ...cuesInOpening(rest),
  ]
}

/** A cue finds one alternative of "when it moves or attacks", and the events have the rest. */
function withOthers(found: Qualifiers[], events: Qualifiers[]): Qualifiers[] {
  return events.length < 2
    ? found
    : [...found, ...events.filter((event) => found.every((each) => triggerOf(each) !== triggerOf(event)))]
}

function cuedFrames(sentence: Opened, earlier: Qualifiers | undefined): Qualifiers[] {
  const { input, said, opening, rest } = sentence
  const triggers = triggersOf(sentence)
  if (triggers.length > 0)
    return /^[^,]* within range /.test(said) ? triggers.map((frame) => ({ ...earlier, ...frame })) : triggers
  const cued = cuesIn(opening.for ? rest : withoutTitle(input), earlier)
  if (cued.length > 0) return cued.map((cue) => ({ ...(opening.for && opening), ...cue }))
  return OWN_ACTION.test(said) ? [{ moments: [{ on: 'action' }], cost: actionIn(said) }] : []
}

/** A sentence may change more than its cues have found. The rest is for the same people. */
function moreChanges(input: Input, found: Qualifiers[]): Qualifiers[] {
  const [first] = found
  const triggers = found.map(triggerOf)
  if (!first || triggers.some((on) => /^(turn|round|action|seen)/.test(on ?? ''))) return []
  const isNew = ({ on }: TriggerFacts): boolean =>
    ![on, ...(SAME_CARD[on] ?? [])].some((each) => triggers.includes(each))
  const { for: group, within, if: facts } = first
  return changesIn(input)
    .filter(isNew)
    .map((moment) => ({ for: group, within, if: facts, moments: [moment] }))
}

/** The moments of a sentence that is no act of the threat's. */
export function standingFrames(sentence: Opened, earlier: Qualifiers | undefined): Qualifiers[] {
  const { input, said, opening } = sentence
  const cued = cuedFrames(sentence, earlier)
  // What follows a trigger happens then, whatever it is about.
  if (triggersOf(sentence).length > 0 && !cued.some((frame) => triggerOf(frame) === 'test'))
    return triggerOf(cued[0] ?? {}) === 'attack' ? [...cued, ...moreChanges(input, cued)] : cued
  const {
    for: group,
    within,
    if: facts,
  } = opening.for ? opening : (groupIn(input, said) ?? vaguelyAround(said))
  const topics = standingTopics(said).map((topic) => ({ for: group, within, if: facts, ...topic }))
  const found = [...cued, ...topics, ...denials(said)]
  return [...found, ...moreChanges(input, found)]
}
