import { slug } from '../../../../text'
import type { WrittenAbility } from '../../../abilities/ability'
import { faultInRules } from '../../../abilities/check'
import type { Rule } from '../../../abilities/schema'
import type { Words } from '../../../abilities/vocabulary'
import { memo } from '../../../memo'
import type { Creature } from '../../creature'
import type { Wng } from '../../game'
import { faithRules } from '../../soul/faith'
import { Readings } from './cache'
import { bareName, abilityKindOf, sayKindBeside, sayName } from './kinds'
import { readAbilityText } from './reader'

/** As in `Howl (2)`. Only the GM's rules use it, so that one set of them serves every namesake. */
const RATING = /\(\+?(\d{1,2}(?:[dкд]\d)?)\)$/i

/** The end of a text whose choices are listed as the abilities after it. */
const OFFER = /(?:one of the following|од(?:ин|н[оу]) из следующих)[^.:]*[.:]?$| (?:or|или) [^.]*:$/i

/** The choices run on until an ability that has a kind. */
function isOption({ abilities }: Creature, nth: number): boolean {
  const first = abilities.findLastIndex((each, at) => at <= nth && abilityKindOf(each) !== undefined)
  return abilities.slice(Math.max(0, first), nth).some(({ text }) => OFFER.test(text.slice(-200)))
}

/** A power that an ability spells out, from its DN on, shows that text itself. */
function withoutPowers(text: string, { weapons }: Creature): string {
  return weapons
    .filter(({ power, notes }) => power && /^(?:DN|Сложность) /.test(notes))
    .reduce((rest, { notes }) => rest.replace(notes, '…'), text)
}

const readingsIn = memo<Words<Wng>, Readings<ReturnType<typeof readAbilityText>>>(() => new Readings())

/** An ability's own rules come first. Otherwise its kind and text are read, as far as `words` can say them. */
export function readAbilities(creature: Creature, words: Words<Wng>): WrittenAbility[] {
  const accepts = (rules: Rule[]): boolean => faultInRules(rules, { words, ability: {} }) === undefined
  return creature.abilities.map((ability, nth) => {
    const { text, ruin, off } = ability
    const rules = ability.rules ?? faithRules(ability)
    const kind = abilityKindOf(ability)
    const isPriced = kind === 'ruin' || !/spend|трат/i.test(text)
    const written = { text, kind, ruin, isPriced, isOption: isOption(creature, nth) }
    const reading = rules
      ? { rules }
      : readingsIn(words).of(JSON.stringify(written), creature, (ask) =>
          readAbilityText({ ...written, ask, accepts }),
        )
    const rating = RATING.exec(ability.name)?.[1]
    const id = slug(bareName(ability)) || undefined
    return {
      id,
      name: sayName(ability),
      kind: sayKindBeside(ability),
      text: withoutPowers(text, creature),
      off,
      rating,
      ...reading,
    }
  })
}
