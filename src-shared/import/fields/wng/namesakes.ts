import { best, groupBy } from '../../../lists'
import type { Creature } from '../../../rules/games'
import { bareName } from '../../../rules/wng/abilities/reading/kinds'
import type { StoredAbility } from '../../../rules/wng/creature'
import { slug } from '../../../text'

const nameOf = (ability: StoredAbility): string => slug(bareName(ability))

/** A book prints a common ability once, and elsewhere only names it. Each such name gets its commonest text. */
export function withBorrowedTexts(creatures: Creature[]): Creature[] {
  const worded = creatures.flatMap((each) =>
    each.system === 'wng' ? each.abilities.filter(({ text }) => text) : [],
  )
  const lenders = new Map(
    groupBy(worded, nameOf).map((namesakes) => {
      const wordings = groupBy(namesakes, ({ text }) => text)
      return [nameOf(namesakes[0]), best(wordings, ({ length }) => length)?.[0]]
    }),
  )
  const filled = (ability: StoredAbility): StoredAbility => {
    const lender = ability.text || ability.rules ? undefined : lenders.get(nameOf(ability))
    if (!lender) return ability
    const kind = ability.kind ?? lender.kind
    return { ...ability, text: lender.text, ruin: ability.ruin ?? lender.ruin, ...(kind && { kind }) }
  }
  return creatures.map((each) =>
    each.system === 'wng' ? { ...each, abilities: each.abilities.map(filled) } : each,
  )
}
