import { keysOf } from '../../../lists'
import { say } from '../../../locales/message'
import { Refusal } from '../../../refusal'
import { activate } from '../../abilities/activate'
import { sumOf, type Context } from '../../fight/context'
import { featuresIn } from '../abilities/names/features'
import { tens } from '../characteristics'
import { termsFrom } from '../conditions/active'
import type { Creature, Weapon } from '../creature'
import type { Catalogue, Fighter } from '../game'
import type { Options } from '../options'
import type { Horde } from '../state'
import { isMounted } from '../vehicles/guns'

export const USUAL_MAGNITUDES = [30, 60, 90, 120] as const

const SIZE_STEPS = [
  [120, 60],
  [90, 50],
  [60, 40],
  [30, 30],
  [20, 20],
  [10, 10],
] as const

export function isSwarm(creature: Creature): boolean {
  return featuresIn(creature).listed.some(({ id, feature }) => id === 'swarm' && !feature.off)
}

export function formHorde({ hordeTraits }: Catalogue, creature: Creature, magnitude: number): Horde {
  if (isSwarm(creature)) throw new Refusal(say('horde.swarm', { who: creature.name }))
  const written = featuresIn(creature).listed.filter(({ feature }) => !feature.off && !feature.rules)
  // Keep the catalogue's order: it decides which `inPlaceOfPanic` trait applies.
  const traits = keysOf(hordeTraits).flatMap((id) => {
    const trait = written.find((each) => each.hordeTrait === id)
    return trait ? [{ id, rating: typeof trait.rating === 'number' ? trait.rating : undefined }] : []
  })
  const specialists = creature.weapons.filter(({ specialist }) => specialist).map(({ id }) => id)
  return { magnitude, start: magnitude, armour: creature.armour.body, traits, specialists }
}

export function isSpecialist({ state }: Fighter, weapon: Weapon): boolean {
  return state.horde !== null && (state.horde.specialists.includes(weapon.id) || isMounted(weapon))
}

export function sizeBonus(magnitude: number, { smallHorde }: Options): number {
  const bonus = SIZE_STEPS.find(([from]) => magnitude >= from)?.[1] ?? 0
  return smallHorde === 'flat' ? Math.max(30, bonus) : bonus
}

/** The extra d10s of damage that a horde of this Magnitude deals with each hit. */
export function damageDice(magnitude: number): number {
  return Math.min(2, tens(magnitude))
}

export function traitAttacks(horde: Fighter, kind: 'melee' | 'ranged'): number {
  return sumOf(termsFrom(horde, ({ entry }) => entry.extraAttacks?.(kind, horde)))
}

export function magnitudeOf({ state }: Fighter): number {
  return state.horde?.magnitude ?? 0
}

export function shotsOf(horde: Fighter): number {
  return tens(magnitudeOf(horde)) + traitAttacks(horde, 'ranged')
}

/** How many attacks a horde makes on a mortal, before traits. */
export function attacksOnMortal(horde: Fighter): number {
  return Math.ceil(magnitudeOf(horde) / 10)
}

/** Call once per attack: each loss is recorded for panic and Splitting to read. */
export function loseMagnitude(fighter: Fighter, points: number, ctx: Context): void {
  const { horde } = fighter.state
  const amount = Math.min(points, magnitudeOf(fighter))
  if (!horde || amount <= 0) return
  const turn = fighter.situation.scene.fight?.encounter.turn ?? 0
  fighter.combatant?.stance.losses.push({ turn, from: horde.magnitude, amount })
  horde.magnitude -= amount
  if (horde.magnitude > 0) return
  ctx.report('horde.create', say('horde.destroyed', { who: fighter.name }))
  activate('slain', { self: fighter }, ctx)
}
