import { lineIn } from '../../../files/json'
import { tableOf, total } from '../../../lists'
import { say } from '../../../locales/message'
import { bonusFor } from '../../../rules/d100/characteristics'
import {
  CHARACTERISTICS,
  LOCATIONS,
  type Characteristic,
  type Creature,
  type Feature,
} from '../../../rules/d100/creature'
import { recognise } from '../../../rules/d100/names'
import { NO_NOTE, type Note } from '../../candidate'
import { readInteger } from '../../fields/values'
import { proseIn, type Actor, type FoundryDocument } from '../foundry'
import { distinctItems } from './actor-fields'
import {
  armourNamed,
  readBoost,
  sizeCalled,
  sizeNumbered,
  sizeWritten,
  unnaturalNamed,
} from '../../fields/d100/trait-names'
import { usualStride } from '../../fields/d100/bonuses'
import { withDaemonic } from '../../fields/d100/features'

// Reads an actor's talents and traits, mostly from their names.

/**
 * The names to try for an item: each half of a bilingual `A / B`, with and without the rating or speciality from
 * its fields.
 */
export function namesOf({ name, system }: FoundryDocument): string[] {
  const rating = readInteger(system.rating ?? system.level) ?? 0
  const detail =
    /\([^()]*\)$/.exec(name)?.[0] ??
    (rating > 0 ? `(${rating})` : lineIn(system.specialization) && `(${lineIn(system.specialization)})`)
  // A slash within brackets belongs to the rating.
  const halves = name.split(/ ?\/ ?(?=\p{L})(?![^()]{0,80}\))/u)
  return halves.flatMap((half) => (detail && !/[(\d]/.test(half) ? [`${half} ${detail}`, half] : [half]))
}

/** The first result that `read` gives for any of the item's names. */
export function readFromName<Value>(
  item: FoundryDocument,
  read: (name: string) => Value | undefined,
): Value | undefined {
  return namesOf(item)
    .map(read)
    .find((value) => value !== undefined)
}

/** `stated`, from the system's own fields, with its gaps filled from the names of Unnatural traits. Flags conflicts. */
export function unnaturalOf(actor: Actor, stated: Creature['unnatural'], note: Note): Creature['unnatural'] {
  const unnatural = { ...stated }
  for (const trait of distinctItems(actor, 'trait')) {
    const { keys, value = '' } = readFromName(trait, unnaturalNamed) ?? {}
    const boost = readBoost(value)
    if (keys?.length === 0) note(say('import.kept-as-text', { what: trait.name }))
    for (const key of keys ?? []) {
      const own = unnatural[key]
      if (!own && boost) unnatural[key] = boost
      else if (!own) note(say('import.kept-as-text', { what: trait.name }))
      else if (boost && 'plus' in own && ('times' in boost || own.plus < boost.plus))
        note(say('import.name-differs', { source: trait.name, value: `+${own.plus}` }))
    }
  }
  return unnatural
}

/** Additive Unnatural: for each characteristic, the sum of the amounts that are added to its bonus. */
export function additiveUnnatural(amountsFor: (key: Characteristic) => number[]): Creature['unnatural'] {
  const sums = CHARACTERISTICS.map((key) => [key, { plus: total(amountsFor(key)) }] as const)
  return Object.fromEntries(sums.filter(([, { plus }]) => plus !== 0))
}

/**
 * Adds Natural Armour and Machine, which the system ignores. If every location has that much already, the GM may
 * have counted them, so they are only flagged.
 */
export function withNaturalArmour(
  armour: Creature['armour'],
  traits: FoundryDocument[],
  note: Note,
): Creature['armour'] {
  const natural = traits.flatMap((trait) => {
    const points = readFromName(trait, armourNamed)
    return points ? [{ source: trait.name, points }] : []
  })
  const sum = total(natural.map(({ points }) => points))
  if (LOCATIONS.some((at) => armour[at] < sum)) return tableOf(LOCATIONS, (at) => armour[at] + sum)
  for (const { source, points } of natural) note(say('import.armour-held', { source, points }))
  return armour
}

export function sizeNamed(trait: string): Creature['size'] | undefined {
  return sizeCalled(sizeWritten(trait) ?? '')
}

export function sizeNamedOrNumbered(trait: string): Creature['size'] | undefined {
  return sizeNamed(trait) ?? sizeNumbered(sizeWritten(trait))
}

export function readSize(actor: Actor, note: Note, read = sizeNamed): Creature['size'] | undefined {
  const [trait, ...others] = distinctItems(actor, 'trait').filter(({ name }) =>
    /^(size|размер)(?!\p{L})/iu.test(name),
  )
  if (!trait) return undefined
  const size = readFromName(trait, read)
  for (const { name } of size === undefined ? [trait, ...others] : others)
    note(say('import.kept-as-text', { what: name }))
  return size
}

/** Adds the actor's talents and traits, and derives movement from them, for systems that store no movement. */
export function withFeatures(actor: Actor, plain: Creature, note: Note): Creature {
  const creature = {
    ...plain,
    talents: readFeatures(actor, 'talent', plain, note),
    traits: readFeatures(actor, 'trait', plain, note),
  }
  const speed = ratingOf(actor, /^(?:fl[iy]er|hover(?:er)?) ?\(?(\d{1,2})\)?$/i)
  return { ...creature, stride: speed ? speed - bonusFor(creature, 'ag') : usualStride(creature) }
}

/** The number that `pattern` captures in the first trait or talent whose name matches, or 0. */
export function ratingOf(actor: Actor, pattern: RegExp): number {
  const features = [...distinctItems(actor, 'trait'), ...distinctItems(actor, 'talent')]
  return Number(
    features.map((item) => readFromName(item, (name) => pattern.exec(name)?.[1])).find(Boolean) ?? 0,
  )
}

export function readFeatures(
  actor: Actor,
  type: 'trait' | 'talent',
  creature: Creature,
  note: Note,
): Feature[] {
  return distinctItems(actor, type).map((item) => {
    const { name, system } = item
    const feature = readFromName(item, (each) => readKnown(each, creature)) ?? { name: fullName(item) }
    // The engine knows the trait but cannot read its bracket, as in `Fear (a lot)`.
    if (!feature.id && recognise('trait', name.split('(')[0] ?? '').id)
      note(say('import.kept-as-text', { what: name }))
    const text = proseIn(system.benefit) || proseIn(system.description)
    return { ...feature, ...(text && { text }) }
  })
}

function readKnown(name: string, creature: Creature): Feature | undefined {
  // With both specialities, it is the same as the talent with none.
  const feature = withDaemonic(
    recognise('trait', name.replace(/ \(melee, ranged\)$/i, '')),
    creature,
    NO_NOTE,
  )
  return feature.id || feature.hordeOnly ? feature : undefined
}

function fullName(item: FoundryDocument): string {
  return item.name.includes('/') ? item.name : (namesOf(item)[0] ?? item.name)
}
