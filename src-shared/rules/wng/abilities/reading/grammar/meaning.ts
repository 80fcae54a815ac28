import type { Amount, Effect, Rule } from '../../../../abilities/schema'

/** What a lead-in or a tail says about a sentence: when, to whom, at what price and for how long. */
export interface Qualifiers extends Pick<Rule, 'if' | 'for' | 'within' | 'cost' | 'limit' | 'optional'> {
  /** Any of these triggers, each with its own facts. */
  moments?: TriggerFacts[]
  span?: { span: string; rounds?: Amount }
  /** The span's turns are the threat's by name, and not "its" or "their". */
  isOwnSpan?: boolean
  /** It has named someone else, so "it" or "they" may not be the threat. */
  isBlurred?: boolean
  /** It costs Ruin, though it may not say how much. */
  isRuinAction?: boolean
  /** The stat block's numbers already hold it. */
  isIncluded?: boolean
}

export interface TriggerFacts {
  on: string
  if?: string[]
}

/** One thing that a sentence says. */
export interface Clause {
  do: Effect[]
  /** Where the engine reads a standing effect, such as a bonus. Left out for something that happens. */
  at?: TriggerFacts
  /** Whose moment that is, if not the subject's. */
  for?: string
  /** It changes a number that a stat block prints, and so may be in that number already. */
  isPrinted?: boolean
  /** It says "may". */
  isOptional?: boolean
}

export function standing(at: string | TriggerFacts, ...effects: Effect[]): Clause[] {
  return [{ at: typeof at === 'string' ? { on: at } : at, do: effects }]
}

export function happening(...effects: Effect[]): Clause[] {
  return [{ do: effects }]
}

export const modify = (what: string, by: Amount): Effect => ({ op: 'modify', what, by })
export const grant = (what: string): Effect => ({ op: 'grant', what })
export const PROMPT: Effect = { op: 'prompt' }

/** Where something may work on the threat's mind. */
export const ON_THE_MIND: { for?: string; moments: [TriggerFacts] }[] = [
  { moments: [{ on: 'warp' }] },
  { moments: [{ on: 'test', if: ['tests:resolve'] }] },
  { moments: [{ on: 'condition', if: ['gains:fear|terror|pinned|frenzied'] }] },
  { for: 'foes', moments: [{ on: 'test', if: ['tests:intimidation|persuasion|deception'] }] },
]

export function narrowed({ on, if: facts = [] }: TriggerFacts, ...more: string[]): TriggerFacts {
  return { on, if: [...new Set([...facts, ...more])] }
}

/** Undefined if two of them give a trigger, a group, a limit or a span, since those cannot be added up. */
export function joinFrames(...frames: (Qualifiers | undefined)[]): Qualifiers | undefined {
  const joined: Qualifiers = {}
  for (const { if: facts, cost, ...rest } of frames.map((frame) => frame ?? {})) {
    if ((['moments', 'for', 'limit', 'span'] as const).some((key) => rest[key] && joined[key]))
      return undefined
    Object.assign(joined, rest)
    if (facts) joined.if = [...(joined.if ?? []), ...facts]
    if (cost) joined.cost = { ...joined.cost, ...cost }
  }
  return joined
}
