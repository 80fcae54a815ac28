import type { Creature } from '../../../creature'
import type { Sentence } from './sentences'
import { stem } from './words'

// A small grammar kit. A phrase keeps one reading for each place where it can end, and a choice is tried once at
// each word, so the work on a sentence is bounded by a power of its length and never doubles with each word.

/** The only way to the stat block that a sentence is on. `cache.ts` asks the question again of others. */
export type Ask = <Answer>(question: (creature: Creature) => Answer) => Answer

export interface Input extends Sentence {
  ask: Ask
}

export interface Match<Value> {
  value: Value
  end: number
}

export type Phrase<Value> = (input: Input, at: number) => readonly Match<Value>[]

type Values<Slots> = { [Nth in keyof Slots]: Slots[Nth] extends Phrase<infer Value> ? Value : never }

const LONGEST_LIST = 10
const NONE: readonly never[] = []

/** Every run of words that a pattern allows. `(a|b)` is a choice, and `[a|b]` one that may be left out. */
function expand(pattern: string): string[] {
  const group = /[([]([^()[\]]*)([)\]])/.exec(pattern)
  if (!group) return pattern.split('|')
  const [before, after] = [pattern.slice(0, group.index), pattern.slice(group.index + group[0].length)]
  const choices = [...(group[1] ?? '').split('|'), ...(group[2] === ']' ? [''] : [])]
  return [...new Set(choices.flatMap((choice) => expand(`${before} ${choice} ${after}`)))]
}

/** Fixed words as a tree: each node has the words that may come next, and a value if a run ends there. */
interface Node<Value> {
  next: Map<string, Node<Value>>
  value?: Value
}

function treeOf<Value>(values: Record<string, Value>): Node<Value> {
  const root: Node<Value> = { next: new Map() }
  for (const [pattern, value] of Object.entries(values)) {
    for (const run of expand(pattern)) {
      let node = root
      for (const word of run.split(' ').filter(Boolean).map(stem)) {
        const child = node.next.get(word) ?? { next: new Map() }
        node.next.set(word, child)
        node = child
      }
      node.value ??= value
    }
  }
  return root
}

/** Fixed words that stand for values, as in `{ 'fear test': 'fear' }`. */
export function table<const Value>(values: Record<string, Value>): Phrase<Value> {
  // Built at first use, so that a d100 campaign never pays for it.
  let root: Node<Value> | undefined
  return (input, at) => {
    let found: Match<Value>[] | undefined
    let node: Node<Value> | undefined = (root ??= treeOf(values))
    for (let end = at; node; node = node.next.get(input.words[end++]?.is ?? '')) {
      if (node.value !== undefined) (found ??= []).unshift({ value: node.value, end })
    }
    return found ?? NONE
  }
}

export function words(pattern: string): Phrase<true> {
  return table({ [pattern]: true })
}

/**
 * Fixed words with slots between them: phrase`heals ${amount} wounds`((n) => …). The function gives the meaning, or
 * undefined if there is none.
 */
export function phrase<Slots extends Phrase<unknown>[]>(
  patterns: TemplateStringsArray,
  ...slots: Slots
): <Value>(mean: (...values: Values<Slots>) => Value | undefined) => Phrase<Value> {
  const steps = patterns.flatMap((pattern, nth) => [
    ...(pattern.trim() ? [{ read: words(pattern), isSlot: false }] : []),
    ...slots.slice(nth, nth + 1).map((read) => ({ read, isSlot: true })),
  ])
  return <Value>(mean: (...values: Values<Slots>) => Value | undefined): Phrase<Value> => {
    const walk = (
      input: Input,
      at: number,
      nth = 0,
      values: readonly unknown[] = NONE,
      earlier: readonly Match<Value>[] = NONE,
    ): readonly Match<Value>[] => {
      const step = steps[nth]
      if (!step) {
        const value = endsAt(earlier, at) ? undefined : mean(...(values as Values<Slots>))
        return value === undefined ? earlier : [...earlier, { value, end: at }]
      }
      let found = earlier
      for (const { value, end } of step.read(input, at))
        found = walk(input, end, nth + 1, step.isSlot ? [...values, value] : values, found)
      return found
    }
    return walk
  }
}

function endsAt(matches: readonly Match<unknown>[], at: number): boolean {
  return matches.some(({ end }) => end === at)
}

/** Where two choices end at the same word, the earlier one wins. */
export function oneOf<Value>(...choices: Phrase<Value>[]): Phrase<Value> {
  // Only the sentence in hand is remembered.
  let last: Input | undefined
  let tried: (readonly Match<Value>[])[] = []
  return (input, at) => {
    if (input !== last) [last, tried] = [input, []]
    let found = tried[at]
    if (found) return found
    found = NONE
    for (const choice of choices) {
      for (const match of choice(input, at)) if (!endsAt(found, match.end)) found = [...found, match]
    }
    return (tried[at] = found)
  }
}

export function maybe<Value>(slot: Phrase<Value>): Phrase<Value | undefined> {
  return (input, at) => [...slot(input, at), { value: undefined, end: at }]
}

/** One or more, as in "a, b and c". */
export function listOf<Value>(item: Phrase<Value>, between = ',|[,] and'): Phrase<Value[]> {
  const more = phrase`${words(between)} ${(input: Input, at: number) => list(input, at)}`((_, rest) => rest)
  const list: Phrase<Value[]> = oneOf(
    phrase`${item} ${maybe(more)}`((first, rest = []) =>
      rest.length < LONGEST_LIST ? [first, ...rest] : undefined,
    ),
  )
  return list
}

/** Matches no word, and only where `slot` does not follow. */
export function notBefore(slot: Phrase<unknown>): Phrase<true> {
  return (input, at) => (slot(input, at).length > 0 ? NONE : [{ value: true, end: at }])
}

export function before(slot: Phrase<unknown>): Phrase<true> {
  return notBefore(notBefore(slot))
}

export const atEnd: Phrase<true> = (input, at) =>
  at === input.words.length ? [{ value: true, end: at }] : NONE

/** The meaning of the words from `at` to the end of the sentence. */
export function whole<Value>(slot: Phrase<Value>, input: Input, at = 0): Value | undefined {
  return slot(input, at).find(({ end }) => end === input.words.length)?.value
}

/** The words between two places, as the stat block has them. */
export function writtenAt({ text, words: said }: Input, at: number, end: number): string {
  return text.slice(said[at]?.from ?? 0, said[end - 1]?.to ?? 0)
}
