import type { Pack } from '../bestiary/pack'
import type { Creature } from '../rules/games'
import { carriedByD100 } from './d100/carried'
import type { Item } from './item'
import { carriedByWng } from './wng/carried'

/** An item of the armoury: one of a pack's own, or one that its creatures carry. */
export type StockItem = Item & {
  /** The first creature that carries it. */
  carrier?: string
  /** How many more do. */
  otherCarriers?: number
  /** It was found by a name that the lists also give to another profile. */
  isDisputed?: boolean
}

/** An import's notes on a weapon that adds Strength, and may have it in its damage as well. */
const HOLDS_STRENGTH = ['import.strength-twice', 'import.strength-multiplied']

/** The same for two items that would do the same to their owner. */
export function likenessOf(item: Item): string {
  const start = `${item.system}/${item.kind}/${item.name.toLowerCase()}`
  if (item.kind === 'talent') return start + JSON.stringify({ ...item.talent, name: '' })
  if (item.kind !== 'armour')
    return (
      start + JSON.stringify([{ ...item.weapon, id: '', name: '' }, item.rangePerStrength, item.warning?.key])
    )
  const rest = item.system === 'd100' ? [item.primitiveArmour, item.suit] : [item.invulnerable, item.traits]
  return start + JSON.stringify([item.armour, rest])
}

/** Leaves out each carried item that is like an earlier item, and counts its carriers there. */
export function withoutLikes<Stocked extends StockItem>(items: Iterable<Stocked>): Stocked[] {
  const [kept, places] = [[] as Stocked[], new Map<string, number>()]
  for (const item of items) {
    const likeness = likenessOf(item)
    const at = places.get(likeness) ?? kept.length
    const first = kept[at]
    places.set(likeness, at)
    if (!first || !item.carrier) kept.push(item)
    else if (first.carrier)
      kept[at] = { ...first, otherCarriers: (first.otherCarriers ?? 0) + 1 + (item.otherCarriers ?? 0) }
  }
  return kept
}

/** A pack's own items, then what its creatures carry. */
export function armouryOf({ items = [], creatures, problems }: Pack): StockItem[] {
  const doubts = new Set<string>()
  for (const { creature, reason } of problems)
    if (HOLDS_STRENGTH.includes(reason.key)) doubts.add(JSON.stringify([creature, reason.params?.weapon]))

  function* carried(): Generator<StockItem> {
    for (const creature of creatures) {
      const isInDoubt = (weapon: string): boolean => doubts.has(JSON.stringify([creature.id, weapon]))
      for (const item of carriedBy(creature, isInDoubt)) yield { ...item, carrier: creature.name }
    }
  }
  return [...items, ...withoutLikes(carried())]
}

function carriedBy(creature: Creature, isInDoubt: (weapon: string) => boolean): Item[] {
  return creature.system === 'd100' ? carriedByD100(creature, isInDoubt) : carriedByWng(creature)
}
