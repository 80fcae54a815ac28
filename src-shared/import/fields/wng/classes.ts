import { TIERS, type Creature } from '../../../rules/wng/creature'
import { classNamed, tidy } from './words'

function tiersIn(text: string): number[] | undefined {
  const [, from, to] = /^(\d) ?- ?(\d)$/.exec(tidy(text)) ?? []
  return from
    ? TIERS.filter((tier) => tier >= Number(from) && tier <= Number(to))
    : text.match(/\d/g)?.map(Number)
}

/**
 * Reads `ETTT`, `E T T T` or `- A MC E`, for the listed `tiers` or else from Tier 1. A single class applies to
 * them all.
 */
export function readClasses(text: string, tiers = ''): Creature['classes'] | undefined {
  const marks = tidy(text)
    .replace(/monstrous creature/gi, 'M')
    .split(/[ ,;/|]+/)
    .flatMap((word) => (classNamed(word) ? [word] : (word.match(/mc|мс|./giu) ?? [])))
  const classes = marks.map((mark) => (mark === '-' ? null : classNamed(mark)))
  const listed = tiersIn(tiers)
  if (classes.includes(undefined) || classes.length > TIERS.length) return undefined
  if (!classes.some(Boolean)) return undefined
  if (classes.length === 1)
    return TIERS.map((tier) => ((listed ?? TIERS).some((each) => each === tier) && classes[0]) || null)
  if (listed && listed.length !== classes.length) return undefined
  return TIERS.map((tier) => classes[listed?.indexOf(tier) ?? tier - 1] ?? null)
}
