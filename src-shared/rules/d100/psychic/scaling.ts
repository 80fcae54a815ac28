import { LIMITS } from '../../../limits'
import { z } from '../../../schema'
import type { Formula } from '../../dice/formula'

// `psychic.scaling`: a power's figures are kept as formulas, and worked out at each use.

/** What the names in a formula stand for: the effective Psy Rating, and the Willpower Bonus. */
export type Scale = Record<'PR' | 'WPB', number>

const SPELLINGS: [RegExp, string][] = [
  [/@pr|psy ?rating|пси-?рейтинг|пр|pr/g, 'PR'],
  [/wpb|бсв/g, 'WPB'],
  [/(?<=[\d ]|PR)(?:met(?:re|er)s?|метр\p{L}*|[mм])(?!\p{L})/gu, ''],
  [/[×xх]/g, '*'],
  [/[кд]/g, 'd'],
  [/[−–—]/g, '-'],
  [/\s/g, ''],
  // Brackets round one product change nothing. Any others are left, and refused.
  [/\(([^()+-]*)\)/g, '$1'],
]

const NAME = '(?:PR|WPB)'
const NUMBER = '\\d{1,4}'
const DICE = `(?:\\d{0,3}|${NAME})d[1-9]\\d{0,2}`
const PRODUCT = `(?:${NAME}(?:\\*${NUMBER}|/[1-9])?|${NUMBER}(?:\\*${NAME})?)`
const SCALED = new RegExp(`^(?:${DICE}(?:\\*${NAME})?|${PRODUCT})(?:[+-]${PRODUCT}){0,4}$`)
const LARGEST = 9_999

/** Reads `1d10 + 2 + (2 × psy rating)`, `PRd10` or `20 m × PR` into the form that is stored. */
export function readScaled(text: string): string | undefined {
  const tidy = SPELLINGS.reduce((each, [from, to]) => each.replace(from, to), text.toLowerCase())
  return SCALED.test(tidy) ? tidy : undefined
}

export const scaledSchema = z.string().regex(SCALED)

export function isScaling(scaled: string): boolean {
  return /PR|WPB/.test(scaled)
}

/** A half is rounded up. Dice times a name are that many times the dice. */
export function formulaAt(scaled: string, scale: Scale): Formula {
  const valueOf = (part: string): number =>
    part === 'PR' || part === 'WPB' ? scale[part] : Number(part || 1)
  const formula = { count: 0, sides: 0, bonus: 0 }
  for (const term of scaled.split(/(?=[+-])/)) {
    const [, sign, first = '', sides, times = '', over = ''] =
      /^([+-]?)([A-Z\d]*)(?:d(\d+))?(?:\*(\w+))?(?:\/(\d))?$/.exec(term) ?? []
    const value = Math.ceil((valueOf(first) * valueOf(times)) / valueOf(over))
    if (sides) Object.assign(formula, { count: Math.min(value, LIMITS.diceInRoll), sides: Number(sides) })
    else formula.bonus += sign === '-' ? -value : value
  }
  return { ...formula, bonus: Math.sign(formula.bonus) * Math.min(LARGEST, Math.abs(formula.bonus)) }
}

/** For a figure that has no dice, such as a range. */
export function numberAt(scaled: string, scale: Scale): number {
  return Math.max(0, formulaAt(scaled, scale).bonus)
}
