import { say } from '../../locales/message'
import { sumOf, term } from '../fight/context'
import type { Term } from '../fight/step'
import { activeOn, has } from './conditions/active'
import type { Characteristic, Creature, Location } from './creature'
import type { Fighter } from './game'

/** The printed value, then whatever has changed it. */
export function characteristicTerms(fighter: Fighter, key: Characteristic): Term[] {
  const terms: Term[] = [{ label: say(`short.${key}`), value: fighter.creature.characteristics[key] }]
  for (const { entry, self, name } of activeOn(fighter)) {
    if (!entry.characteristic) continue
    const before = sumOf(terms)
    terms.push(...term(name, entry.characteristic(key, before, self) - before, entry.rule))
  }
  return terms
}

export function characteristic(fighter: Fighter, key: Characteristic): number {
  return sumOf(characteristicTerms(fighter, key))
}

export function tens(value: number): number {
  return Math.floor(value / 10)
}

/** A creature keeps the form of Unnatural that it was written with, in either family. */
export function bonusFor(
  creature: Creature,
  key: Characteristic,
  value = creature.characteristics[key],
): number {
  const unnatural = creature.unnatural[key]
  if (!unnatural) return tens(value)
  return 'times' in unnatural ? tens(value) * unnatural.times : tens(value) + unnatural.plus
}

export function bonus(fighter: Fighter, key: Characteristic): number {
  return bonusFor(fighter.creature, key, characteristic(fighter, key))
}

/** What Unnatural adds to a bonus. */
export function unnaturalPart(fighter: Fighter, key: Characteristic): number {
  return bonus(fighter, key) - tens(characteristic(fighter, key))
}

export function toughnessBonus(fighter: Fighter): number {
  return bonus(fighter, 't')
}

export function armourAt({ creature, state }: Fighter, location: Location): number {
  return state.horde?.armour ?? Math.max(0, creature.armour[location] - (state.armourLost[location] ?? 0))
}

const PACES = { half: 1, full: 2, charge: 3, run: 6 } as const

/** Metres at each pace. */
export function movement(fighter: Fighter): Record<keyof typeof PACES, number> {
  const agility = bonus(fighter, 'ag')
  const step = Math.max(Math.min(1, agility), agility + fighter.creature.stride)
  const metres = (pace: number): number => Math.ceil((step * pace) / (has(fighter, 'half-move') ? 2 : 1))
  return {
    half: metres(PACES.half),
    full: metres(PACES.full),
    charge: metres(PACES.charge),
    run: metres(PACES.run),
  }
}
