import type { Encounter } from '@shared/rules/fight/scene'

/** Loads the map's rules if any of these encounters has a map. Await it before the rules see them. */
export async function loadMapRules(encounters: readonly (Encounter | null | undefined)[]): Promise<void> {
  if (encounters.some((each) => each?.map)) await import('@shared/rules/space/map')
}
