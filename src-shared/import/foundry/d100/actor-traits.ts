import { lineIn, objectIn } from '../../../files/json'
import { tableOf, total } from '../../../lists'
import { say } from '../../../locales/message'
import { bind } from '../../../rules/d100/abilities/names/bind'
import { halvesOf } from '../../../rules/d100/abilities/names/written-name'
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
import { foundryList, type Actor, type FoundryDocument } from '../foundry'
import { distinctItems, listOf } from './actor-fields'
import { rulesOf, textOf, type ModifiersOn } from './item-rules'
import {
  armourNamed,
  readBoost,
  sizeCalled,
  sizeNumbered,
  sizeWritten,
  unnaturalNamed,
  writeBoost,
} from '../../../rules/d100/abilities/names/profile-names'
import { usualStride } from '../../../rules/d100/stride'
import { armourTraitsIn, flagUnread, withDaemonic, type ArmourTrait } from '../../fields/d100/features'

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
  return halvesOf(name).flatMap((half) =>
    detail && !/[(\d]/.test(half) ? [`${half} ${detail}`, half] : [half],
  )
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
        note(say('import.name-differs', { source: trait.name, value: writeBoost(own) }))
    }
  }
  return unnatural
}

/** Additive Unnatural: for each characteristic, the sum of the amounts that are added to its bonus. */
export function additiveUnnatural(amountsFor: (key: Characteristic) => number[]): Creature['unnatural'] {
  const sums = CHARACTERISTICS.map((key) => [key, { plus: total(amountsFor(key)) }] as const)
  return Object.fromEntries(sums.filter(([, { plus }]) => plus !== 0))
}

/** Where a system gives a trait no effect, a GM may have put its points into Unnatural Toughness. */
export function flagFolded({ traits, unnatural: { t } }: Creature, ids: string[], note: Note): void {
  for (const { id, feature, rating } of traits.map(bind)) {
    const points = Number(rating)
    if (ids.includes(id) && points > 0 && t && 'plus' in t && t.plus >= points)
      note(say('import.soak-twice', { source: feature.name ?? id, points }))
  }
}

export function naturalArmourOf(traits: FoundryDocument[], note: Note): ArmourTrait[] {
  const names = traits.map((trait) => namesOf(trait).find((name) => armourNamed(name) !== undefined))
  return armourTraitsIn(
    names.map((name) => ({ name })),
    note,
  )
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
  const natural = naturalArmourOf(traits, note).filter(({ points }) => points > 0)
  const sum = total(natural.map(({ points }) => points))
  if (LOCATIONS.some((at) => armour[at] < sum)) return tableOf(LOCATIONS, (at) => armour[at] + sum)
  for (const { name: source, points } of natural) note(say('import.armour-held', { source, points }))
  return armour
}

export function sizeNamed(trait: string): Creature['size'] | undefined {
  return sizeCalled(sizeWritten(trait) ?? '')
}

export function sizeNamedOrNumbered(trait: string): Creature['size'] | undefined {
  return sizeNamed(trait) ?? sizeNumbered(sizeWritten(trait))
}

const SIZE_ITEM = /^(size|размер)(?!\p{L})/iu

export function readSize(actor: Actor, note: Note, read = sizeNamed): Creature['size'] | undefined {
  const [trait, ...others] = distinctItems(actor, 'trait').filter(({ name }) => SIZE_ITEM.test(name))
  if (!trait) return undefined
  const size = readFromName(trait, read)
  for (const { name } of size === undefined ? [trait, ...others] : others)
    note(say('import.kept-as-text', { what: name }))
  return size
}

/** Adds the actor's talents and traits, and derives movement from them, for systems that store no movement. */
export function withFeatures(actor: Actor, plain: Creature, note: Note, modifiersOn?: ModifiersOn): Creature {
  const creature = { ...plain, ...readFeatures(actor, plain, note, modifiersOn) }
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

/** Gear whose modifiers become rules is listed among the traits. */
export function readFeatures(
  actor: Actor,
  creature: Creature,
  note: Note,
  modifiersOn: ModifiersOn = () => [],
): Pick<Creature, 'talents' | 'traits'> {
  const items = [...new Set(actor.items.map(({ type }) => type))].flatMap((type) =>
    distinctItems(actor, type),
  )
  const features: Pick<Creature, 'talents' | 'traits'> = { talents: [], traits: [] }
  for (const item of items) {
    const [rules, text] = [rulesOf(item, modifiersOn), textOf(item)]
    const list = listOf(item) ?? (rules && 'trait')
    if (!list) continue
    const feature = readFromName(item, (each) => readKnown(each, creature)) ?? { name: fullName(item) }
    if (!feature.id && !isReadElsewhere(item)) flagUnread(feature.name ?? item.name, note)
    features[`${list}s`].push({ ...feature, ...(text && { text }), ...(rules && { rules }) })
  }
  return features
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
  const [first = item.name] = namesOf(item)
  const [half = ''] = halvesOf(item.name)
  if (half === item.name) return first
  // A record needs what the item's fields add to the name.
  return bind({ name: item.name }).key && !item.name.endsWith(')')
    ? item.name + first.slice(half.length)
    : item.name
}

/** Size is flagged where it is read, and a system's own modifiers may give the number that a name lacks. */
function isReadElsewhere({ name, system }: FoundryDocument): boolean {
  const stated = [system.modifiers, system.rules].flatMap(foundryList)
  return SIZE_ITEM.test(name) || stated.length > 0 || Boolean(readInteger(objectIn(system.effects).armourAll))
}
