import type { FighterOf } from '../../fight/fighter'
import type { Game, Situation } from '../../fight/scene'
import { figureOf } from '../map-rules'
import { frameOn } from './framing'
import { boxAround, cornersOf, segmentsOf, standsIn, type Box } from './geometry'
import type { BattleMap, Drawing, Figure, Point } from './schema'
import { terrainOf } from './terrain'

/** What the players may see of the ground. */
export interface PublicGround {
  view: Box
  clearings: Box[] | null
  drawings: Drawing[]
}

/** Null while the players' screen has no fog. */
function clearingsOf<G extends Game>({ scene: { fight } }: Situation<G>): Box[] | null {
  const players = fight?.encounter.map?.players
  return players?.shown && players.fog ? terrainOf(fight).clearings : null
}

export function isUnderFog<G extends Game>(fighter: FighterOf<G>): boolean {
  const [figure, clearings] = [figureOf(fighter), clearingsOf(fighter.situation)]
  return !!figure && !!clearings && !clearings.some((box) => standsIn(figure, box))
}

/** `figures` are those that the players see, and `acting` is one of them. */
export function publicGround<G extends Game>(
  situation: Situation<G>,
  map: BattleMap,
  figures: Figure[],
  acting: Figure | undefined,
): PublicGround {
  const clearings = clearingsOf(situation)
  const isUncovered = (points: readonly Point[]): boolean =>
    clearings?.some((box) => overlaps(box, boxAround(points))) ?? true
  const whole = { left: 0, top: 0, right: map.columns, bottom: map.rows }
  const uncovered = clearings?.length ? boxAround(clearings.flatMap(cornersOf)) : whole
  return {
    // Miniatures stand on a screen of inch cells, so its view never moves by itself.
    view: map.players?.view ?? (map.players?.diagonal ? whole : frameOn(figures, acting, uncovered)),
    clearings,
    drawings: Object.values(situation.scene.fight?.drawings ?? {})
      .flatMap((each) => publicParts(each, map))
      .filter(({ points }) => isUncovered(points))
      .map((each, index) => ({ ...each, id: String(index), encounter: 'fight' })),
  }
}

/** A shut door goes as a wall, since it may be a secret one. A wall goes by segments, so that fog can keep the rest. */
function publicParts(drawing: Drawing, { worn }: BattleMap): Drawing[] {
  const { id, encounter } = drawing
  if (drawing.kind === 'zone') return [drawing]
  if (drawing.kind === 'clearing' || (drawing.kind === 'door' && drawing.open)) return []
  if (drawing.kind !== 'cover')
    return segmentsOf(drawing.points).map((ends) => ({ id, encounter, kind: 'wall', points: [...ends] }))
  const value = worn[id] ?? drawing.value
  return value > 0 ? [{ ...drawing, value }] : []
}

function overlaps(a: Box, b: Box): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom
}
