import { LIMITS } from '../../limits'
import { clamp, total } from '../../lists'
import { say, type Text } from '../../locales/message'
import { Refusal } from '../../refusal'
import type { Dice } from '../dice/formula'
import type { Outline } from '../space/map/outline'
import {
  dieId,
  type Answer,
  type ChoiceStep,
  type ChoiceValue,
  type RollStep,
  type RuleKey,
  type Step,
  type Term,
  type Tone,
} from './step'

/** Supplies an action's dice and answers, and receives its steps. */
export interface InputSource {
  face(id: string, sides: number): number
  /** `question` is passed for choices, so that the forecast can answer by name. */
  answer(id: string, question?: AskedQuestion): Answer | undefined
  wantsTyped?(owner: RollStep['owner']): boolean
  /** If `record` is left out, no GM is there: see `Context.isSilent`. */
  record?(step: Step): void
  outline?(area: Outline): void
}

export type AskedQuestion = Pick<Question<unknown>, 'name' | 'rare' | 'advised'>

interface Line {
  /** The last part of the id. */
  name: string
  text: Text
  rule?: RuleKey
  inline?: boolean
}

export interface RollSpec extends Line, Pick<RollStep, 'look' | 'totals' | 'damage'> {
  dice: Dice
  by: { player: boolean }
  /** What each face counts as; 0 drops the die. */
  score?: (faces: number[]) => number[]
  /** Once any die has been given this face, the others do not matter, and are not awaited. */
  decisive?: number
  /** No face can change the outcome, so none is awaited. */
  moot?: boolean
}

export interface Roll {
  total: number
  /** Null when a total was typed in place of the dice. */
  faces: number[] | null
}

/** Where a choice is kept as the next time's default. */
export interface Memory {
  store: Record<string, ChoiceValue>
  key: string
}

interface Question<Value> extends Line {
  initial: Value
  /** Hidden among the card's extra options while the answer equals `initial`. */
  rare?: boolean
  memory?: Memory
  /** The forecast's answer, unless the game's tactics give one. */
  advised?: ChoiceValue
}

export interface Option<Value extends string = string> {
  value: Value
  text: Text
}

/** The abilities that led to a context, and how many have been set off since the first of them. */
interface Chain {
  causes: readonly string[]
  count: { links: number }
}

const LONGEST_CHAIN = 100

/** How rules roll dice, ask questions and record steps. It never waits: an unanswered question takes its default. */
export class Context {
  constructor(
    private readonly source: InputSource,
    private readonly path = '',
    private readonly chain?: Chain,
  ) {}

  /**
   * True in a forecast's fights, where no step is kept, no die is typed and only the tactics answer. A rule may then skip
   * its warnings, and a question that only a GM would answer. It must come to the same result.
   */
  get isSilent(): boolean {
    return this.source.record === undefined
  }

  /** A child context for one cause, such as a shot or a hit. `parts` prefix the ids of its rolls and choices. */
  at(...parts: (string | number)[]): Context {
    let { path } = this
    for (const part of parts) path += `${part}/`
    return new Context(this.source, path, this.chain)
  }

  /** A context for the effects of one ability, which may set off other abilities. */
  causedBy(id: string): Context {
    const { causes = [], count = { links: 0 } } = this.chain ?? {}
    count.links += 1
    return new Context(this.source, this.path, { causes: [...causes, id], count })
  }

  /** True if `id` led to this context, or the chain has grown so long that everything may have. */
  isCausedBy(id: string): boolean {
    return (
      this.chain !== undefined && (this.chain.causes.includes(id) || this.chain.count.links >= LONGEST_CHAIN)
    )
  }

  /** A context that keeps each face once it is known, so that `peek` and a later roll agree even in a forecast. */
  foreseeing(): Context {
    const faces: Record<string, number> = {}
    const face: InputSource['face'] = (id, sides) => (faces[id] ??= this.source.face(id, sides))
    return new Context({ ...this.source, face }, this.path, this.chain)
  }

