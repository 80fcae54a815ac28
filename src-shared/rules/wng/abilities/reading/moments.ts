import { isKeyOf } from '../../../../lists'
import type { Rule } from '../../../abilities/schema'
import { actionIn, actionOfKind, cueIn, isAboutSpending, isOwnAction } from './cues'
import { joinFrames, narrowed, PROMPT, type Frame, type Moment } from './grammar/meaning'
import { openingOf } from './grammar/sentence'
import type { Kind } from './kinds'
import { ruleAt } from './rules'
import type { Input } from './text/phrase'
import { spelt } from './text/sentences'

/** What a stat block says of an ability beside its text. */
export interface Heading {
  kind: string | undefined
  ruin: number | null
  /** That cost is the whole ability's. Otherwise it is only for the sentence that spends it. */
  isPriced: boolean
}

const TRIGGERS: Record<Exclude<Kind, 'mob'>, string> = {
  battlecry: 'first-turn',
  action: 'action',
  ruin: 'any-time',
  wrath: 'wrath',
  complication: 'complication',
  reaction: 'any-time',
  determination: 'determination',
  annihilation: 'slain',
}

/** These take a part of the threat's own turn. */
const OWN_TURN = ['simple', 'combat', 'full-round']

/** When an ability is used if its sentence does not say: at its kind's moment, or else by a button if it has a price. */
export function usualMoment({ kind }: Heading, { cost }: Frame): Moment | undefined {
  const on = isKeyOf(TRIGGERS, kind) ? TRIGGERS[kind] : cost && 'any-time'
  const isOwnTurn = on === 'any-time' && OWN_TURN.some((action) => cost?.[action])
  return on ? { on: isOwnTurn ? 'action' : on } : undefined
}

/** The frame with what the heading adds: the stored cost in Ruin, which the GM may have changed, and the mob. */
export function underHeading(frame: Frame, { kind, ruin, isPriced }: Heading): Frame {
  const { ruin: written, ...others } = frame.cost ?? {}
  const price = written !== undefined || isPriced ? (ruin ?? written) : undefined
  return {
    ...frame,
    ...(price !== undefined && { cost: { ...(price > 0 && { ruin: price }), ...others } }),
    ...(kind === 'mob' && { if: ['group', ...(frame.if ?? [])] }),
  }
}

/** These kinds have one moment, whatever else their text mentions. */
const FIXED = ['battlecry', 'wrath', 'complication', 'determination', 'annihilation']

function frameOf(input: Input, heading: Heading, before: Frame): Frame | undefined {
  const { frame: own, end } = openingOf(input)
  const opening = joinFrames(before, own) ?? own
  const price = heading.ruin === null ? undefined : { ruin: heading.ruin }
  const kind = heading.kind ?? ''
  if (isKeyOf(TRIGGERS, kind) && FIXED.includes(kind)) {
    const isPaid = heading.isPriced || opening.cost || input.words.some(({ is }) => is === 'spend')
    const moments = opening.moments?.filter(({ on }) => on === TRIGGERS[kind] && !opening.for)
    return { moments: moments?.length ? moments : [{ on: TRIGGERS[kind] }], cost: isPaid ? price : undefined }
  }

  const hasKind = isKeyOf(TRIGGERS, kind)
  const cost = { ...(hasKind && actionIn(input)), ...opening.cost, ...price }
  const terms = { limit: opening.limit, ...(Object.keys(cost).length > 0 && { cost }) }
  // In "when it charges or…", the rest of the opening widens what was read of it.
  const isCut =
    ['or', 'and'].includes(input.words[end]?.is ?? '') && !spelt(input.words.slice(0, end)).includes(', ')
  if (opening.moments)
    return { ...opening, ...terms, moments: opening.moments.map((each) => (isCut ? { on: each.on } : each)) }
  const isConditional = ['when', 'if', 'after'].includes(input.words[end]?.is ?? '')
  const cue =
    (isConditional ? cueIn(input, end, true) : undefined) ??
    (hasKind ? undefined : cueIn(input, opening.for ? end : 0, false))
  if (cue) return { ...(opening.for && opening), ...cue, ...terms }
  if (!hasKind && isOwnAction(input)) return { ...terms, cost: actionIn(input), moments: [{ on: 'action' }] }
  const usual = usualMoment(heading, terms)
  const action = actionIn(input) ?? actionOfKind(input, kind)
  return usual && { ...terms, ...(hasKind && action && { cost: { ...action, ...cost } }), moments: [usual] }
}

/** Rules that put the ability's text on the card at the moment of a sentence that was not read. */
export function promptsFor(input: Input, written: Heading, before: Frame): Rule[] {
  const heading = isAboutSpending(input) ? { ...written, ruin: null } : written
  const found = frameOf(input, heading, before)
  if (!found) return []
  // The GM reads the text and decides, so there is nothing to ask first.
  const known = (facts: string[] = []): string[] =>
    facts.filter((fact) => !fact.startsWith('ask:') && fact !== 'shifted')
  const frame = underHeading({ ...found, if: known(found.if) }, heading)
  return (found.moments ?? []).map((moment) =>
    ruleAt(narrowed({ on: moment.on }, ...known(moment.if)), frame, [PROMPT]),
  )
}
