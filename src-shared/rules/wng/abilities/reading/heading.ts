import { isKeyOf } from '../../../../lists'
import type { Qualifiers, TriggerFacts } from './grammar/meaning'
import type { AbilityKind } from './kinds'

/** What a stat block says of an ability beside its text. */
export interface Heading {
  kind: string | undefined
  ruin: number | null
  /** That cost is the whole ability's. Otherwise it is only for the sentence that spends it. */
  isPriced: boolean
}

export const TRIGGER_OF_KIND: Record<Exclude<AbilityKind, 'mob'>, string> = {
  battlecry: 'first-turn',
  action: 'action',
  ruin: 'any-time',
  wrath: 'wrath',
  complication: 'complication',
  reaction: 'any-time',
  determination: 'determination',
  annihilation: 'slain',
  faith: 'any-time',
}

/** These take a part of the threat's own turn. */
const OWN_TURN = ['simple', 'combat', 'full-round']

/** When an ability is used if its sentence does not say: at its kind's moment, or else by a button if it has a price. */
export function usualMoment({ kind }: Heading, { cost }: Qualifiers): TriggerFacts | undefined {
  const on = isKeyOf(TRIGGER_OF_KIND, kind) ? TRIGGER_OF_KIND[kind] : cost && 'any-time'
  const isOwnTurn = on === 'any-time' && OWN_TURN.some((action) => cost?.[action])
  return on ? { on: isOwnTurn ? 'action' : on } : undefined
}

/** The frame with what the heading adds: the stored cost in Ruin, which the GM may have changed, and the mob. */
export function underHeading(frame: Qualifiers, { kind, ruin, isPriced }: Heading): Qualifiers {
  const { ruin: written, ...others } = frame.cost ?? {}
  const price = written !== undefined || isPriced ? (ruin ?? written) : undefined
  return {
    ...frame,
    ...(price !== undefined && { cost: { ...(price > 0 && { ruin: price }), ...others } }),
    ...(kind === 'mob' && { if: ['group', ...(frame.if ?? [])] }),
  }
}
