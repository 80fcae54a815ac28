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
import { recognise } from '../../../rules/d100/vocabulary'
import { NO_NOTE, type Note } from '../candidate'
import { readInteger } from '../fields/values'
import { proseIn, type Actor, type FoundryDocument } from '../foundry'
import { distinctItems } from './actor-fields'
import {
  armourNamed,
  readBoost,
  sizeCalled,
  sizeNumbered,
  sizeWritten,
  unnaturalNamed,
} from '../fields/d100/trait-names'
import { usualStride } from '../fields/d100/bonuses'
import { withDaemonic } from '../fields/d100/features'

// What an actor's talents and traits say of themselves.

/** Each half of a name in two languages, with the rating or speciality that the item keeps apart from it. */
export function namesOf({ name, system }: FoundryDocument): string[] {
  const rating = readInteger(system.rating ?? system.level) ?? 0
  const detail =
    /\([^()]*\)$/.exec(name)?.[0] ??
    (rating > 0 ? `(${rating})` : lineIn(system.specialization) && `(${lineIn(system.specialization)})`)
  // A slash within brackets belongs to the rating.
  const halves = name.split(/ ?\/ ?(?=\p{L})(?![^()]{0,80}\))/u)
  return halves.flatMap((half) => (detail && !/[(\d]/.test(half) ? [`${half} ${detail}`, half] : [half]))
}

/** The first thing that any of its names says. */
export function named<Value>(
  item: FoundryDocument,
  read: (name: string) => Value | undefined,
): Value | undefined {
  return namesOf(item)
    .map(read)
    .find((value) => value !== undefined)
}

/** Unnatural as the traits name it, where the system's own fields have `stated` none. */
export function unnaturalOf(actor: Actor, stated: Creature['unnatural'], note: Note): Creature['unnatural'] {
  const unnatural = { ...stated }
  for (const trait of distinctItems(actor, 'trait')) {
    const { keys, value = '' } = named(trait, unnaturalNamed) ?? {}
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

/** From what is added to each bonus. */
export function additive(amountsFor: (key: Characteristic) => number[]): Creature['unnatural'] {
  const sums = CHARACTERISTICS.map((key) => [key, { plus: total(amountsFor(key)) }] as const)
  return Object.fromEntries(sums.filter(([, { plus }]) => plus !== 0))
}

/** Natural Armour or Machine, to which the system gives no effect. A GM may have counted it by hand. */
export function withNaturalArmour(
  armour: Creature['armour'],
  traits: FoundryDocument[],
  note: Note,
): Creature['armour'] {
  const natural = traits.flatMap((trait) => {
    const points = named(trait, armourNamed)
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
  const size = named(trait, read)
  for (const { name } of size === undefined ? [trait, ...others] : others)
    note(say('import.kept-as-text', { what: name }))
  return size
}

/** Its talents and traits, and the movement that follows from them where a system stores none. */
export function withFeatures(actor: Actor, plain: Creature, note: Note): Creature {
  const creature = {
    ...plain,
    talents: readFeatures(actor, 'talent', plain, note),
    traits: readFeatures(actor, 'trait', plain, note),
  }
  const speed = ratingOf(actor, /^(?:fl[iy]er|hover(?:er)?) ?\(?(\d{1,2})\)?$/i)
  return { ...creature, stride: speed ? speed - bonusFor(creature, 'ag') : usualStride(creature) }
}

/** The number in the first talent or trait whose name fits, or 0. */
export function ratingOf(actor: Actor, pattern: RegExp): number {
  const features = [...distinctItems(actor, 'trait'), ...distinctItems(actor, 'talent')]
  return Number(features.map((item) => named(item, (name) => pattern.exec(name)?.[1])).find(Boolean) ?? 0)
}

export function readFeatures(
  actor: Actor,
  type: 'trait' | 'talent',
  creature: Creature,
  note: Note,
): Feature[] {
  return distinctItems(actor, type).map((item) => {
    const { name, system } = item
    const feature = named(item, (each) => readKnown(each, creature)) ?? { name: fullName(item) }
    // The rules know it, but not with what follows its name, as in `Fear (a lot)`.
    if (!feature.id && recognise('trait', name.split('(')[0] ?? '').id)
      note(say('import.kept-as-text', { what: name }))
    const text = proseIn(system.benefit) || proseIn(system.description)
    return { ...feature, ...(text && { text }) }
  })
}

function readKnown(name: string, creature: Creature): Feature | undefined {
  // Both specialities together are the whole talent.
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
