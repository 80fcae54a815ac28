import { tableOf, total } from '../../../lists'
import { say } from '../../../locales/message'
import { bind, isKnown } from '../../../rules/d100/abilities/names/bind'
import { bonusFor } from '../../../rules/d100/characteristics'
import { LOCATIONS, SIZES, type Creature, type Feature } from '../../../rules/d100/creature'
import { recognise } from '../../../rules/d100/names'
import { NO_NOTE, type Note } from '../../candidate'
import { readInteger } from '../values'
import {
  armourNamed,
  AVERAGE_RANK,
  daemonicTotal,
  isMachine,
  lacksNumber,
  PSY_RATING,
  readBoost,
  sizeCalled,
  sizeNumbered,
  sizeWritten,
  unnaturalNamed,
} from '../../../rules/d100/abilities/names/profile-names'
import { splitList } from './lists'
import { bracketsIn, tidy } from '../../../punctuation'

/** Reads a list of talents or traits. One that the engine does not know keeps its name. */
export function readFeatures(text: string, note: Note): Feature[] {
  return splitList(text).flatMap((item) => {
    const name = item.replace(/\*{1,3}(?= |$)/g, '')
    const feature = recognise('trait', name)
    if (feature.id || daemonicTotal(name, 0) !== undefined) return feature
    flagUnread(name, note)
    // As in `Two-Weapon Wielder (Ballistic, Melee)`.
    const [{ before = '', inside = '' } = {}] = bracketsIn(name).brackets
    const each = inside
      .split(/,| and | и /, 9)
      .map((kind) => recognise('trait', `${before} (${kind.trim()})`))
    return each.every(({ id }) => id) ? each : feature
  })
}

/** Flags a name that means something to Muster, but cannot be read as it stands. */
export function flagUnread(name: string, note: Note): void {
  const [bare = ''] = name.split('(')
  if (lacksNumber(name)) note(say('import.no-number', { what: name }))
  else if (sizeCalled(name) !== undefined) note(say('import.text-bare-size', { what: name }))
  else if (isKnown(bind({ name: bare })) && !isKnown(bind({ name })))
    note(say('import.kept-as-text', { what: name }))
}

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
  const bonus = bonusFor(creature, 't')
  const printed = daemonicTotal(name, bonus)
  if (printed === undefined) return feature
  if (printed >= bonus) return { id: 'daemonic', name, rating: printed - bonus }
  note(say('import.kept-as-text', { what: name }))
  return feature
}

export interface ArmourTrait {
  name: string
  points: number
}

/** Natural Armour and Machine add up, but of two traits of the same kind only the higher counts. */
export function armourTraitsIn(traits: Feature[], note: Note): ArmourTrait[] {
  const all = traits.flatMap(({ name = '' }) => {
    const points = armourNamed(name)
    return points === undefined ? [] : { name, points }
  })
  const highestFirst = all.toSorted((a, b) => b.points - a.points)
  const highest = [true, false].map((machine) => highestFirst.find(({ name }) => isMachine(name) === machine))
  for (const { name } of all.filter((trait) => !highest.includes(trait)))
    note(say('import.text-armour-repeated', { what: name }))
  return all.filter((trait) => highest.includes(trait))
}

export function naturalArmourIn(traits: Feature[]): number {
  return total(armourTraitsIn(traits, NO_NOTE).map(({ points }) => points))
}

/** Gives natural armour to locations that have none. Printed armour includes natural armour already. */
export function fillWithNaturalArmour(
  armour: Creature['armour'],
  traits: Feature[],
  note: Note,
): Creature['armour'] {
  const natural = naturalArmourIn(traits)
  const counted = armourTraitsIn(traits, note)
  if (natural > 0 && LOCATIONS.some((at) => armour[at] > 0 && armour[at] !== natural))
    note(say('import.text-natural-armour', { what: counted.map(({ name }) => name) }))
  return tableOf(LOCATIONS, (at) => armour[at] || natural)
}

export function psyRatingIn(talents: Feature[]): number | undefined {
  return readInteger(talents.map(({ name = '' }) => PSY_RATING.exec(name)?.[1]).findLast(Boolean))
}

export function fateIn(features: Feature[]): number {
  return Number(features.map(bind).find(({ id }) => id === 'touched-by-the-fates')?.rating) || 0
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
