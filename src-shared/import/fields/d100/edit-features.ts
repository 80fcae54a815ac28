import { tableOf } from '../../../lists'
import { notedIn } from '../../../rules/d100/abilities/names/features'
import { CHARACTERISTICS, LOCATIONS, type Creature, type Feature } from '../../../rules/d100/creature'
import { NO_NOTE, type Note } from '../../candidate'
import { usualStride } from '../../../rules/d100/stride'
import {
  fateIn,
  fillWithNaturalArmour,
  naturalArmourIn,
  psyRatingIn,
  readFeatures,
  sizeIn,
  unnaturalIn,
  withDaemonic,
} from './features'

// Some talents and traits work by changing a creature's own numbers. An import sets those numbers once;
// the editor uses these functions to update them when a feature is added or removed.

export type FeatureList = 'talents' | 'traits'

export const featuresOf = ({ talents, traits }: Creature): Feature[] => [...talents, ...traits]

export function addFeatures(before: Creature, list: FeatureList, text: string, note: Note): Creature {
  const added = readFeatures(text, note)
  const after: Creature = {
    ...before,
    unnatural: { ...before.unnatural, ...unnaturalIn(added, note) },
    size: sizeIn(added, note) ?? before.size,
    psyRating: psyRatingIn(added) ?? before.psyRating,
  }
  after[list] = [...before[list], ...added.map((each) => withDaemonic(each, after, note))]
  if (naturalArmourIn(added) > 0)
    after.armour = fillWithNaturalArmour(wornArmour(before), featuresOf(after), note)
  return withStride(before, after)
}

/** Lists the talents and traits that only the notes name. They set only the numbers that the creature lacks. */
export function withNotedFeatures(before: Creature, note: Note): Creature {
  const noted = notedIn(before)
  let after = before
  for (const list of ['talents', 'traits'] as const) {
    const names = noted[list].map(({ name }) => name)
    if (names.length > 0) after = addFeatures(after, list, names.join('\n'), note)
  }
  if (after === before) return before
  return withStride(before, {
    ...after,
    unnatural: { ...after.unnatural, ...before.unnatural },
    size: before.size || after.size,
    psyRating: before.psyRating || after.psyRating,
    fate: before.fate || fateIn(featuresOf(after)),
    stride: before.stride,
  })
}

export function removeFeature(before: Creature, list: FeatureList, index: number): Creature {
  const removed = before[list].slice(index, index + 1)
  const after: Creature = { ...before, [list]: before[list].toSpliced(index, 1) }
  const left = featuresOf(after)

  const [lost, kept] = [unnaturalIn(removed, NO_NOTE), unnaturalIn(left, NO_NOTE)]
  after.unnatural = {}
  for (const key of CHARACTERISTICS) {
    const boost = lost[key] ? kept[key] : before.unnatural[key]
    if (boost) after.unnatural[key] = boost
  }
  if (sizeIn(removed, NO_NOTE) === before.size) after.size = sizeIn(left, NO_NOTE) ?? 0
  if (psyRatingIn(removed) === before.psyRating) after.psyRating = psyRatingIn(left) ?? 0
  const points = naturalArmourIn(featuresOf(before)) - naturalArmourIn(left)
  after.armour = tableOf(LOCATIONS, (at) => before.armour[at] - (before.armour[at] < points ? 0 : points))
  return withStride(before, after)
}

/** The armour without natural armour: 0 for a location that has nothing else. */
function wornArmour(creature: Creature): Creature['armour'] {
  const natural = naturalArmourIn(featuresOf(creature))
  return tableOf(LOCATIONS, (at) => (creature.armour[at] === natural ? 0 : creature.armour[at]))
}

/** Updates the stride for the new size and traits, unless it had been set to something other than the default. */
function withStride(before: Creature, after: Creature): Creature {
  return before.stride === usualStride(before) ? { ...after, stride: usualStride(after) } : after
}
