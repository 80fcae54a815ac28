import { say, type Text } from '@shared/locales/message'
import type { Ability } from '@shared/rules/abilities/ability'
import { compiledFor } from '@shared/rules/abilities/compile'
import { sayAbility, sayCost } from '@shared/rules/abilities/describe'
import { RULE_SETS, type Creature, type GameOptions } from '@shared/rules/games'

/** A played ability's own text is printed only if it is no longer than this. Otherwise Muster's wording is. */
const LETTERS_IN_A_LINE = 200

export interface AbilityOnPaper {
  ability: Ability
  /** With its kind, and with its cost where the text may not give it. */
  name: Text
  /** Empty if it does nothing in a fight, or nothing is known of it. */
  text: Text
}

export function abilityLines(creature: Creature, options: GameOptions): AbilityOnPaper[] {
  const words = RULE_SETS[creature.system].vocabulary
  const { abilities } = compiledFor(creature, options, words)
  return abilities
    .filter(({ off }) => !off)
    .map((ability) => {
      const { name, kind, status, rules, text = '' } = ability
      const isWorded = rules.length > 0 && (!text || (status === 'played' && text.length > LETTERS_IN_A_LINE))
      const cost = isWorded ? undefined : rules.map((rule) => sayCost(rule, words)).find(Boolean)
      const about = [kind ?? [], cost ?? []].flat()
      const own = status === 'inert' || status === 'profile' ? '' : text
      return {
        ability,
        name: about.length > 0 ? say('ability.choice', { name, cost: about }) : name,
        text: isWorded ? sayAbility(ability, words) : own,
      }
    })
}
