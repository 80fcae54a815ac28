import { TIERS, type Creature } from '../../../rules/wng/creature'
import { classNamed, tidy } from './words'

/** Reads `ETTT`, `E T T T` or `- A MC E`, for the Tiers listed or else from Tier 1. One class alone holds for all. */
export function readClasses(text: string, tiers = ''): Creature['classes'] | undefined {
  const marks = tidy(text)
    .replace(/monstrous creature/gi, 'M')
    .split(/[ ,;/|]+/)
    .flatMap((word) => (classNamed(word) ? [word] : (word.match(/mc|мс|./giu) ?? [])))
  const classes = marks.map((mark) => (mark === '-' ? null : classNamed(mark)))
  const listed = tiers.match(/\d/g)?.map(Number)
  if (classes.includes(undefined) || classes.length > TIERS.length) return undefined
  if (!classes.some(Boolean) || (listed && listed.length !== classes.length)) return undefined
  const only = classes.length === 1 && !listed
  return TIERS.map((tier) => classes[only ? 0 : (listed?.indexOf(tier) ?? tier - 1)] ?? null)
}
