import { provideMapRules } from '../map-rules'
import { cellAsTarget, cellUnder, chooseCell } from './aiming'
import { caughtIn } from './caught'
import { leaveMap, playOnMap } from './edits'
import { facingOnMap } from './facing'
import { adjacentOnMap, areEngaged, drawnCover, enemiesBeside, inSightOnMap, metresOnMap } from './measure'
import { chargeOnMap, push, warnIfOutOfReach } from './moving'
import { setBeside, setOut } from './placing'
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
  facingTowards: facingOnMap,
  caughtIn,
  chooseCell,
  cellAsTarget,
  cellUnder,
  warnIfOutOfReach,
  charge: chargeOnMap,
  push,
  setOut,
  setBeside,
  play: playOnMap,
  settle: settleMap,
  leave: leaveMap,
  isUnderFog,
  publicGround,
}

/** All that the rest of the rules can ask of a map. */
export type MapRules = typeof MAP_RULES

provideMapRules(MAP_RULES)
