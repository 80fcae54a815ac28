import { say, textSchema, type IdsOf, type MessageKey, type Text } from '../../locales/message'
import { z } from '../../schema'

/** A rule whose explanation is written out. */
export type WrittenRuleKey = IdsOf<'explain'>
/** A talent or trait. Its explanation is made from its record. */
export type AbilityKey = Extract<MessageKey, `${'talent' | 'trait'}.${string}`>
/** An entry of the rules reference. A listed power's explanation is made from its record too. */
export type RuleKey = IdsOf<'rule'> | AbilityKey

export function isAbilityKey(key: string): key is AbilityKey {
  return /^(?:talent|trait)\./.test(key)
}

export function sayRuleName(key: RuleKey): Text {
  return say(isAbilityKey(key) ? key : `rule.${key}`)
}

/** One labelled part of a sum. */
export interface Term {
  label: Text
  value: number
  rule?: RuleKey
  /** The id of the answer that switches its ability off for this action. */
  switch?: string
}

const termSchema = z.object({
  label: textSchema,
  value: z.number(),
  rule: z.string().optional(),
  switch: z.string().optional(),
})

const base = z.object({
  rule: z.string().optional(),
  text: textSchema,
  /** Continues the previous line. */
  inline: z.boolean().optional(),
})

const heading = base.extend({ kind: z.literal('heading') })

const roll = base.extend({
  kind: z.literal('roll'),
  id: z.string(),
  owner: z.enum(['player', 'gm']),
  sides: z.number(),
  dice: z.array(
    z.object({
      face: z.number(),
      /** What the face counts as, where a rule drops or changes it. */
      counts: z.number().optional(),
      source: z.enum(['typed', 'rolled', 'awaited']),
    }),
  ),
  total: z.number(),
  /** Drawn as d6 faces: scored ones, the Wrath die, or the two digits of a d66. */
  look: z.enum(['pips', 'wrath', 'd66']).optional(),
  /** The range of a typed total, if it is not that of the dice's plain sum. Null: no total can be typed. */
  totals: z.object({ min: z.number(), max: z.number(), text: textSchema.optional() }).nullable().optional(),
  /** A higher face never does less, so these dice need not be asked for if their extremes come to the same. */
  damage: z.literal(true).optional(),
  /** The total was typed, so the dice mean nothing. */
  typedTotal: z.boolean().optional(),
})

/** `need` is a number to roll against, and `sum` is a result. */
const sum = base.extend({ kind: z.enum(['need', 'sum']), terms: z.array(termSchema), total: z.number() })

export const TONES = ['plain', 'good', 'harm', 'warning', 'result'] as const

const outcome = base.extend({
  kind: z.literal('outcome'),
  tone: z.enum(TONES),
  /** Worth a place in the log's summary. */
  notable: z.boolean().optional(),
  /** A cost of the action rather than its outcome. */
  aside: z.boolean().optional(),
  /** An ability's text, for the GM to act on. */
  prompt: z.boolean().optional(),
  /** As on a term. */
  switch: z.string().optional(),
})

const options = z.array(z.object({ value: z.string(), text: textSchema }))

const choice = base.extend({
  kind: z.literal('choice'),
  id: z.string(),
  /** Folded away until the GM asks for it. */
  rare: z.boolean().optional(),
  control: z.discriminatedUnion('type', [
    z.object({ type: z.literal('one'), value: z.string(), options }),
    z.object({ type: z.literal('many'), value: z.array(z.string()), options }),
    z.object({ type: z.literal('flag'), value: z.boolean() }),
    z.object({ type: z.literal('number'), value: z.number(), min: z.number(), max: z.number() }),
    z.object({ type: z.literal('words'), value: z.string() }),
  ]),
})

export const stepSchema = z.discriminatedUnion('kind', [heading, roll, sum, outcome, choice])

export type Step = z.infer<typeof stepSchema>
export type RollStep = z.infer<typeof roll>
export type SumStep = z.infer<typeof sum>
export type OutcomeStep = z.infer<typeof outcome>
export type ChoiceStep = z.infer<typeof choice>
export type Tone = OutcomeStep['tone']

export const choiceValueSchema = z.union([z.string(), z.number(), z.boolean(), z.array(z.string())])
export type ChoiceValue = z.infer<typeof choiceValueSchema>

export type RollId = string

export type Answer =
  /** One die. A null face means that the GM left it to the app. */
  | { sides: number; face: number | null }
  | { count: number; sides: number; total: number }
  | { choice: ChoiceValue }

export type Answers = Readonly<Record<string, Answer>>

export function dieId(roll: RollId, index: number): string {
  return `${roll}/${index + 1}`
}

export function rollOf(die: string): RollId {
  return die.slice(0, die.lastIndexOf('/'))
}

