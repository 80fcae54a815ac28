import { ownAt } from '../../../lists'
import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { everyone, fighterById, type FighterOf } from '../../fight/fighter'
import { required, type Game, type Situation } from '../../fight/scene'
import { carrierOf, vehicleOf } from '../../vehicles/aboard'
import { loseCover } from '../cover'
import { engagedWith } from '../engagement'
import { wholeTurns } from './facing'
import { moveFigure, putAt, type MoveFigure } from './moving'
import { keptOn, setOut } from './placing'
import { regrid } from './regrid'
import type { BattleMap, Drawings, Grid, PlayersMap, Sketch } from './schema'
import { changingZones } from './zones'

export type MapAction =
  | MoveFigure
  /** Replaces any map that the fight has. The drawings' ids start with `id`. */
  | { type: 'start-map'; id: string; grid: Grid; sketches: Sketch[] }
  | { type: 'set-grid'; grid: Grid }
  | { type: 'show-map'; players: PlayersMap }
  | { type: 'remove-map' }
  | { type: 'resize-figure'; who: string; size: number }
  | { type: 'turn-figure'; who: string; facing: number }
  /** Adds a drawing, or replaces the one with this id. */
  | { type: 'draw'; id: string; sketch: Sketch }
  | { type: 'erase'; id: string }

export function playOnMap<G extends Game>(situation: Situation<G>, action: MapAction, ctx: Context): void {
  const fight = required(situation.scene.fight, 'fight')
  const { encounter } = fight
  /** Replaces the table, since the terrain is cached by it. */
  const redraw = (drawings: Drawings): void =>
    changingZones(everyone(situation), ctx, () => void (fight.drawings = drawings))

  switch (action.type) {
    case 'move-figure':
      return moveFigure(carrierOf(fighterById(situation, action.who)), action, ctx)
    case 'start-map': {
      ctx.heading(say('map.started'), 'map.start')
      redraw({})
      leaveMap(situation)
      encounter.map = { ...action.grid, worn: {} }
      // Everyone is set out afresh, away from the cover that they had taken.
      for (const each of everyone(situation)) if (!vehicleOf(each)) loseCover(each, ctx)
      const drawn = action.sketches.map((sketch, n) => ({
        ...sketch,
        id: `${action.id}-${n}`,
        encounter: encounter.id,
      }))
      fight.drawings = Object.fromEntries(drawn.map((each) => [each.id, each]))
      return changingZones(everyone(situation), ctx, () => setOut(situation))
    }
    case 'set-grid':
      ctx.heading(say('map.regridded'), 'map.start')
      return changingZones(everyone(situation), ctx, () => regrid(fight, action.grid))
    case 'show-map':
      ctx.heading(say('map.reshown'), 'map.players')
      required(encounter.map, 'map').players = action.players
      return
    case 'remove-map':
      ctx.heading(say('map.removed'))
      redraw({})
      return leaveMap(situation)
    case 'resize-figure':
      return resize(fighterById(situation, action.who), action.size, required(encounter.map, 'map'), ctx)
    case 'turn-figure': {
      const { name: who, combatant } = fighterById(situation, action.who)
      ctx.heading(say('map.turned', { who }), 'map.vehicles')
      required(combatant?.figure, 'figure').facing = wholeTurns(action.facing)
      return
    }
    case 'draw': {
      const { id, sketch } = action
      const isSwung = sketch.kind === 'door' && ownAt(fight.drawings ?? {}, id)
      const what = say(sketch.kind === 'zone' ? `map.zone.${sketch.zone}` : `map.drawing.${sketch.kind}`)
      ctx.heading(
        isSwung ? say(sketch.open ? 'map.door-opens' : 'map.door-shuts') : say('map.drawn', { what }),
      )
      Reflect.deleteProperty(required(encounter.map, 'map').worn, id)
      return redraw({ ...fight.drawings, [id]: { ...sketch, id, encounter: encounter.id } })
    }
    case 'erase':
      ctx.heading(say('map.erased'))
      Reflect.deleteProperty(required(encounter.map, 'map').worn, action.id)
      return redraw(
        Object.fromEntries(Object.entries(fight.drawings ?? {}).filter(([id]) => id !== action.id)),
      )
  }
}

function resize<G extends Game>(fighter: FighterOf<G>, size: number, map: BattleMap, ctx: Context): void {
  ctx.heading(say('map.resized', { who: fighter.name, size }), 'map.distance')
  putAt(fighter, keptOn(map, { ...required(fighter.combatant?.figure, 'figure'), size }), ctx)
}

/** Takes everyone off the map. Those who were in melee on it stay so, in a game that tracks that. */
export function leaveMap<G extends Game>(situation: Situation<G>): void {
  const { fight } = situation.scene
  if (!fight?.encounter.map) return
  for (const each of everyone(situation)) {
    const stance = each.combatant?.stance
    if (stance?.engaged) stance.engaged = engagedWith(each).map(({ id }) => id)
  }
  for (const each of Object.values(fight.combatants)) delete each.figure
  delete fight.encounter.map
}
