import { memo } from '../../../memo'
import type { Creature, Feature } from '../../creature'
import { bind, isKnown, type Binding } from './bind'
import { POWERS, readNotes, type Noted } from './notes'
import { armourNamed } from './profile-names'
import { stemOf } from './stem'

export interface Features {
  /** From the lists of talents and traits, then from such lists in the notes. */
  listed: Binding[]
  /** The special rules that the notes spell out. */
  prose: Binding[]
}

function allNotedIn({ notes }: Creature): Noted {
  return readNotes(notes, (name) => isKnown(bind({ name })))
}

/** What the notes add to the creature's own lists. */
export function notedIn(creature: Creature, found = allNotedIn(creature)): Noted {
  const held = [...creature.talents, ...creature.traits].map(bind)
  // A Swarm cannot be a horde, so a stat block that was made into one has left that trait behind.
  if (creature.magnitude) held.push(bind({ name: 'Swarm' }))
  const unheld = (features: Feature[]): Feature[] =>
    features.filter((feature) => {
      const binding = bind(feature)
      return !held.some((each) => overlaps(each, binding)) && held.push(binding)
    })
  // A list of powers is no special rule once the creature has them.
  const hasPowers = creature.weapons.some(({ power }) => power)
  const prose = found.prose.filter(({ name = '' }) => !hasPowers || !POWERS.test(name))
  return { talents: unheld(found.talents), traits: unheld(found.traits), prose: unheld(prose) }
}

/** The talents, traits and special rules that the creature has only in its notes. */
export function notedFeatures(creature: Creature): Feature[] {
  const { talents, traits, prose } = notedIn(creature)
  return [...talents, ...traits, ...prose]
}

/** Notes often repeat a list in other words, so there only another subject makes another talent. */
function overlaps(a: Binding, b: Binding): boolean {
  if (a.id !== b.id) return false
  const [ours, theirs] = [a.subjects.map(stemOf), b.subjects.map(stemOf)]
  return a.profile !== undefined || !ours[0] || !theirs[0] || ours.some((each) => theirs.includes(each))
}

/** Every talent, trait and special rule of a stat block, each once. */
export const featuresIn = memo((creature: Creature): Features => {
  const found = allNotedIn(creature)
  const noted = notedIn(creature, found)
  const listed = [creature.talents, creature.traits, noted.talents, noted.traits].flat().map(bind)
  const spelt = found.prose.map(bind)
  const withText = (each: Binding): Binding => {
    const text = each.feature.text || spelt.find((rule) => overlaps(rule, each))?.feature.text
    return { ...each, feature: { ...each.feature, text } }
  }
  return { listed: withoutRepeats(listed).map(withText), prose: noted.prose.map(bind) }
})

/** Of one talent listed twice, keeps the one that the GM has changed, or else the higher. */
function withoutRepeats(bindings: Binding[]): Binding[] {
  const weight = ({ feature, rating }: Binding): number =>
    feature.rules || feature.off ? Infinity : Number(rating) || 0
  const kept = new Map<unknown, Binding>()
  for (const each of bindings) {
    // Two that Muster does not know, or that have rules of their own, may share no more than a name.
    const own = isKnown(each) ? [] : [each.feature.name, each.feature.text]
    const same = JSON.stringify([each.id, each.subjects.map(stemOf), each.hordeOnly, own])
    const earlier = kept.get(same)
    if (earlier?.feature.rules && each.feature.rules) kept.set(each, each)
    else if (!earlier || weight(each) > weight(earlier)) kept.set(same, each)
  }
  return [...kept.values()]
}

/** An old pack may have it only in its notes. */
export function psyRatingOf(creature: Creature): number {
  return creature.psyRating || Number(featuresIn(creature).listed.find(isPsyRating)?.rating ?? 0)
}

function isPsyRating({ profile, feature }: Binding): boolean {
  return profile?.id === 'psy-rating' && !feature.off
}

export function naturalArmourOf(creature: Creature): number {
  const traits = featuresIn(creature).listed.filter(({ id }) => id === 'natural-armour')
  return Math.max(
    0,
    ...traits.map(({ feature, rating }) => Number(rating) || (armourNamed(feature.name ?? '') ?? 0)),
  )
}
