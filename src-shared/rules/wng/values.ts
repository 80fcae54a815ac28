import { best, groupBy, isKeyOf, keysOf } from '../../lists'
import { say, type Text } from '../../locales/message'
import { sumOf, term } from '../fight/context'
import type { Term } from '../fight/step'
import { bonusTo, passiveRules } from './abilities/queries'
import { conditionOn } from './afflict'
import { isGroup } from './bodies/body'
import {
  hasKeyword,
  SKILLS,
  UNARMED,
  type Attribute,
  type Creature,
  type Derived,
  type Skill,
  type Weapon,
} from './creature'
import type { Fighter, WngSituation } from './game'

export type Tested = Attribute | Skill

export const half = (value: number): number => Math.ceil(value / 2)

export function tierOf({ options }: Pick<WngSituation, 'options'>): number {
  return Number(options.tier)
}

/** A skill's dice pool, ignoring conditions. */
export function printedPool({ attributes, skills, defaultPool }: Creature, skill: Skill): number {
  const rating = skills[skill]
  return rating === undefined && defaultPool !== null
    ? defaultPool
    : attributes[SKILLS[skill]] + (rating ?? 0)
}

/**
 * The skill pools to list on a stat block. If every skill is rated, as in Foundry, the commonest pool is
 * shown once as `usual`.
 */
export function listedPools(creature: Creature): { usual: number | null; others: [Skill, number][] } {
  const pools = keysOf(creature.skills).map((skill): [Skill, number] => [skill, printedPool(creature, skill)])
  if (pools.length < keysOf(SKILLS).length) return { usual: creature.defaultPool, others: pools }
  const alike = groupBy(pools, ([, pool]) => pool)
  const usual = best(alike, (group) => group.length)?.[0][1] ?? null
  return { usual, others: pools.filter(([, pool]) => pool !== usual) }
}

export const FORMULAS: Record<Derived, (creature: Creature, tier: number) => number> = {
  defence: ({ attributes }) => attributes.initiative - 1,
  resilience: ({ attributes, armour }) => attributes.toughness + 1 + armour,
  wounds: ({ attributes }, tier) => 2 * tier + attributes.toughness,
  shock: ({ attributes }, tier) => attributes.willpower + tier,
  determination: ({ attributes }) => attributes.toughness,
  resolve: ({ attributes }) => attributes.willpower - 1,
  passiveAwareness: (creature) => half(printedPool(creature, 'awareness')),
}

/** A derived value: from its formula, unless it is printed or the GM has set it. */
export function derivedFor<Key extends Derived>(
  creature: Creature,
  key: Key,
  tier: number,
): Creature[Key] | number {
  return creature.derived.includes(key) ? Math.max(0, FORMULAS[key](creature, tier)) : creature[key]
}

export function valueOf<Key extends Derived>(
  { creature, situation }: Fighter,
  key: Key,
): Creature[Key] | number {
  return derivedFor(creature, key, tierOf(situation))
}

export function sayTested(tested: Tested): Text {
  return isKeyOf(SKILLS, tested) ? say(`wng.skill.${tested}`) : say(`wng.attribute.${tested}`)
}

/** An ability may have given a copy of it a trait. */
export function isUnarmed({ id, name }: Weapon): boolean {
  return id === UNARMED.id && name === UNARMED.name
}

export function weaponName(weapon: Weapon): Text {
  return isUnarmed(weapon) ? say('wng.unarmed') : weapon.name
}

function bonusesTo(attribute: Attribute, fighter: Fighter): Term[] {
  if (attribute === 'agility') return bonusTo('agility', passiveRules(fighter))
  if (attribute !== 'strength') return []
  return [
    ...term(say('wng.condition.frenzied'), conditionOn(fighter, 'frenzied') && 1, 'wng.conditions'),
    ...bonusTo('strength', passiveRules(fighter)),
  ]
}

export function strengthOf(fighter: Fighter): number {
  return Math.max(0, sumOf(poolTerms(fighter, 'strength')))
}

/** An import keeps a threat's printed Conviction in its notes. */
const NOTED_CONVICTION = /^(?:Conviction|Убежд[её]нность): (\d{1,2})\b/m

export function convictionOf({ conviction, notes, attributes }: Creature): number {
  return conviction ?? Number(NOTED_CONVICTION.exec(notes)?.[1] ?? attributes.willpower)
}

export function resolveTerms(fighter: Fighter): Term[] {
  const own = { label: say('wng.derived.resolve'), value: valueOf(fighter, 'resolve') }
  return [own, ...bonusTo('resolve', passiveRules(fighter))]
}

export function poolTerms(fighter: Fighter, tested: Tested): Term[] {
  const { creature } = fighter
  const attribute = isKeyOf(SKILLS, tested) ? SKILLS[tested] : tested
  const own = { label: sayTested(attribute), value: creature.attributes[attribute] }
  if (!isKeyOf(SKILLS, tested)) return [own, ...bonusesTo(attribute, fighter)]

  const pool = printedPool(creature, tested)
  // A threat's pools are printed whole.
  const parts = fighter.player
    ? [own, ...term(sayTested(tested), pool - own.value, 'wng.test')]
    : [{ label: sayTested(tested), value: pool }]
  const scars = tested === 'intimidation' && conditionOn(fighter, 'memorable')
  return [
    ...parts,
    ...bonusesTo(attribute, fighter),
    ...term(say('wng.condition.memorable'), scars && 1, 'wng.injuries'),
  ]
}

type ThreatClass = NonNullable<Creature['classes'][number]>

/** The threat class at a Tier. If none is printed, the nearest lower Tier's holds, else the first printed. */
export function classAt({ classes }: Creature, tier: number): ThreatClass {
  return classes.slice(0, tier).findLast(Boolean) ?? classes.find(Boolean) ?? 'troop'
}

export function classOf({ player, creature, situation }: Fighter): ThreatClass | 'agent' {
  return player ? 'agent' : classAt(creature, tierOf(situation))
}

export function isTroop(fighter: Fighter): boolean {
  return isGroup(fighter) || classOf(fighter) === 'troop'
}

export function isExhausted(fighter: Fighter): boolean {
  return fighter.state.shock > (valueOf(fighter, 'shock') ?? Infinity)
}

export function isPsyker({ creature }: Pick<Fighter, 'creature'>): boolean {
  return (
    hasKeyword(creature, 'psyker') ||
    (creature.skills.psychic ?? 0) > 0 ||
    creature.weapons.some(({ kind }) => kind === 'power')
  )
}
