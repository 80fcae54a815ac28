import { bind } from './abilities/names/bind'
import { bonusFor } from './characteristics'
import type { Creature } from './creature'

const USUAL_LEGS = 4

/** The stride when no movement is printed: from size, then from the traits that a printed one would hold. */
export function usualStride(creature: Creature): number {
  const traits = [...creature.talents, ...creature.traits].map(bind)
  const has = (...ids: string[]): boolean => traits.some(({ id }) => ids.includes(id))
  const agility = bonusFor(creature, 'ag')
  let step = Math.max(1, agility + creature.size)
  const plain = step

  const legs = traits.find(({ id }) => id === 'quadruped')
  if (legs) {
    const count = Number(/\d+/.exec(`${legs.rating ?? legs.subjects}`)?.[0] ?? USUAL_LEGS)
    const pairs = Math.max(0, Math.floor((count - USUAL_LEGS) / 2))
    step = isOfSecondFamily(creature) ? 2 * step + 2 * pairs : step * (2 + pairs)
  }
  if (has('crawler', 'amorphous')) step = Math.ceil(step / 2)
  if (has('unnatural-speed')) step *= 2
  return step === plain ? creature.size : step - agility
}

/** For a sheet that works movement out from size and its own bonuses. With no such bonus, the traits still apply. */
export function strideWithTraits(creature: Creature): number {
  return creature.stride === creature.size ? usualStride(creature) : creature.stride
}

/** A stat block is read before any campaign holds it, so only the way that it writes Unnatural tells. */
function isOfSecondFamily({ unnatural }: Creature): boolean {
  return Object.values(unnatural).some((each) => 'plus' in each)
}