  /** The faces that a roll will show. Call it, and then make the roll, under `foreseeing`. */
  peek(name: string, { count, sides }: Dice): number[] {
    return Array.from(
      { length: count },
      (_, index) => this.die(dieId(this.path + name, index), sides, 'gm').face,
    )
  }

  heading(text: Text, rule?: RuleKey): void {
    this.source.record?.({ kind: 'heading', text, rule })
  }

  tell(rule: RuleKey | undefined, text: Text, tone: Tone = 'plain'): void {
    this.source.record?.({ kind: 'outcome', rule, text, tone })
  }

  /** Like `tell`, but continues the previous line. */
  append(rule: RuleKey, text: Text, tone: Tone = 'plain'): void {
    this.source.record?.({ kind: 'outcome', rule, text, tone, inline: true })
  }

  /** Like `tell`, but the line also goes into the log's summary. The answer `off` switches off the ability that caused it. */
  report(rule: RuleKey | undefined, text: Text, tone: Tone = 'harm', off?: string): void {
    this.source.record?.({ kind: 'outcome', rule, text, tone, notable: true, ...(off && { switch: off }) })
  }

  /** Like `report`, for a cost of the action such as spent ammunition. `mainOutcomesOf` ranks these last. */
  aside(rule: RuleKey | undefined, text: Text, tone: Tone = 'plain'): void {
    this.source.record?.({ kind: 'outcome', rule, text, tone, notable: true, aside: true })
  }

  /** Shows an ability's text at its moment, for the GM to act on. */
  prompt(rule: RuleKey | undefined, text: Text): void {
    this.source.record?.({ kind: 'outcome', rule, text, tone: 'plain', prompt: true })
  }

  /** Names the ability that causes what follows. The answer `id` switches it off. */
  cause(rule: RuleKey | undefined, text: Text, id: string): void {
    this.source.record?.({ kind: 'outcome', rule, text, tone: 'plain', switch: id })
  }

  /** Warns that a rule forbids this. The action still goes ahead: the GM decides. */
  warn(rule: RuleKey, text: Text): void {
    this.tell(rule, text, 'warning')
  }

  /** Shows an area on the map while the card is open. It is not kept in the history. */
  outline(area: Outline): void {
    this.source.outline?.(area)
  }

  need(rule: RuleKey, text: Text, terms: Term[]): number {
    const needed = sumOf(terms)
    this.source.record?.({ kind: 'need', rule, text, terms, total: needed })
    return needed
  }

  /** Adds `terms` to `from` (the dice just rolled), with a floor of 0. With no `text`, continues the roll's line. */
  sum(rule: RuleKey, terms: Term[], { from = 0, text = '' }: { from?: number; text?: Text }): number {
    const result = Math.max(0, from + sumOf(terms))
    this.source.record?.({ kind: 'sum', rule, text, terms, total: result, inline: text === '' })
    return result
  }

  roll({
    name,
    text,
    rule,
    inline,
    dice: { count, sides },
    by,
    score,
    look,
    totals,
    damage,
    decisive,
    moot,
  }: RollSpec): Roll {
    if (count > LIMITS.diceInRoll) throw new Refusal(say('limit.dice', { limit: LIMITS.diceInRoll }))
    const id = this.path + name
    if (!this.source.record) {
      const faces: number[] = []
      while (faces.length < count) faces.push(this.source.face(dieId(id, faces.length), sides))
      return { total: total(score?.(faces) ?? faces), faces }
    }

    const owner = by.player ? 'player' : 'gm'
    const dice = Array.from({ length: count }, (_, index) => this.die(dieId(id, index), sides, owner))
    if (moot || dice.some(({ face, source }) => face === decisive && source !== 'awaited'))
      for (const die of dice) if (die.source === 'awaited') die.source = 'rolled'
    const faces = dice.map(({ face }) => face)
    const counted = score?.(faces) ?? faces
    for (const [index, die] of dice.entries()) {
      if (counted[index] !== die.face) die.counts = counted[index]
    }

    const step = {
      kind: 'roll',
      id,
      rule,
      text,
      inline,
      owner,
      sides,
      dice,
      look,
      totals,
      ...(damage && { damage }),
    } as const
    const answer = this.source.answer(id)
    if (totals !== null && answer && 'total' in answer && answer.count === count && answer.sides === sides) {
      const { min, max } = totals ?? { min: 1, max: count * sides }
      const typed = clamp(Math.trunc(answer.total) || 0, min, max)
      this.source.record({ ...step, total: typed, typedTotal: true })
      return { total: typed, faces: null }
    }
    this.source.record({ ...step, total: total(counted) })
    return { total: total(counted), faces }
  }

