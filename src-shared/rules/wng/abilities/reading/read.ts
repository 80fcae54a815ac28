import type { WrittenAbility } from '../../../abilities/ability'
import { faultInRules } from '../../../abilities/check'
import type { Rule } from '../../../abilities/schema'
import type { Words } from '../../../abilities/vocabulary'
import type { Creature } from '../../creature'
import type { Wng } from '../../game'
import { bareName, kindOf, sayKind } from './kinds'
import { readText } from './reader'

/** As in `Howl (2)`. Only the GM's rules use it, so that one set of them serves every namesake. */
const RATING = /\(\+?(\d{1,2}(?:[dкд]\d)?)\)$/i

/** An ability's own rules come first. Otherwise its kind and text are read, as far as `words` can say them. */
export function readAbilities(creature: Creature, words: Words<Wng>): WrittenAbility[] {
  const accepts = (rules: Rule[]): boolean => faultInRules(rules, { words, ability: {} }) === undefined
  return creature.abilities.map((ability) => {
    const { text, ruin, rules, off } = ability
    const kind = kindOf(ability)
    const isPriced = kind === 'ruin' || !/spend|трат/i.test(text)
    const reading = rules ? { rules } : readText({ text, kind, ruin, isPriced, creature, accepts })
    const rating = RATING.exec(ability.name)?.[1]
    return { name: bareName(ability), kind: kind && sayKind(kind), text, off, rating, ...reading }
  })
}
