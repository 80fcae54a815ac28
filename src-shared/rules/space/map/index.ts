import { provideMapRules } from '../map-rules'
import { caughtIn } from './caught'
import { leaveMap, playOnMap } from './edits'
import { adjacentOnMap, areEngaged, drawnCover, enemiesBeside, inSightOnMap, metresOnMap } from './measure'
import { chargeOnMap, warnIfOutOfReach } from './moving'
import { setOut } from './placing'
import { isUnderFog, publicGround } from './players'
import { settleMap } from './settling'
import { zonesHiding } from './visibility'

const MAP_RULES = {
  metres: metresOnMap,
  sees: inSightOnMap,
  areAdjacent: adjacentOnMap,
  areEngaged,
  engagedWith: enemiesBeside,
  drawnCover,
  zonesHiding,
  caughtIn,
  warnIfOutOfReach,
  charge: chargeOnMap,
  setOut,
  play: playOnMap,
  settle: settleMap,
  leave: leaveMap,
  isUnderFog,
  publicGround,
}

/** All that the rest of the rules can ask of a map. */
export type MapRules = typeof MAP_RULES

provideMapRules(MAP_RULES)
