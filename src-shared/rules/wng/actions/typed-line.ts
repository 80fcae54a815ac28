import { meaningOf, unknownWord, type TypedLine, type Choices } from '../../fight/actions/typed-line'
import type { Fighter } from '../game'

const KINDS = {
  wounds: ['w', 'wound*', 'р', 'ран*'],
  mortal: ['m', 'mw', 'mortal*', 'см*'],
  shock: ['s', 'shock', 'ш', 'шок*'],
}
const NUMBERS = { ap: ['ap', 'бб', 'бп', 'бр*', 'пр*', 'ап'], members: ['x', 'х'] }

/** Turns a typed line into answers for the damage or healing card. On a mob, `-3` is three members. */
export function choicesForLine({ kind, amount, words }: TypedLine, subjects: Fighter[]): Choices {
  const said: Choices = {}
  for (const each of words) {
    const { word, n } = each
    const harm = kind !== 'hit' && n === undefined ? meaningOf(word, KINDS) : undefined
    const number = kind === 'hit' && n !== undefined ? meaningOf(word, NUMBERS) : undefined
    // `mortal wounds` is one kind in two words.
    if (harm === 'wounds' && said.kind === 'mortal') continue
    const what = harm ? 'kind' : number
    if (!what || what in said || (kind === 'heal' && harm === 'mortal')) throw unknownWord(each)
    said[what] = harm ?? n ?? 0
  }

  if (kind === 'hit') return { amount, kind: 'soaked', ...said }
  if (kind === 'heal')
    return said.kind === 'shock'
      ? { wounds: 0, shock: amount, members: 0 }
      : { wounds: amount, shock: 0, members: amount }
  // A final result already holds the player's own Determination roll.
  const unrolled = Object.fromEntries(subjects.map(({ id }) => [`${id}/determination/roll`, false]))
  return { amount, kind: 'wounds', members: said.kind === 'shock' ? 1 : amount, ...unrolled, ...said }
}
