import type { Amount } from '../../../../abilities/schema'
import { maybe, oneOf, phrase, table, type Phrase } from '../text/phrase'

export const number: Phrase<number> = ({ words }, at) => {
  const word = words[at]?.is ?? ''
  return /^\d{1,2}$/.test(word) ? [{ value: Number(word), end: at + 1 }] : []
}

const dice: Phrase<string> = ({ words }, at) => {
  const [, count, sides] = /^([1-9]\d?)?d([36])$/.exec(words[at]?.is ?? '') ?? []
  return sides ? [{ value: `${count ?? 1}d${sides}`, end: at + 1 }] : []
}

/** The 4 of `4d6`. */
export const pool = phrase`${dice}`((roll) => (roll.endsWith('d6') ? parseInt(roll) : undefined))

const level = table({ tier: 'tier', rank: 'rank' })

const quantity = oneOf<string>(
  phrase`[its] ${level}`((name) => name),
  phrase`twice [its] ${level}`((name) => `2*${name}`),
  phrase`half [its] ${level}`((name) => `${name}/2`),
)

const term = oneOf<Amount>(number, dice, quantity)

/** `2`, `+Tier` or `1d3 + the game's Tier`. */
export const amount = phrase`[+] ${term} ${maybe(phrase`+ ${term}`((more) => more))}`((first, more) =>
  more === undefined ? first : `${first}+${more}`,
)

/** So many of something: `+2 dice`, `dice equal to the Tier`, `the Tier as ED`. */
export function counted<Unit>(unit: Phrase<Unit>): Phrase<{ by: Amount; unit: Unit }> {
  return oneOf(
    phrase`${amount} [as|on] ${unit}`((by, what) => ({ by, unit: what })),
    phrase`${unit} equal to ${amount}`((what, by) => ({ by, unit: what })),
  )
}

/** Undefined for a sum, whose every part would need its sign changed. */
export function negative(by: Amount): Amount | undefined {
  if (typeof by === 'number') return -by
  return /^[^+]*(?:tier|rank)/.test(by) && !by.includes('+') ? `-${by}` : undefined
}

export const dn = oneOf<Amount>(phrase`[,] [with] dn [equal to] ${amount}`((value) => value))
