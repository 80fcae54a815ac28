import { everyone, type FighterOf } from './fighter'
import { required, type Game } from './scene'

/** Moves `mover` to just before `next`, or last. `acted` is unchanged, so no turn is lost or gained. */
export function placeBefore<G extends Game>(mover: FighterOf<G>, next: FighterOf<G> | undefined): void {
  const places = everyone(mover.situation)
    .filter(({ id }) => id !== mover.id)
    .map(({ combatant }) => combatant?.place ?? 0)
  const upper = next?.combatant?.place ?? (places.at(-1) ?? 0) + 2
  const lower = places.findLast((place) => place < upper) ?? upper - 2
  const combatant = required(mover.combatant, 'combatant')
  combatant.place = (lower + upper) / 2
  if (upper - lower < 1e-6) renumber(mover)
}

export function placeAfter<G extends Game>(mover: FighterOf<G>, previous: FighterOf<G>): void {
  const others = everyone(mover.situation).filter(({ id }) => id !== mover.id)
  placeBefore(mover, others[others.findIndex(({ id }) => id === previous.id) + 1])
}

/** Resets the places to whole numbers, since halving one gap again and again would run out of precision. */
function renumber<G extends Game>({ situation }: FighterOf<G>): void {
  for (const [index, { combatant }] of everyone(situation).entries()) {
    if (combatant) combatant.place = index + 1
  }
}
