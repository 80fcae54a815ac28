import { repeatsIn } from '../../../../lists'
import { BUTTONS } from '../../../abilities/buttons'
import type { Effect, Rule } from '../../../abilities/schema'
import { narrowed, type Clause, type Qualifiers, type TriggerFacts } from './grammar/meaning'

// Turns what a sentence means into rules. Whatever does not fit together gives undefined.

/** Triggers within an attack, at which its damage can still change. */
const IN_ATTACK = ['attack', 'hit', 'wrath']
const ROLLS = ['test', 'attack', 'determination', 'wrath']
/** Effects that do nothing for the dead. */
const OF_THE_LIVING = ['heal', 'move', 'fall-back', 'hide', 'test', 'condition', 'bonus']

export function ruleAt({ on, if: facts = [] }: TriggerFacts, frame: Qualifiers, effects: Effect[]): Rule {
  const { for: group, within, cost, limit, optional } = frame
  const all = [...new Set([...(frame.if ?? []), ...facts])]
  return {
    on,
    ...(all.length > 0 && { if: all }),
    do: effects,
    ...(group && { for: group, ...(within !== undefined && { within }) }),
    ...(cost && Object.keys(cost).length > 0 ? { cost } : optional && { optional }),
    ...(limit && { limit }),
  }
}

/** Where a standing effect is read, given the moment that its sentence names. */
function meeting(
  at: TriggerFacts,
  moment: TriggerFacts | undefined,
  { do: [effect] }: Clause,
): TriggerFacts | undefined {
  // These two say "the roll" and "the penalty", so the sentence must have named which.
  if (at.on === 'roll') return moment && ROLLS.includes(moment.on) ? moment : undefined
  if (at.on === 'multi-attack') return moment?.if?.includes('multi-attack') ? moment : undefined
  if (!moment) return at
  const facts = [...(at.if ?? []), ...(moment.if ?? [])]
  if (at.on === moment.on) return narrowed(at, ...facts)
  if (at.on === 'determined' && moment.on === 'determination') return at
  if (at.on === 'attack' && IN_ATTACK.includes(moment.on))
    return narrowed(moment, ...(moment.on === 'wrath' ? ['attacking'] : []), ...facts)
  if (effect?.what === 'speed' && String(facts) === 'mode:charge') return { on: 'always' }
  return undefined
}

/** The engine makes an attack of a psychic power, which a stat block's "attacks" does not mean. */
function withoutPowers(moment: TriggerFacts): TriggerFacts {
  const isNarrow = moment.if?.some((fact) => /^(melee|ranged|mode:|weapon:|sneak|aimed)/.test(fact))
  return moment.on === 'attack' && !isNarrow ? narrowed(moment, '!psychic') : moment
}

function standingRule(
  clause: Clause,
  at: TriggerFacts,
  moment: TriggerFacts | undefined,
  frame: Qualifiers,
): Rule | undefined {
  const met = meeting(at, moment, clause)
  if (!met) return undefined
  const isCharge = moment && met.on === 'always'
  // More dice are always welcome, but another pool or another target may not be.
  const isTrade =
    clause.isOptional && clause.do.some(({ op, what }) => op === 'use-pool' || what === 'intercept')
  // A use that does not come back is not spent unasked.
  const optional = isTrade || frame.limit?.per === 'fight' || frame.limit?.per === 'session'
  const rule = ruleAt(
    withoutPowers(met),
    { ...frame, for: clause.for ?? frame.for, optional },
    isCharge ? clause.do.map((effect) => ({ ...effect, what: 'charge' })) : clause.do,
  )
  // Nothing is asked at a passive trigger, so a tick there would never be seen.
  if (rule.on === 'always' && (rule.within ?? rule.if?.find((fact) => fact.startsWith('ask:'))))
    return undefined
  return rule.on === 'attack' && rule.if?.includes('shifted') ? { ...rule, on: 'hit' } : rule
}

function allOf<Item>(items: (Item | undefined)[]): Item[] | undefined {
  return items.includes(undefined) ? undefined : (items as Item[])
}

/** A clause with a span: a timed bonus, or a condition that ends. */
function timed(clause: Clause, span: NonNullable<Qualifiers['span']>): Effect[] | undefined {
  if (clause.at) {
    const rule = standingRule(clause, clause.at, undefined, {})
    return rule && [{ op: 'bonus', ...span, rules: [rule] }]
  }
  // A condition has no count of rounds, and one round is until the end of the next turn.
  const ends = span.span === 'rounds' ? span.rounds === 1 && 'next-turn-end' : span.span
  return ends
    ? allOf(clause.do.map((effect) => (effect.op === 'condition' ? { ...effect, span: ends } : undefined)))
    : undefined
}

/** A bonus comes too late for the roll that sets it off, so one that is paid for is also given to that roll. */
function forThisRoll(clauses: Clause[], moment: TriggerFacts, { cost }: Qualifiers): Effect[] | undefined {
  const late = clauses.filter(({ at }) => at?.on === moment.on)
  const isSure = cost && moment.on === 'attacked' && late.every(({ at }) => !at?.if?.length)
  return late.length === 0 || isSure ? late.flatMap((clause) => clause.do) : undefined
}

