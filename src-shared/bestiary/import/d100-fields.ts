import { keywordIn, lineIn } from '../../files/json'
import { parseFormula, writeFormula } from '../../rules/dice/formula'
import type { DamageType, Weapon } from '../../rules/d100/creature'
import { fold } from '../../text'

// Readers of the d100 fields that every format writes in much the same way.
// Each gives undefined for what it cannot read, and null for a plain "none".

export function isBlank(value: unknown): boolean {
  return (
    typeof value !== 'boolean' &&
    !(value instanceof Object) &&
    /^(|[-–—−]+|n\/a|none|нет)$/i.test(lineIn(value))
  )
}

/** A switch, which a spreadsheet may have turned into a word or a number. */
export function readFlag(value: unknown): boolean | undefined {
  if (typeof value === 'boolean') return value
  const word = keywordIn(value)
  if (/^(true|yes|1)$/.test(word)) return true
  return /^(false|no|0)$/.test(word) ? false : undefined
}

export function readInteger(value: unknown): number | undefined {
  const text = lineIn(value).replace(/^[−–]/, '-')
  // Not `1.000`, which may be a thousand.
  return /^[+-]?\d{1,9}(\.00?)?$/.test(text) ? Number(text) : undefined
}

export function readCount(value: unknown): number | null | undefined {
  if (isBlank(value)) return null
  const count = readInteger(value)
  return count !== undefined && count >= 0 ? count : undefined
}

export function readMetres(value: unknown): number | null | undefined {
  return readCount(isBlank(value) ? value : lineIn(value).replace(/(?<=\d)\s*(m|м|metres?|meters?)\.?$/i, ''))
}

export function readFormula(value: unknown): string | null | undefined {
  if (isBlank(value)) return null
  const formula = parseFormula(lineIn(value))
  return formula ? writeFormula(formula) : undefined
}

/** As in `S/3/–`. */
export function readRate(value: unknown): Weapon['rate'] | null | undefined {
  if (isBlank(value)) return null
  const [single = '', ...bursts] = lineIn(value)
    .split('/')
    .map((part) => part.trim())
  const [semi = null, full = null] = bursts.map((part) => readCount(part) ?? (isBlank(part) ? null : NaN))
  const oneShot = /^(s|1|о|o)$/i.test(single)
  if (bursts.length > 2 || Number.isNaN(semi) || Number.isNaN(full) || !(oneShot || isBlank(single)))
    return undefined
  if (!oneShot && !semi && !full) return null
  return { single: oneShot, semi: semi ?? 0, full: full ?? 0 }
}

/** In Half Actions, from `Half`, `Full` or `2 Full`. */
export function readReload(value: unknown): number | null | undefined {
  if (isBlank(value)) return null
  const text = fold(lineIn(value)).replace(/ (actions?|действи[еяй])$/, '')
  if (/^(free|свободн\S*)$/.test(text)) return 0
  if (/^(1[.,]5|1 ?½) ?full$/.test(text)) return 3
  if (/^(half|½|1\/2|полу\S*)$/.test(text)) return 1
  const [matched, count] = /^(\d{0,2})\s*(?:full|полн\S*)$/.exec(text) ?? []
  return matched ? 2 * Number(count || 1) : undefined
}

const DAMAGE_TYPE_WORDS: Record<DamageType, RegExp> = {
  energy: /^(e|energy|э|энерг.*)$/,
  explosive: /^(x|х|explosive|в|взрыв.*)$/,
  impact: /^(i|impact|у|удар.*)$/,
  rending: /^(r|rending|р|реж.*)$/,
}

export function readDamageType(value: unknown): DamageType | null | undefined {
  if (isBlank(value)) return null
  const text = keywordIn(value)
  return (['energy', 'explosive', 'impact', 'rending'] as const).find((type) =>
    DAMAGE_TYPE_WORDS[type].test(text),
  )
}
