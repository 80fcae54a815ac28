import type { FighterOf } from '../../fight/fighter'
import type { Game } from '../../fight/scene'
import { figureOf } from '../map-rules'
import { cornersOf, isClear, lineBetween, segmentsOf, standsIn } from './geometry'
import { footingOf } from './measure'

/** The map's zones that hide a target: darkness that it stands in, and smoke anywhere on the line to it. */
export function zonesHiding<G extends Game>(
  target: FighterOf<G>,
  from: FighterOf<G>,
): ('smoke' | 'darkness')[] {
  const [footing, viewer] = [footingOf(target), figureOf(from)]
  if (!footing || !viewer) return []
  const { figure, terrain } = footing
  return terrain.zones.flatMap(({ zone, box }) => {
    if (zone === 'darkness') return standsIn(figure, box) ? zone : []
    if (zone !== 'smoke') return []
    return standsIn(figure, box) || !isClear(lineBetween(viewer, figure), segmentsOf(cornersOf(box)))
      ? zone
      : []
  })
}