const GIVERS_SPANS: Record<string, string> = { 'next-turn': 'giver-turn', 'next-turn-end': 'giver-turn-end' }

/** A button that gives a timed bonus to each of a group nearby. */
function groupBonus(clauses: Clause[], moment: TriggerFacts, frame: Qualifiers): Rule | undefined {
  const { for: who, within, if: facts = [], span: written, isOwnSpan, ...terms } = frame
  // Any other span could run by the threat's turns or by each holder's.
  const span = written?.span === 'round' ? 'round' : isOwnSpan && GIVERS_SPANS[written?.span ?? '']
  const isPlain =
    BUTTONS.some((on) => on === moment.on) &&
    facts.every((fact) => /^(keyword|threat):/.test(fact)) &&
    clauses.every(({ at, isOptional }) => at && !isOptional)
  const bonuses = span && within && isPlain && allOf(clauses.map((clause) => timed(clause, { span })))?.flat()
  if (!bonuses) return undefined
  return ruleAt(moment, terms, [
    { op: 'to', who, within, ...(facts.length > 0 && { if: facts }), do: bonuses },
  ])
}

function eventRule(clauses: Clause[], moment: TriggerFacts, frame: Qualifiers): Rule | undefined {
  if (frame.span && frame.for) return groupBonus(clauses, moment, frame)
  const effects = allOf(clauses.map((clause) => (frame.span ? timed(clause, frame.span) : clause.do)))?.flat()
  if (!effects) return undefined
  // These triggers fire before the roll, and so too early for whatever follows from it.
  if (['attack', 'attacked', 'test'].includes(moment.on) && effects.some(({ op }) => op !== 'bonus'))
    return undefined
  if (moment.on === 'slain' && effects.some(({ op }) => OF_THE_LIVING.includes(op))) return undefined
  const atOnce = frame.span ? forThisRoll(clauses, moment, frame) : []
  if (!atOnce) return undefined
  const [first, ...rest] = clauses.map(({ isOptional = false }) => isOptional)
  if (!first && rest.includes(true)) return undefined
  // A critical needs a hit.
  const needsHit = moment.on === 'wrath' && effects.some(({ who }) => who === 'other')
  return ruleAt(needsHit ? narrowed(moment, 'attacking', 'passed') : moment, { ...frame, optional: first }, [
    ...atOnce,
    ...effects,
  ])
}

/** `usual` is the moment that the ability's kind gives to whatever happens. */
export function rulesOf(
  clauses: Clause[],
  frame: Qualifiers,
  usual: TriggerFacts | undefined,
): Rule[] | undefined {
  const rules: (Rule | undefined)[] = []
  for (const moment of frame.moments ?? [undefined]) {
    // "If it is engaged at the start of its turn, it gains…" is for that turn.
    const isForTurn = moment?.on === 'turn-start' && clauses.every(({ at }) => at?.on === 'attack')
    const span = frame.span ?? (isForTurn ? { span: 'turn' } : undefined)
    const events = clauses.filter(({ at }) => span ?? !at)
    const when = moment ?? usual
    if (events.length > 0) rules.push(when && eventRule(events, when, { ...frame, span }))

    for (const clause of span ? [] : clauses) {
      const { at, isPrinted } = clause
      if (!at) continue
      if (isPrinted && !moment && !frame.for && !frame.if?.some((fact) => fact !== 'group')) return undefined
      if (at.on === 'seen')
        rules.push(
          moment ? undefined : ruleAt(usual && usual.on !== 'first-turn' ? usual : at, frame, clause.do),
        )
      else if (!usual || moment || (!frame.cost && frame.if?.length))
        rules.push(standingRule(clause, at, moment, frame))
      else rules.push(standingRule(clause, at, usual, frame))
    }
  }
  return allOf(rules)
}

/** Rules that differ only in their effects become one, so that a cost is paid once and a roll is named once. */
export function merged(rules: Rule[]): Rule[] {
  const byTerms = new Map<string, Rule>()
  for (const rule of rules) {
    const terms = JSON.stringify({ ...rule, do: [] })
    byTerms.set(terms, { ...rule, do: mergedEffects([...(byTerms.get(terms)?.do ?? []), ...rule.do]) })
  }
  return [...byTerms.values()]
}

function mergedEffects(effects: Effect[]): Effect[] {
  const [first, ...later] = effects.filter(({ op }) => op === 'determination')
  const repeats = repeatsIn(
    effects.filter(({ op }) => op === 'grant'),
    ({ what }) => what,
  )
  const others = [...new Set(effects)].filter(
    (each) => each.op !== 'determination' && !repeats.includes(each),
  )
  return first ? [later.reduce((all, each) => ({ ...all, ...each }), first), ...others] : others
}
