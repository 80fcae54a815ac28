import { tableOf } from '../../lists'
import { say } from '../../locales/message'
import { numberOf } from '../abilities/amount'
import { effectsIn, granting, inForce, modifiersOf } from '../abilities/in-force'
import type { Amount } from '../abilities/schema'
import { sumOf, term } from '../fight/context'
import type { Term } from '../fight/step'
import type { Facing } from '../vehicles/schema'
import { standingTerms } from './abilities/creature/standing'
import { bodyOf } from './bodies/body'
import { activeOn, has } from './conditions/active'
import { CHARACTERISTICS, type Characteristic, type Creature, type Location } from './creature'
import type { D100, Fighter } from './game'
import { asWorn, poweredSize, poweredStrength, suitTerms } from './gear/suit'

const SHORT_NAMES = tableOf(CHARACTERISTICS, (key) => say(`short.${key}`))

/** The printed value, then whatever has changed it. */
export function characteristicTerms(fighter: Fighter, key: Characteristic): Term[] {
  const terms = restedTerms(fighter, key)
  const { fatigue } = fighter.state
  if (fatigue === 0 || fighter.situation.options.fatigue !== 'halving') return terms
  const value = sumOf(terms)
  const isHalved = bonusFor(fighter.creature, key, value) < fatigue && !has(fighter, 'tireless')
  return [...terms, ...term(say('stat.fatigue'), isHalved && -Math.floor(value / 2), 'd100.dh2-fatigue')]
}

/** The bonus before Fatigue has halved anything. */
export function restedBonus(fighter: Fighter, key: Characteristic): number {
  return bonusFor(asWorn(fighter), key, sumOf(restedTerms(fighter, key)))
}

function restedTerms(fighter: Fighter, key: Characteristic): Term[] {
  const creature = asWorn(fighter)
  const terms: Term[] = [{ label: SHORT_NAMES[key], value: creature.characteristics[key] }]
  if (creature.suit) terms.push(...suitTerms(creature, key))
  for (const { entry, self, name } of activeOn(fighter)) {
    if (!entry.characteristic) continue
    const before = sumOf(terms)
    terms.push(...term(name, entry.characteristic(key, before, self) - before, entry.rule))
  }
  // An ability never lowers a characteristic to 0, where it would kill or disable.
  for (const each of standingTerms(fighter, key)) {
    const value = Math.max(each.value, Math.min(0, 1 - sumOf(terms)))
    if (value) terms.push({ ...each, value })
  }
  const sum = sumOf(terms)
  return sum < 0 ? [...terms, ...term(say('test.floor'), -sum, 'wounds.characteristic')] : terms
}

export function characteristic(fighter: Fighter, key: Characteristic): number {
  return sumOf(characteristicTerms(fighter, key))
}

export function tens(value: number): number {
  return Math.floor(value / 10)
}

/** A printed characteristic, as the creature's armour leaves it. */
export function suited(creature: Creature, key: Characteristic): number {
  return creature.characteristics[key] + (creature.suit ? sumOf(suitTerms(creature, key)) : 0)
}

/** Unnatural multiplies or adds as the stat block says, whichever family the campaign plays. */
export function bonusFor(creature: Creature, key: Characteristic, value = suited(creature, key)): number {
  const unnatural = creature.unnatural[key]
  if (!unnatural) return tens(value)
  if ('plus' in unnatural) return Math.max(0, tens(value) + unnatural.plus)
  // What power armour adds is not multiplied.
  const powered = key === 's' ? Math.min(tens(value), tens(poweredStrength(creature))) : 0
  return (tens(value) - powered) * unnatural.times + powered
}

const UNNATURAL = { s: 'unnatural-s', t: 'unnatural-t' } as const

export function bonus(fighter: Fighter, key: Characteristic): number {
  const given = key === 's' || key === 't' ? sumOf(standingTerms(fighter, UNNATURAL[key])) : 0
  return Math.max(0, bonusFor(asWorn(fighter), key, characteristic(fighter, key)) + given)
}

/** What Unnatural adds to a bonus. One that lowers it adds nothing. */
export function unnaturalPart(fighter: Fighter, key: Characteristic): number {
  return Math.max(0, bonus(fighter, key) - tens(characteristic(fighter, key)))
}

export function toughnessBonus(fighter: Fighter): number {
  return bonus(fighter, 't')
}

/** The Toughness Bonus, as it comes off damage. */
export function toughnessTerms(victim: Fighter): Term[] {
  return [{ label: say('stat.toughness-bonus'), value: 0 - toughnessBonus(victim), rule: 'd100.bonus' }]
}

export function armourAt(target: Fighter, location: Location, facing?: Facing): number {
  return bodyOf(target).armourAt(target, location, facing)
}

type Paces = Record<'half' | 'full' | 'charge' | 'run', number>

/** Metres at each pace. */
export function paces(creature: Creature, agilityBonus = bonusFor(creature, 'ag'), share = 1): Paces {
  const step = Math.max(Math.min(1, agilityBonus), agilityBonus + creature.stride + poweredSize(creature))
  const metres = (times: number): number => Math.ceil(step * times * share)
  return { half: metres(1), full: metres(2), charge: metres(3), run: metres(6) }
}

/** `rules` are the abilities that apply as it moves, if the GM has been asked. */
export function movement(fighter: Fighter, rules = inForce<D100>('move', { self: fighter })): Paces {
  const creature = asWorn(fighter)
  const [own] = effectsIn(rules, 'speed-of')
  const base = own ? numberOf(own.effect.amount as Amount, own.active) : bonus(fighter, 'ag')
  const speed = Math.max(0, base + sumOf(standingTerms(fighter, 'speed')))
  const share = has(fighter, 'half-move') ? 0.5 : 1
  // A speed of its own, such as a Flyer's, replaces the stride too.
  const metres = paces(own ? { ...creature, stride: 0, suit: undefined } : creature, speed, share)
  const limits = activeOn(fighter).map(({ entry, self }) => entry.farthest?.(self, metres.half) ?? Infinity)
  const further = sumOf(modifiersOf(rules, 'any-move'))
  const within = (far: number): number => Math.min(Math.max(0, far + further), ...limits)
  return {
    half: within(metres.half),
    full: within(Math.max(0, metres.full + Math.ceil(share * sumOf(modifiersOf(rules, 'full-move'))))),
    charge: within(metres.charge * (granting(rules, 'double-charge') ? 2 : 1)),
    run: within(metres.run),
  }
}
