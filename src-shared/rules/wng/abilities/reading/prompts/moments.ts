import { isKeyOf } from '../../../../../lists'
import { BUTTONS } from '../../../../abilities/buttons'
import type { Rule } from '../../../../abilities/schema'
import { joinFrames, narrowed, PROMPT, type Qualifiers } from '../grammar/meaning'
import { openingOf } from '../grammar/sentence'
import { TRIGGER_OF_KIND, underHeading, usualMoment, type Heading } from '../heading'
import { ruleAt } from '../rules'
import type { Input } from '../text/phrase'
import { triggerOf } from './cues'
import { eventsIn } from './events'
import { narrowedBy } from './narrowing'
import { standingFrames, triggersOf, type Opened } from './occasions'
import { partOf, plainly } from './said'
import { actionIn, actionOfKind, isAboutSpending, priceIn } from './terms'
import { actionTopics, denials } from './topics'

/** These kinds have one moment, whatever else their text mentions. */
const FIXED = ['battlecry', 'wrath', 'complication', 'determination', 'annihilation']

function fixedFrames(sentence: Opened, heading: Heading, on: string): Qualifiers[] {
  const { said, opening } = sentence
  const isPaid = heading.isPriced || opening.cost || said.includes('spend')
  const isAct = on !== 'slain' && on !== 'determination'
  const action = isAct && /^as /.test(said) ? actionIn(said) : undefined
  const cost = { ...(isPaid && heading.ruin !== null && { ruin: heading.ruin }), ...action }
  // A Wrath die neither waits for an action nor is among the extra damage dice.
  if (on === 'wrath' && action) return [{ moments: [{ on: 'action' }], cost }]
  if (on === 'wrath' && /^when [^,]* six on ed\b/.test(said)) return [{ moments: [{ on: 'hit' }], cost }]
  const named = opening.moments?.filter((moment) => moment.on === on && !opening.for)
  const own = {
    moments: (named?.length ? named : [{ on }]).map((moment) =>
      on === 'wrath' ? narrowedBy(moment, said) : moment,
    ),
    cost,
  }
  const isStanding =
    on === 'first-turn'
      ? /^when |\bon first round\b.*\b(defence|test)\b|\ball turn\b/.test(said)
      : on === 'complication' && /^self may\b/.test(said)
  return [own, ...(isStanding ? standingFrames(sentence, undefined) : [])]
}

/** An action, a reaction or anything with a price is at the moment that it names, or else a button. */
function actFrames(sentence: Opened, heading: Heading): Qualifiers[] {
  const { said, opening } = sentence
  const { kind, ruin } = heading
  const triggers = triggersOf(sentence)
  const named = triggers.length > 0 || kind === 'action' ? triggers : eventsIn(said)
  // There is one Reflexive Action a round, and an action with a trigger rides on another.
  const isRepeatable = kind !== 'action' && opening.limit?.per === 'round' && opening.limit.uses !== 1
  const isRider = kind === 'action' && named.length > 0
  const action = isRepeatable
    ? undefined
    : (actionIn(said) ?? (isRider ? undefined : actionOfKind(said, kind)))
  const price = ruin ?? (kind === 'reaction' && /\bmay\b.* as ruin action$/.test(said) ? 1 : null)
  const cost = { ...action, ...priceIn(said), ...opening.cost, ...(price !== null && { ruin: price }) }
  const usual = usualMoment(heading, { cost })
  const isButton = named.length === 0 || (!action?.reflex && triggers.length === 0 && usual?.on === 'action')
  const frames = isButton ? [{ moments: usual && [usual] }] : named
  // A denial takes no action of the threat's turn.
  const denied = isButton
    ? denials(said).map((frame) => ({
        ...frame,
        cost: { ...(action?.reflex && action), ...(price !== null && { ruin: price }) },
      }))
    : []
  const elsewhere =
    kind === 'action' && Object.keys(cost).every((id) => id === 'rolled') ? actionTopics(said) : []
  return [...frames.map((frame) => ({ ...frame, cost })), ...denied, ...elsewhere]
}

function framesOf(sentence: Opened, heading: Heading, earlier: Qualifiers | undefined): Qualifiers[] {
  const { opening, said } = sentence
  const { kind } = heading
  if (isKeyOf(TRIGGER_OF_KIND, kind) && FIXED.includes(kind))
    return fixedFrames(sentence, heading, TRIGGER_OF_KIND[kind])
  if (isKeyOf(TRIGGER_OF_KIND, kind)) return actFrames(sentence, heading)
  // A talent has no heading, so only its words say that it is a reaction.
  if (actionIn(said)?.reflex && eventsIn(said).length + triggersOf(sentence).length > 0)
    return actFrames(sentence, heading)
  const cost = { ...priceIn(said), ...opening.cost, ...(heading.ruin !== null && { ruin: heading.ruin }) }
  const frames = standingFrames(sentence, earlier).map((frame) => ({
    ...frame,
    cost: { ...frame.cost, ...cost },
  }))
  return frames.length === 0 && Object.keys(cost).length > 0 ? actFrames(sentence, heading) : frames
}

/**
 * Rules that put the ability's text on the card at the moments of a sentence that was not read. `before` is what
 * the ability says of all its sentences, and `earlier` the group that the last one was about.
 */
export function promptsFor(input: Input, written: Heading, before: Qualifiers, earlier?: Qualifiers): Rule[] {
  const said = plainly(input)
  const heading = isAboutSpending(said) ? { ...written, ruin: null } : written
  const { frame, end } = openingOf(input)
  const opening = joinFrames(before, frame) ?? frame
  // The GM reads the text and decides, so there is nothing to ask first.
  const known = (facts: string[] = []): string[] =>
    facts.filter((fact) => !fact.startsWith('ask:') && fact !== 'shifted')
  return framesOf({ input, said, opening, rest: partOf(input, end) }, heading, earlier).flatMap((found) => {
    const { limit } = opening
    // Only a tick spends a use: a text that is merely shown has not been used.
    const optional = limit && !BUTTONS.some((on) => on === triggerOf(found))
    const terms = underHeading({ ...found, limit, optional, if: known(found.if) }, heading)
    return (found.moments ?? []).map((moment) =>
      ruleAt(narrowed({ on: moment.on }, ...known(moment.if)), terms, [PROMPT]),
    )
  })
}
