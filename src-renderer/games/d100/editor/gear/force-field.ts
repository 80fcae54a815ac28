import { LIBRARY } from '@shared/rules/d100/abilities/library'
import { bind } from '@shared/rules/d100/abilities/names/bind'
import { figuresOf, isField, OVERLOADS } from '@shared/rules/d100/abilities/names/field-text'
import type { Creature, Feature } from '@shared/rules/d100/creature'
import type { AbilityKey } from '@shared/rules/fight/step'

export interface ListedField {
  trait: Feature
  key: AbilityKey
  rating: number
  overload: number
}

/** A field of no listed kind starts from the refractor's. */
export function usualRating(key: AbilityKey): number {
  return Number(LIBRARY[key].rating || LIBRARY['trait.refractor-field'].rating)
}

/** The first of its traits that is a listed force field. */
export function forceFieldOf({ traits }: Creature): ListedField | undefined {
  for (const trait of traits) {
    const binding = bind(trait)
    if (!isField(binding.key)) continue
    const { rating = usualRating(binding.key), overload = OVERLOADS.common } = figuresOf(binding)
    return { trait, key: binding.key, rating, overload }
  }
  return undefined
}
