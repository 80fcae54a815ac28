import { say } from '../../../locales/message'
import type { FigureRules } from '../../space/figures'
import { afflict, conditionOn, cureAll } from '../afflict'
import { COVER } from '../attack/cover'
import { blankCreature } from '../creature'
import type { Wng } from '../game'
import { drive, sayPaceFor } from '../vehicles/drive'
import { isExposed } from '../vehicles/exposure'
import { costOf, metresAt, move, usualPace } from './movement'

const METRES_ACROSS = { tiny: 1, small: 1, average: 1, large: 2, huge: 4, gargantuan: 8 }

export const FIGURES: FigureRules<Wng> = {
  cover: COVER.options.slice(1),
  usualCover: 1,
  blankCreature,
  metresAcross: ({ creature, state }) => METRES_ACROSS[creature.size] * Math.sqrt(state.mob?.size ?? 1),
  isExposed,
  paceFor(mover, route) {
    if (mover.state.vehicle) return sayPaceFor(mover, route)
    const id = usualPace(mover, route)
    const metres = metresAt(mover, id)
    return metres >= costOf(mover, id, route) ? say(`wng.pace.${id}`, { metres }) : undefined
  },
  travel: (mover, journey, ctx) => (mover.state.vehicle ? drive : move)(mover, ctx, journey),
  enter(each, zone, ctx) {
    if (zone === 'fire' && !conditionOn(each, 'burning')) afflict(each, { id: 'burning' }, ctx)
    if ((zone === 'water' || zone === 'vacuum') && !conditionOn(each, 'suffocating'))
      afflict(each, { id: 'suffocating', rounds: 0 }, ctx)
  },
  // Whoever has caught fire burns on until it is put out.
  leave(each, zone, ctx) {
    if (zone === 'water' || zone === 'vacuum') cureAll(each, 'suffocating', ctx)
  },
}
