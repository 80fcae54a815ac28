import { LIMITS } from '../../limits'
import { say, signed, type Text } from '../../locales/message'
import { z } from '../../schema'

export interface Dice {
  count: number
  sides: number
}

/** Dice and a flat bonus; a plain number has no dice. */
export interface Formula extends Dice {
  bonus: number
}

const FORMULA = /^(?:(\d*)d([1-9]\d{0,2})((?:[+-]\d{1,4})*)|([+-]?\d{1,4}))$/
/** The largest single term that FORMULA reads, so that a summed bonus can be written and parsed again. */
const MAX_BONUS = 9_999

/** Reads `1d10+5`, `2к10 − 1`, `d5` or `7`. */
export function parseFormula(text: string): Formula | null {
  const tidy = text
    .toLowerCase()
    .replace(/\s*([-+−–—dкд])\s*/g, '$1')
    .replace(/[кд]/g, 'd')
    .replace(/[−–—]/g, '-')
  const [matched, count, sides, bonuses = '', flat] = FORMULA.exec(tidy.trim()) ?? []
  if (!matched) return null
  if (flat) return { count: 0, sides: 0, bonus: Number(flat) }
  const bonus = (bonuses.match(/[+-]\d+/g) ?? []).reduce((sum, part) => sum + Number(part), 0)
  const formula = { count: Number(count || 1), sides: Number(sides), bonus }
  return formula.count > LIMITS.diceInRoll || Math.abs(bonus) > MAX_BONUS ? null : formula
}

/** A cache: a forecast parses the same few formulas many thousand times. */
const PARSED = new Map<string, Formula>()

/** Parses text that a schema has already checked, and throws on anything else. */
export function formula(text: string): Formula {
  const known = PARSED.get(text)
  if (known) return { ...known }
  const parsed = parseFormula(text)
  if (!parsed) throw new Error(`Not a dice formula: ${text}`)
  PARSED.set(text, parsed)
  return { ...parsed }
}

export const formulaSchema = z.string().refine((text) => parseFormula(text) !== null, 'Not a dice formula')

/** The formula as it is stored. */
export function writeFormula({ count, sides, bonus }: Formula): string {
  if (count === 0) return String(bonus)
  return `${count}d${sides}${bonus > 0 ? '+' : ''}${bonus || ''}`
}

/** The formula as it is shown, which differs by language. */
export function sayFormula({ count, sides, bonus }: Formula): Text {
  return count === 0
    ? String(bonus)
    : say('dice.formula', { count, sides, bonus: bonus ? signed(bonus) : '' })
}
