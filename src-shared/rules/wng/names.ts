import { isKeyOf, keysOf, tableOf } from '../../lists'
import { parseFormula, writeFormula } from '../dice/formula'
import { indexOf, recogniseIn } from '../names'
import { TRAITS } from './catalogue/weapon-traits'
import { CONDITIONS } from './catalogue/conditions'
import type { Trait } from './creature'

const TRAIT_INDEX = indexOf('wng.trait', TRAITS)

export const TRAIT_IDS = keysOf(TRAITS)

/** The conditions that a weapon or an ability can cause. */
export const INFLICTABLE = keysOf(CONDITIONS).filter((id) => CONDITIONS[id].pickable)
const CONDITION_INDEX = indexOf(
  'wng.condition',
  tableOf(INFLICTABLE, (id) => ({ rated: true, aliases: CONDITIONS[id].aliases })),
)

/** Reads `Rapid Fire (2)`, `Mortal (1d3)`, `Brutal` or `Inflict (Poisoned 4)`, in either language. */
export function recogniseTrait(written: string): Trait {
  const name = written.trim()
  const [, base = '', inner = ''] = /^([^(]+?)\s*\((.+)\)$/.exec(name) ?? []
  const { id } = recogniseIn(TRAIT_INDEX, base)
  const dice = isKeyOf(TRAITS, id) && TRAITS[id].rolled && parseFormula(inner)
  if (dice && dice.count > 0) return { id, name: base, dice: writeFormula(dice) }

  const inflicted = id === 'inflict' && recogniseIn(CONDITION_INDEX, inner)
  if (!inflicted) return recogniseIn(TRAIT_INDEX, name)
  const { id: condition, rating } = inflicted
  return condition ? { id: 'inflict', name: base, condition, ...(rating && { rating }) } : { name }
}
