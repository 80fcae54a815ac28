import { tableOf, total } from '../../../lists'
import { say } from '../../../locales/message'
import { bonusFor } from '../../../rules/d100/characteristics'
import { LOCATIONS, SIZES, type Creature, type Feature } from '../../../rules/d100/creature'
import { recognise } from '../../../rules/d100/names'
import type { Note } from '../../candidate'
import { readInteger } from '../values'
import {
  armourNamed,
  AVERAGE_RANK,
  isMachine,
  lacksNumber,
  PSY_RATING,
  readBoost,
  sizeCalled,
  sizeNumbered,
  sizeWritten,
  unnaturalNamed,
} from './trait-names'
import { bracketsIn, splitList, tidy } from './lists'

/** Reads a list of talents or traits. One that the engine does not know keeps its name. */
export function readFeatures(text: string, note: Note): Feature[] {
  return splitList(text).flatMap((item) => {
    const name = item.replace(/\*{1,3}(?= |$)/g, '')
    const feature = recognise('trait', name)
    if (feature.id || DAEMONIC.test(name)) return feature
    if (lacksNumber(name)) note(say('import.kept-as-text', { what: name }))
    if (sizeCalled(name) !== undefined) note(say('import.text-bare-size', { what: name }))
    // As in `Two-Weapon Wielder (Ballistic, Melee)`.
    const [{ before = '', inside = '' } = {}] = bracketsIn(name).brackets
    const each = inside
      .split(/,| and | и /, 9)
      .map((kind) => recognise('trait', `${before} (${kind.trim()})`))
    if (each.every(({ id }) => id)) return each
    if (recognise('trait', before).id) note(say('import.kept-as-text', { what: name }))
    return feature
  })
}

const DAEMONIC = /^(?:da?emonic|демоническ\p{L}{1,3}) ?\((?:(tb|t\.b\.?|бв|бс)|[x×х]) ?(\d{1,2})\)$/iu

export function unnaturalIn(traits: Feature[], note: Note): Creature['unnatural'] {
  const unnatural: Creature['unnatural'] = {}
  for (const { name = '' } of traits) {
    const { keys, value = '' } = unnaturalNamed(name) ?? {}
    if (!keys) continue
    if (keys.length === 0) note(say('import.kept-as-text', { what: name }))
    else if (!value) note(say('import.text-doubled', { what: name }))
    for (const key of keys) unnatural[key] = readBoost(value) ?? { times: 2 }
  }
  return unnatural
}

/** Converts Daemonic printed as a total, `(TB 8)`, or a multiplier, `(x2)`, to a rating: the amount that it adds. */
export function withDaemonic(feature: Feature, creature: Creature, note: Note): Feature {
  const { name = '' } = feature
  const [, isTotal, amount] = DAEMONIC.exec(name) ?? []
  if (!amount) return feature
  const bonus = bonusFor(creature, 't')
  const rating = (isTotal ? Number(amount) : bonus * Number(amount)) - bonus
  if (rating >= 0) return { id: 'daemonic', name, rating }
  note(say('import.kept-as-text', { what: name }))
  return feature
}

interface ArmourTrait {
  name: string
  points: number
}

/** Natural Armour and Machine add up, but of two traits of the same kind only the higher counts. */
function naturalArmourTraits(traits: Feature[]): { counted: ArmourTrait[]; repeated: ArmourTrait[] } {
  const all = traits.flatMap(({ name = '' }) => {
    const points = armourNamed(name)
    return points === undefined ? [] : { name, points }
  })
  const highestFirst = all.toSorted((a, b) => b.points - a.points)
  const highest = [true, false].map((machine) => highestFirst.find(({ name }) => isMachine(name) === machine))
  const counts = (trait: ArmourTrait): boolean => highest.includes(trait)
  return { counted: all.filter(counts), repeated: all.filter((trait) => !counts(trait)) }
}

export function naturalArmourIn(traits: Feature[]): number {
  return total(naturalArmourTraits(traits).counted.map(({ points }) => points))
}

/** Gives natural armour to locations that have none. Printed armour includes natural armour already. */
export function fillWithNaturalArmour(
  armour: Creature['armour'],
  traits: Feature[],
  note: Note,
): Creature['armour'] {
  const natural = naturalArmourIn(traits)
  const { counted, repeated } = naturalArmourTraits(traits)
  for (const { name } of repeated) note(say('import.text-armour-repeated', { what: name }))
  if (natural > 0 && LOCATIONS.some((at) => armour[at] > 0 && armour[at] !== natural))
    note(say('import.text-natural-armour', { what: counted.map(({ name }) => name) }))
  return tableOf(LOCATIONS, (at) => armour[at] || natural)
}

export function psyRatingIn(talents: Feature[]): number | undefined {
  return readInteger(talents.map(({ name = '' }) => PSY_RATING.exec(name)?.[1]).findLast(Boolean))
}

/** Reads `Hulking`, `Hulking (5)`, a step such as `+1`, or a bare number, which is flagged. */
export function readSize(text: string, note: Note): Creature['size'] | undefined {
  const line = tidy(text)
  const named = sizeCalled(line)
  if (named !== undefined) return named
  const [, sign, digits] = /^\(?([+-])?(\d{1,2})\)?$/.exec(line) ?? []
  const number = Number((sign ?? '') + (digits ?? '?'))
  const size = SIZES.find(
    (each) => each === (!sign && number >= AVERAGE_RANK ? number - AVERAGE_RANK : number),
  )
  if (size !== undefined && !sign && number !== 0 && number !== AVERAGE_RANK)
    note(say('import.text-size', { value: line, size: say(`size.${size}`) }))
  return size
}

export function sizeIn(traits: Feature[], note: Note): Creature['size'] | undefined {
  for (const { name = '' } of traits) {
    const value = sizeWritten(name)
    if (value === undefined) continue
    // Only the English books number their sizes from 1.
    const size = /^s/i.test(name) && /^\d+$/.test(value) ? sizeNumbered(value) : readSize(value, note)
    if (size !== undefined) return size
    note(say('import.kept-as-text', { what: name }))
  }
  return undefined
}
