import { ownAt } from '@shared/lists'
import { say, type Text } from '@shared/locales/message'
import { RATING } from '@shared/rules/abilities/amount'
import { faultInAmount, faultInEffect, faultInFact, placeInside } from '@shared/rules/abilities/check'
import type { Place, Scope } from '@shared/rules/abilities/check'
import { writeFact } from '@shared/rules/abilities/facts'
import type { Effect, Rule } from '@shared/rules/abilities/schema'
import {
  COMMON_STATS,
  type EffectKind,
  type Fact,
  type EffectParam,
} from '@shared/rules/abilities/vocabulary'
import type { AnyGame } from '@shared/rules/games'

// What the editor offers at one place in a rule, and what a new part starts as. All of it comes from the game's
// vocabulary, and `check.ts` says what fits.

export type RuleScope = Scope<AnyGame>
export type RulePlace = Place<AnyGame>

export interface Choice {
  value: string
  text: Text
  /** Listed after the others, under a heading. */
  rare?: boolean
}

/** The words that a GM wants most, in order. A game need not have them all, and any other is rare. */
const COMMON = {
  triggers: [
    'attack',
    'hit',
    'attacked',
    'damaged',
    'test',
    'always',
    'action',
    'turn-start',
    'first-turn',
    'slain',
  ],
  facts: [
    'melee',
    'ranged',
    'mode',
    'tests',
    'wounded',
    'other-wounded',
    'has',
    'other-has',
    'other-keyword',
    'ask',
  ],
  effects: ['modify', 'harm', 'heal', 'condition', 'test', 'immune', 'reroll', 'offset', 'to', 'prompt'],
}

function commonFirst(choices: Choice[], common: string[]): Choice[] {
  return [
    ...common.flatMap((value) => choices.find((each) => each.value === value) ?? []),
    ...choices.filter(({ value }) => !common.includes(value)).map((each) => ({ ...each, rare: true })),
  ]
}

/** `chosen` is listed even if it does not fit, so that a field always shows what would be saved. */
function choicesAmong<Entry>(
  table: Record<string, Entry>,
  textOf: (entry: Entry, key: string) => Text,
  fits: (entry: Entry, key: string) => boolean,
  chosen?: string,
): Choice[] {
  return Object.entries(table)
    .filter(([key, entry]) => key === chosen || fits(entry, key))
    .map(([value, entry]) => ({ value, text: textOf(entry, value) }))
}

export function triggerChoices({ words }: RuleScope): Choice[] {
  const all = Object.entries(words.triggers).map(([value, { text }]) => ({ value, text: say(text) }))
  return commonFirst(all, COMMON.triggers)
}

export function factChoices(place: RulePlace, chosen?: string): Choice[] {
  const subject = place.ability.subject ?? 'none'
  function textOf({ text, values }: Fact<AnyGame>, name: string): Text {
    if (name === 'ask') return say('ability-editor.ask')
    // An example tells one “the weapon is …” from another, until the fact is chosen and its value stands beside it.
    const examples = typeof values === 'object' && name !== chosen ? values.slice(0, 2) : []
    return say(text, { value: [...examples.map((each) => each.text), '…'], subject })
  }
  const fits = (_: unknown, name: string): boolean => !faultInFact(newFact(name, place, '…'), place)
  return commonFirst(choicesAmong(place.words.facts, textOf, fits, chosen), COMMON.facts)
}

export function effectChoices(place: RulePlace, chosen?: string): Choice[] {
  const fits = (_: unknown, op: string): boolean => !faultInEffect(newEffect(op, place), place)
  return commonFirst(
    choicesAmong(place.words.effects, ({ name }) => say(name), fits, chosen),
    COMMON.effects,
  )
}

/** Undefined for a parameter that is not picked from a list. */
export function paramChoices(
  { kind, options }: EffectParam,
  place: RulePlace,
  chosen?: string,
): Choice[] | undefined {
  if (kind === 'option') return [...(options ?? [])]
  if (kind !== 'stats' && kind !== 'penalties' && kind !== 'flags') return undefined
  const all = choicesAmong(
    place.words[kind],
    ({ text }) => say(text),
    ({ on }) => on.includes(place.on),
    chosen,
  )
  return commonFirst(all, kind === 'stats' ? COMMON_STATS : [])
}

export function quantityChoices(place: RulePlace): Choice[] {
  const table = { [RATING]: { text: 'amount.rating' as const }, ...place.words.quantities }
  return choicesAmong(
    table,
    ({ text }) => say(text),
    (_, name) => !faultInAmount(name, place, false),
  )
}

/** What a fact's next value starts as. Undefined if it takes none. */
export function newFactValue(name: string, { words }: RuleScope, text = ''): string | undefined {
  const values = ownAt(words.facts, name)?.values
  return values === 'text' ? text : values === 'amount' ? '1' : values?.[0]?.value
}

export function newFact(name: string, scope: RuleScope, text?: string): string {
  const value = newFactValue(name, scope, text)
  return writeFact({ name, negated: false, values: value === undefined ? [] : [value] })
}

export function newEffect(op: string, place: RulePlace): Effect {
  const kind = ownAt(place.words.effects, op)
  if (!kind) return { op }
  const params = Object.entries(kind.params)
  const required = params.filter(([, { optional }]) => !optional)
  // An effect whose every parameter is optional does nothing without one.
  const given = required.length > 0 ? required : params.slice(0, 1)
  return { op, ...Object.fromEntries(given.map(([name, param]) => [name, newValue(param, kind, place)])) }
}

export function newValue(param: EffectParam, of: EffectKind<AnyGame>, place: RulePlace): unknown {
  switch (param.kind) {
    case 'amount':
    case 'number':
      return 1
    case 'text':
      return ''
    case 'facts':
      return factChoices(place)
        .map(({ value }) => newFact(value, place))
        .filter((fact) => !faultInFact(fact, place))
        .slice(0, 1)
    case 'effects':
      return [firstEffect(placeInside(of, place))]
    case 'rules':
      return [newRule(place)]
    default:
      return paramChoices(param, place)?.[0]?.value
  }
}

/** The first common effect that fits and holds no others. */
export function firstEffect(place: RulePlace): Effect {
  for (const op of COMMON.effects) {
    const params = Object.values(ownAt(place.words.effects, op)?.params ?? {})
    const effect = params.some(({ kind }) => kind === 'effects') ? undefined : newEffect(op, place)
    if (effect && !faultInEffect(effect, place)) return effect
  }
  return { op: 'prompt' }
}

export function rulePlace(on: string, { words, ability }: RuleScope): RulePlace {
  return { words, ability, on }
}

export function newRule(scope: RuleScope): Rule {
  const on = triggerChoices(scope)[0]?.value ?? 'always'
  return { on, do: [firstEffect(rulePlace(on, scope))] }
}