export function isAwaited({ typedTotal, dice }: RollStep): boolean {
  return !typedTotal && dice.some(({ source }) => source === 'awaited')
}

/** The steps to save in history, without the options that were not chosen and the folded questions. */
export function forHistory(steps: readonly Step[]): Step[] {
  return steps.flatMap((step): Step[] => {
    if (step.kind !== 'choice') return [step]
    const { control } = step
    if (step.rare) return []
    if (!('options' in control)) return [step]
    const options = control.options.filter(({ value }) => [control.value].flat().includes(value))
    return [{ ...step, control: { ...control, options } }]
  })
}

/** The first heading names the whole action. */
export function titleOf(steps: readonly Step[]): Text {
  return steps.find((step) => step.kind === 'heading')?.text ?? ''
}

export function notableIn(steps: readonly Step[]): OutcomeStep[] {
  return withCohesionOnce(
    steps.filter((step): step is OutcomeStep => step.kind === 'outcome' && step.notable === true),
  )
}

/** Several moves of the pool are summed up as one, from the first to the last. */
function withCohesionOnce(outcomes: OutcomeStep[]): OutcomeStep[] {
  const [first, ...later] = outcomes.filter((step) => outcomeKeyOf(step) === 'squad.pool-moves')
  const last = later.at(-1)
  if (!first || !last) return outcomes
  const [from, to] = [Number(messageParamOf(first, 'from')), Number(messageParamOf(last, 'to'))]
  const whole = { ...first, text: say('squad.pool-moves', { from, to }) }
  return outcomes.filter((step) => !later.includes(step)).map((step) => (step === first ? whole : step))
}

const NO_HARM: (MessageKey | undefined)[] = ['damage.soaked-up', 'wng.unharmed']

/** What the log keeps of an action. It says once that someone took no damage, and only if no other hit dealt any. */
export function summaryOf(steps: readonly Step[]): OutcomeStep[] {
  const notable = notableIn(steps)
  const isHarmless = (step: Step): boolean => NO_HARM.includes(outcomeKeyOf(step))
  return notable.filter((step) => {
    if (!isHarmless(step)) return true
    const own = notable.filter((each) => messageParamOf(each, 'who') === messageParamOf(step, 'who'))
    return step === own.find(isHarmless) && !own.some((each) => outcomeKeyOf(each) === 'fight.gauge')
  })
}

/** The message key of an outcome step. */
export function outcomeKeyOf(step: Step): MessageKey | undefined {
  // The step comes from the current rules, not from history. Typing its key makes callers fail to compile after a
  // rename.
  return step.kind === 'outcome' && typeof step.text !== 'string' ? (step.text.key as MessageKey) : undefined
}

export function messageParamOf({ text }: Step, param: string): unknown {
  return typeof text === 'string' ? undefined : text.params?.[param]
}

const WRECKS: (MessageKey | undefined)[] = [
  'd100-vehicle.explodes',
  'd100-vehicle.wrecked',
  'wng-vehicle.destroyed',
]

const isWreck = (step: Step): boolean => WRECKS.includes(outcomeKeyOf(step))
const isDeath = (step: Step): boolean => isWreck(step) || outcomeKeyOf(step) === 'damage.dies'

const BY_SERIOUSNESS: Tone[] = ['result', 'harm', 'warning', 'good', 'plain']

/** Wrecks, then deaths, then where the gauges stand, then the other harm done, and so on down to misses. */
export function mostSeriousFirst(outcomes: readonly OutcomeStep[]): OutcomeStep[] {
  const place = (step: OutcomeStep): number =>
    isWreck(step) ? -2 : isDeath(step) ? -1 : BY_SERIOUSNESS.indexOf(step.tone)
  return outcomes.toSorted((a, b) => place(a) - place(b))
}

/**
 * The outcomes that sum up an action: its results, plus any deaths or else any harm. Failing those, its lesser
 * setbacks, or else the last notable one.
 */
export function mainOutcomesOf(steps: readonly Step[]): OutcomeStep[] {
  const notable = notableIn(steps)
  const outcomes = notable.filter(({ aside }) => !aside)
  const isWorst = outcomes.some(isDeath) ? isDeath : ({ tone }: OutcomeStep) => tone === 'harm'
  const grave = outcomes.filter((step) => step.tone === 'result' || isWorst(step))
  if (grave.length > 0) return mostSeriousFirst(grave)
  const setbacks = outcomes.filter(({ tone }) => tone === 'warning')
  return setbacks.length > 0 ? setbacks : (outcomes.length > 0 ? outcomes : notable).slice(-1)
}

export function asksAnything(steps: readonly Step[]): boolean {
  return steps.some((step) => step.kind === 'roll' || step.kind === 'choice' || 'prompt' in step)
}
