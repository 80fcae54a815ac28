import { isKeyOf, keysOf } from '../../../../lists'
import { en } from '../../../../locales/en'
import { say, type IdsOf, type Text } from '../../../../locales/message'
import { fold } from '../../../../text'
import type { StoredAbility } from '../../creature'

export type AbilityKind = IdsOf<'wng-ability-kind'>

/** The headings under which a stat block lists its abilities. */
export const ABILITY_KINDS: Record<AbilityKind, string[]> = {
  battlecry: ['battlecry', 'battle cry', 'боевой клич'],
  action: ['action', 'действие'],
  ruin: ['ruin', 'ruin action', 'погибель', 'действие погибели'],
  wrath: ['wrath', 'гнев'],
  complication: ['complication', 'осложнение'],
  reaction: ['reaction', 'реакция'],
  determination: ['determination', 'решимость'],
  annihilation: ['annihilation', 'уничтожение'],
  mob: ['mob', 'толпа'],
  faith: ['faith talent', 'талант веры'],
}

export function kindNamed(heading: string): AbilityKind | undefined {
  const folded = fold(heading).trim()
  return keysOf(ABILITY_KINDS).find((kind) => ABILITY_KINDS[kind].includes(folded))
}

function headingOf(name: string): string {
  return name.split(':', 1)[0] ?? ''
}

/** Format 1 stored no kind. It had only a prefix to the name, and a cost in Ruin. */
export function abilityKindOf({ kind, name, ruin }: StoredAbility): string | undefined {
  return kind || (kindNamed(headingOf(name)) ?? (ruin === null ? undefined : 'ruin'))
}

/** A kind that Muster does not know is shown as it is stored. */
export function sayKind(kind: string): Text {
  return isKeyOf(ABILITY_KINDS, kind) ? say(`wng-ability-kind.${kind}`) : kind
}

/** The name without a prefix that only repeats the kind. */
export function bareName({ kind, name }: StoredAbility): string {
  const heading = headingOf(name)
  const isPrefix = kindNamed(heading) !== undefined || fold(heading) === fold(kind ?? '')
  return (isPrefix && name.slice(heading.length + 1).trim()) || name
}

/** A stat block may give an ability no name but its kind, as it does Determination. That word is Muster's. */
export function sayName(ability: StoredAbility): Text {
  const name = bareName(ability)
  const kind = kindNamed(name)
  return kind && name === en[`wng-ability-kind.${kind}`] ? sayKind(kind) : name
}

/** The kind to show beside the name, unless it is the name. */
export function sayKindBeside(ability: StoredAbility): Text | undefined {
  const kind = abilityKindOf(ability)
  return kind && kind !== kindNamed(bareName(ability)) ? sayKind(kind) : undefined
}
