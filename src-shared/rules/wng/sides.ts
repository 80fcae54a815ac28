import { othersOf } from '../fight/sides'
import type { Fighter } from './game'

export function engagedWith(fighter: Fighter): Fighter[] {
  const engaged = fighter.combatant?.stance.engaged ?? []
  return engaged.length > 0 ? othersOf(fighter).filter(({ id }) => engaged.includes(id)) : []
}

export function isEngagedWith({ combatant }: Fighter, other: Fighter): boolean {
  return combatant?.stance.engaged.includes(other.id) ?? false
}

export function setEngaged(a: Fighter, b: Fighter, engaged: boolean): void {
  for (const [{ combatant }, { id }] of [
    [a, b],
    [b, a],
  ] as const) {
    if (!combatant || a.id === b.id || combatant.stance.engaged.includes(id) === engaged) continue
    const { stance } = combatant
    stance.engaged = engaged ? [...stance.engaged, id] : stance.engaged.filter((each) => each !== id)
  }
}

/** All who are joined to a fighter by a chain of engagements. */
export function meleeAround(fighter: Fighter): Fighter[] {
  const melee = [fighter]
  for (const each of melee)
    melee.push(...engagedWith(each).filter((other) => !melee.some(({ id }) => id === other.id)))
  return melee.slice(1)
}
