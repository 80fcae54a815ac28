import type { FighterOf } from '../fight/fighter'
import { required, type Game } from '../fight/scene'
import type { MapRules } from './map'
import type { Figure } from './map/schema'

// The only way into `map/`, whose code is not loaded until there is a map. Loading `map/index.ts` provides it.

let provided: MapRules | undefined

export function provideMapRules(rules: MapRules): void {
  provided = rules
}

export function mapRules(): MapRules {
  return required(provided, 'rules loaded for its map')
}

/** Where the fighter is on the map. One who is aboard a vehicle is where that is. */
export function figureOf<G extends Game>({ combatant, situation }: FighterOf<G>): Figure | undefined {
  const vehicle = combatant?.aboard && situation.scene.fight?.combatants[combatant.aboard.vehicle]
  return (vehicle ?? combatant)?.figure
}

/** The map's rules, if the fighter is on a map. */
export function mapOf<G extends Game>(fighter: FighterOf<G>): MapRules | undefined {
  return figureOf(fighter) && mapRules()
}
