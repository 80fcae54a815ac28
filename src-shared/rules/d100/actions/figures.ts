import { say, type IdsOf } from '../../../locales/message'
import { checkPace, type FigureRules } from '../../space/figures'
import type { Zone } from '../../space/map/schema'
import { driverOf, isVehicle, vehicleOf } from '../../vehicles/aboard'
import { movement } from '../characteristics'
import { cureAll } from '../conditions/afflict'
import { blankCreature } from '../creature'
import type { D100 } from '../game'
import { isDisengaging } from '../melee/disengage'
import { USUAL_COVER, SANDBAGS } from '../protection/cover'
import { followSustained } from '../psychic/sustain'
import { drive, paceCovering, sayPace } from '../vehicles/drive'
import { isOpenTopped } from '../vehicles/status'
import { move, pacesOf } from './move'
import { expose } from './peril'

/** By size, from Enormous up. Anything smaller is 1 m across. Enormous rounds to two cells of 1 m or of 1.5 m. */
const METRES_ACROSS: Record<number, number> = { 2: 2.4, 3: 4, 4: 6, 5: 9, 6: 12 }
/** From Hulking up. A vehicle lies along the ground, where a creature of its size stands. */
const METRES_LONG: Record<number, number> = { 1: 2, 2: 4, 3: 6, 4: 9, 5: 12, 6: 15 }
const MAGNITUDE_A_SQUARE_METRE = 3

const HAZARDS: Partial<Record<Zone, IdsOf<'hazard'>>> = {
  fire: 'in-fire',
  water: 'suffocation-active',
  vacuum: 'vacuum-sudden',
}

export const FIGURES: FigureRules<D100> = {
  cover: USUAL_COVER.slice(1),
  usualCover: SANDBAGS,
  blankCreature,
  afterAction: followSustained,
  metresAcross: ({ creature, state: { horde } }) =>
    horde
      ? Math.sqrt(horde.magnitude / MAGNITUDE_A_SQUARE_METRE)
      : ((creature.vehicle ? METRES_LONG : METRES_ACROSS)[creature.size] ?? 1),
  paceFor(mover, { cost }) {
    if (isVehicle(mover)) {
      const pace = paceCovering(mover, cost)
      return pace && sayPace(mover, pace)
    }
    const { paces, metres } = pacesOf(mover)
    if (isDisengaging(mover)) return cost <= metres.half ? say('manoeuvre.disengage') : undefined
    const pace = paces.find((each) => metres[each] >= cost)
    return pace && say(`pace.${pace}`, { metres: metres[pace] })
  },
  travel(mover, journey, ctx) {
    if (isVehicle(mover)) {
      const driver = driverOf(mover)
      return driver && drive(driver, mover, ctx, journey.cost)
    }
    if (!isDisengaging(mover)) return move(mover, ctx, journey)
    delete mover.combatant?.memory.disengaged
    checkPace(journey, journey.cost, movement(mover).half, ctx)
  },
  hasFacings: true,
  isExposed(occupant) {
    const vehicle = vehicleOf(occupant)
    return vehicle !== undefined && isOpenTopped(vehicle)
  },
  enter(each, zone, ctx) {
    const hazard = HAZARDS[zone]
    if (hazard) expose(each, hazard, zone === 'fire' ? { dice: '1d10' } : {}, ctx)
  },
  leave(each, zone, ctx) {
    const hazard = HAZARDS[zone]
    if (hazard) cureAll(each, hazard, ctx)
  },
}
