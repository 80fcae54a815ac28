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

/** The end of a text whose choices are listed as the abilities after it. */
const OFFER = /(?:one of the following|од(?:ин|н[оу]) из следующих)[^.:]*[.:]?$| (?:or|или) [^.]*:$/i

/** The choices run on until an ability that has a kind. */
function isOption({ abilities }: Creature, nth: number): boolean {
  const first = abilities.findLastIndex((each, at) => at <= nth && kindOf(each) !== undefined)
  return abilities.slice(Math.max(0, first), nth).some(({ text }) => OFFER.test(text.slice(-200)))
}

/** An ability's own rules come first. Otherwise its kind and text are read, as far as `words` can say them. */
export function readAbilities(creature: Creature, words: Words<Wng>): WrittenAbility[] {
  const accepts = (rules: Rule[]): boolean => faultInRules(rules, { words, ability: {} }) === undefined
  return creature.abilities.map((ability, nth) => {
    const { text, ruin, rules, off } = ability
    const kind = kindOf(ability)
    const isPriced = kind === 'ruin' || !/spend|трат/i.test(text)
    const reading = rules
      ? { rules }
      : readText({ text, kind, ruin, isPriced, isOption: isOption(creature, nth), creature, accepts })
    const rating = RATING.exec(ability.name)?.[1]
    return { name: bareName(ability), kind: kind && sayKind(kind), text, off, rating, ...reading }
  })
}
