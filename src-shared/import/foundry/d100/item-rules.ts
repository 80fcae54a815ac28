import { isKeyOf } from '../../../lists'
import type { Rule } from '../../../rules/abilities/schema'
import { bind, isKnown } from '../../../rules/d100/abilities/names/bind'
import { characteristicCalled } from '../../../rules/d100/abilities/names/characteristic-names'
import { recogniseSkill } from '../../../rules/d100/names'
import { proseIn, type FoundryDocument } from '../foundry'
import { isInUse } from './actor-fields'

// Turns the modifiers that a Foundry item carries into an ability's own rules.

/** A modifier that the stat block's numbers do not hold, in the words of no one system. */
export interface ItemModifier {
  /** One of `STATS`, `characteristic`, `tests` (of a characteristic) or `skill`. */
  stat: string
  /** Which characteristic or skill, or `melee` or `ranged`. */
  of: string
  by: number | undefined
  if?: string[]
}

export type ModifiersOn = (item: FoundryDocument) => ItemModifier[]

const STATS = {
  test: 'attack',
  damage: 'attack',
  penetration: 'attack',
  critical: 'critical',
  initiative: 'initiative',
}

/** Undefined for one that Muster cannot play. */
export function ruleFor({ stat, of, by, if: facts = [] }: ItemModifier): Rule | undefined {
  const rule = (on: string, what: string, ...all: string[]): Rule => ({
    on,
    ...(all.length > 0 && { if: all }),
    do: [{ op: 'modify', what, by }],
  })
  if (!by) return undefined
  if (isKeyOf(STATS, stat) && STATS[stat] !== 'initiative') {
    if (of === 'melee' || of === 'ranged') return rule(STATS[stat], stat, of, ...facts)
    return ['', 'all'].includes(of) ? rule(STATS[stat], stat, ...facts) : undefined
  }
  // The facts are all of attacks.
  if (facts.length > 0) return undefined
  if (stat === 'initiative') return rule(STATS[stat], stat)
  const [key, { id }] = [characteristicCalled(of), recogniseSkill(of, 0)]
  if (stat === 'characteristic') return key && rule('always', key)
  if (stat === 'tests') return key && rule('test', 'test', `tests:${key}`)
  return stat === 'skill' && id ? rule('test', 'test', `skill:${id}`) : undefined
}

/** Whether its modifiers become rules. Those of a talent that Muster knows would count twice. */
export function takesRules(item: FoundryDocument): boolean {
  return (
    isInUse(item) && !['weapon', 'psychic-power'].includes(item.type) && !isKnown(bind({ name: item.name }))
  )
}

export function textOf({ system }: FoundryDocument): string {
  return proseIn(system.benefit) || proseIn(system.description) || proseIn(system.effect)
}

export function rulesOf(item: FoundryDocument, modifiersOn: ModifiersOn): Rule[] | undefined {
  const each = takesRules(item) ? modifiersOn(item).map(ruleFor) : []
  const [first, ...others] = each.filter((rule) => rule !== undefined)
  if (!first) return undefined
  // A second sentence is likely to say what no modifier does.
  const isWhole = !each.includes(undefined) && !/[.!?]\s+\S/.test(textOf(item))
  if (isWhole) return [first, ...others]
  return [
    first,
    ...others,
    { on: first.on === 'always' ? 'first-turn' : first.on, if: first.if, do: [{ op: 'prompt' }] },
  ]
}