  one<Value extends string>(question: Question<NoInfer<Value>> & { options: Option<Value>[] }): Value {
    const { options } = question
    return this.ask(
      question,
      (given) => options.find(({ value }) => value === given)?.value,
      (value) => ({ type: 'one', value, options }),
    )
  }

  many<Value extends string>(question: Question<NoInfer<Value>[]> & { options: Option<Value>[] }): Value[] {
    const { options } = question
    if (options.length === 0) return []
    const values = options.map(({ value }) => value)
    return this.ask(
      question,
      (given) => (Array.isArray(given) ? values.filter((value) => given.includes(value)) : undefined),
      (value) => ({ type: 'many', value, options }),
    )
  }

  flag(question: Question<boolean>): boolean {
    return this.ask(
      question,
      (given) => (typeof given === 'boolean' ? given : undefined),
      (value) => ({ type: 'flag', value }),
    )
  }

  number(question: Question<number> & { min: number; max: number }): number {
    const { min, max } = question
    return this.ask(
      question,
      (given) => (Number.isInteger(given) ? clamp(Number(given), min, max) : undefined),
      (value) => ({ type: 'number', value, min, max }),
    )
  }

  words(question: Question<string>): string {
    return this.ask(
      question,
      (given) => (typeof given === 'string' ? given.trim() || undefined : undefined),
      (value) => ({ type: 'words', value }),
    )
  }

  private die(id: string, sides: number, owner: RollStep['owner']): RollStep['dice'][number] {
    const answer = this.source.answer(id)
    const given = answer && 'face' in answer && answer.sides === sides ? answer.face : undefined
    if (given && Number.isInteger(given) && given >= 1 && given <= sides)
      return { face: given, source: 'typed' }
    const awaited = given !== null && this.source.wantsTyped?.(owner)
    return { face: this.source.face(id, sides), source: awaited ? 'awaited' : 'rolled' }
  }

  private ask<Value extends ChoiceValue>(
    question: Question<Value>,
    accept: (given: ChoiceValue | undefined) => Value | undefined,
    control: (value: Value) => ChoiceStep['control'],
  ): Value {
    const { initial, memory } = question
    const id = this.path + question.name
    const answer = this.source.answer(id, question)
    const answered = answer && 'choice' in answer ? accept(answer.choice) : undefined
    const value = answered ?? (memory && accept(memory.store[memory.key])) ?? accept(initial) ?? initial
    if (memory && answered !== undefined) memory.store[memory.key] = answered
    if (!this.source.record) return value

    const { text, rule, inline, rare } = question
    const folded = rare === true && String(value) === String(initial)
    this.source.record({ kind: 'choice', id, rule, text, inline, rare: folded, control: control(value) })
    return value
  }
}

/** Fighters or weapons as the options of a choice. */
export function optionsOf(named: readonly { id: string; name: string }[]): Option[] {
  return named.map(({ id, name }) => ({ value: id, text: name }))
}

export function sumOf(terms: readonly Term[]): number {
  let sum = 0
  for (const { value } of terms) sum += value
  return sum
}

/** A list of one term, to spread into a sum. Empty if the modifier is 0 or does not apply. */
export function term(label: Text, value: number | false | undefined, rule: RuleKey): Term[] {
  return value ? [{ label, value, rule }] : []
}
