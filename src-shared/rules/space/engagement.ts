import type { FighterOf } from '../fight/fighter'
import type { Game } from '../fight/scene'
import { othersOf } from '../fight/sides'
import { mapOf } from './map-rules'

// Who is in melee with whom: on a map, enemies who are adjacent. Without one, nobody is, unless the game's stance has
// an `engaged` list.

export function engagedWith<G extends Game>(fighter: FighterOf<G>): FighterOf<G>[] {
  const map = mapOf(fighter)
  if (map) return map.engagedWith(fighter)
  const engaged = fighter.combatant?.stance.engaged ?? []
  return engaged.length > 0 ? othersOf(fighter).filter(({ id }) => engaged.includes(id)) : []
}

export function isEngagedWith<G extends Game>(one: FighterOf<G>, other: FighterOf<G>): boolean {
  const onMap = mapOf(one)?.areEngaged(one, other)
  return onMap ?? one.combatant?.stance.engaged?.includes(other.id) ?? false
}

export function setEngaged<G extends Game>(a: FighterOf<G>, b: FighterOf<G>, engaged: boolean): void {
  for (const [{ combatant }, { id }] of [
    [a, b],
    [b, a],
  ] as const) {
    const stance = combatant?.stance
    if (!stance?.engaged || a.id === b.id || stance.engaged.includes(id) === engaged) continue
    stance.engaged = engaged ? [...stance.engaged, id] : stance.engaged.filter((each) => each !== id)
  }
}

/** All who are joined to a fighter by a chain of engagements. */
export function meleeAround<G extends Game>(fighter: FighterOf<G>): FighterOf<G>[] {
  const melee = [fighter]
  for (const each of melee)
    melee.push(...engagedWith(each).filter((other) => !melee.some(({ id }) => id === other.id)))
  return melee.slice(1)
}
