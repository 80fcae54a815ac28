import { keysOf } from '../../../lists'
import { say, type Text } from '../../../locales/message'
import { term } from '../../fight/context'
import type { Term } from '../../fight/step'
import { memo } from '../../memo'
import { LOCATIONS, SIZES, type Characteristic, type Creature } from '../creature'
import type { Fighter } from '../game'
import type { Suit } from './schema'

// What worn armour does to its wearer's own numbers. `protection/armour.ts` has what it does to a hit.

const STRENGTH = { full: 20, light: 10 }

export type Part = NonNullable<Suit['inProfile']>[number]

/** The numbers of a stat block that this suit changes, and that may hold it already. */
export function partsChangedBy({ craftsmanship, powered }: Suit): Part[] {
  const changes = { armour: craftsmanship === 'best', strength: powered, size: powered === 'full' }
  return keysOf(changes).filter((part) => changes[part])
}

export function holds(suit: Suit, part: Part): boolean {
  return suit.inProfile?.includes(part) === true
}

/** What power armour adds to the printed Strength. */
export function poweredStrength({ suit }: Creature): number {
  return suit?.powered && !holds(suit, 'strength') ? STRENGTH[suit.powered] : 0
}

/** What power armour adds to the printed size, and so to movement. */
export function poweredSize({ suit }: Creature): number {
  return Number(suit?.powered === 'full' && !holds(suit, 'size'))
}

export function sizeOf(creature: Creature): Creature['size'] {
  if (!poweredSize(creature)) return creature.size
  return SIZES.find((size) => size > creature.size) ?? creature.size
}

const unsuited = memo(({ suit = {}, ...creature }: Creature): Creature => {
  const { characteristics, size, stride } = creature
  const strength = suit.powered && holds(suit, 'strength') ? STRENGTH[suit.powered] : 0
  const isLarger = suit.powered === 'full' && holds(suit, 'size')
  return {
    ...creature,
    characteristics: { ...characteristics, s: Math.max(1, characteristics.s - strength) },
    ...(isLarger && { size: SIZES.findLast((each) => each < size) ?? size, stride: stride - 1 }),
  }
})

/** The fighter's stat block, without its suit once that has no armour left anywhere. */
export function asWorn({ creature, state: { armourLost } }: Fighter): Creature {
  if (!creature.suit || !armourLost.body) return creature
  return LOCATIONS.every((at) => (armourLost[at] ?? 0) >= creature.armour[at]) ? unsuited(creature) : creature
}

/** What the suit does to a printed characteristic. */
export function suitTerms(creature: Creature, key: Characteristic): Term[] {
  const { powered, maxAgility = Infinity } = creature.suit ?? {}
  const rule = 'd100.power-armour'
  if (key === 's' && powered) return term(say(`powered.${powered}`), poweredStrength(creature), rule)
  const excess = key === 'ag' ? Math.max(0, creature.characteristics.ag - maxAgility) : 0
  return excess > 0 ? term(say('gear.agility-limit', { n: maxAgility }), -excess, rule) : []
}

export function suitNames({ suit = {} }: Pick<Creature, 'suit'>): Text[] {
  const { powered, craftsmanship, maxAgility } = suit
  return [
    ...(powered ? [say(`powered.${powered}`)] : []),
    ...(craftsmanship ? [say(`armour-grade.${craftsmanship}`)] : []),
    ...(maxAgility ? [say('gear.agility-limit', { n: maxAgility })] : []),
  ]
}
