import { LIMITS } from '../../../limits'
import { keysOf } from '../../../lists'
import { say } from '../../../locales/message'
import { Refusal } from '../../../refusal'
import { fold } from '../../../text'
import type { Answers, ChoiceValue } from '../step'

/** Damage or healing typed as one line: `-5` is final, `+3` heals, and `14 e pen4 head` is yet to be soaked. */
export interface TypedLine {
  kind: 'final' | 'heal' | 'hit'
  amount: number
  /** Each word with the number that follows it, such as `pen` and 4. */
  words: { word: string; n?: number }[]
}

/** The answers that a typed line gives on a ruling's card, by choice id. */
export type Choices = Record<string, ChoiceValue>

export function answersOf(choices: Choices): Answers {
  return Object.fromEntries(Object.entries(choices).map(([id, choice]) => [id, { choice }]))
}

export function parseTypedLine(line: string): TypedLine {
  const tidy = fold(line.normalize('NFKC')).replace(/[−–—]/g, '-').replace(/×/g, 'x')
  const [, sign, digits, rest = ''] = /^\s*([-+]?)\s*(\d+)(.*)$/su.exec(tidy) ?? []
  if (!digits) throw new Refusal(say('call.no-number'))
  if (Number(digits) > LIMITS.magnitude) throw new Refusal(say('call.too-much', { limit: LIMITS.magnitude }))
  const words = [...rest.matchAll(/(\p{L}+)(?:[\s.:=]*([-+]?\d+))?|[^\s,.;]+/gu)].map(
    ([whole, word = whole, n]) => (n === undefined ? { word } : { word, n: Number(n) }),
  )
  return { kind: sign === '-' ? 'final' : sign === '+' ? 'heal' : 'hit', amount: Number(digits), words }
}

export function unknownWord({ word, n }: TypedLine['words'][number]): Refusal {
  return new Refusal(say('call.unknown', { word: n === undefined ? word : `${word}${n}` }))
}

/** The key of `spellings` that lists `word`. A spelling that ends in `*` matches any ending. */
export function meaningOf<Meaning extends string>(
  word: string,
  spellings: Record<Meaning, string[]>,
): Meaning | undefined {
  const fits = (spelling: string): boolean =>
    spelling.endsWith('*') ? word.startsWith(spelling.slice(0, -1)) : word === spelling
  return keysOf(spellings).find((meaning) => spellings[meaning].some(fits))
}
