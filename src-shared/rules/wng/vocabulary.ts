import { keysOf, tableOf } from '../../lists'
import { indexOf, recogniseIn } from '../vocabulary'
import { TRAITS } from './attack/traits'
import { CONDITIONS } from './conditions'
import type { Trait } from './creature'

const TRAIT_INDEX = indexOf('wng.trait', TRAITS)

const inflictable = keysOf(CONDITIONS).filter((id) => CONDITIONS[id].pickable)
const CONDITION_INDEX = indexOf(
  'wng.condition',
  tableOf(inflictable, () => ({ rated: true })),
)

/** Reads `Rapid Fire (2)`, `Brutal` or `Inflict (Poisoned 4)`, in either language. */
export function recogniseTrait(written: string): Trait {
  const name = written.trim()
  const [, base = '', inner = ''] = /^([^(]+?)\s*\((.+)\)$/.exec(name) ?? []
  const inflicted = recogniseIn(TRAIT_INDEX, base).id === 'inflict' && recogniseIn(CONDITION_INDEX, inner)
  if (!inflicted) return recogniseIn(TRAIT_INDEX, name)
  const { id: condition, rating } = inflicted
  return condition ? { id: 'inflict', name: base, condition, ...(rating && { rating }) } : { name }
}
