import type { IdsOf } from '../../../locales/message'

/** Added to 1d5 for a new character's Wounds. */
export const HOME_WORLDS: Record<IdsOf<'home-world'>, number> = { feral: 9, hive: 8, imperial: 8, void: 6 }

export const STARTING_WOUNDS_DIE = 5

export function startingWounds(world: IdsOf<'home-world'>, face: number): number {
  return HOME_WORLDS[world] + face
}
