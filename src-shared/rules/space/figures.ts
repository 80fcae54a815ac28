import { say, type Text } from '../../locales/message'
import type { Context, Option } from '../fight/context'
import type { FighterOf } from '../fight/fighter'
import type { Game } from '../fight/scene'
import type { Route } from './map/route'
import type { Zone } from './map/schema'

/** The least that a charge covers in either game, in metres. */
export const LEAST_CHARGE = 4

/** The name of the card's question of which cell an area is aimed at. */
export const AIMED_CELL = 'aimed-cell'

export function asksForCell(id: string): boolean {
  return id.split('/').at(-1) === AIMED_CELL
}

/** The id of a cell that an area is aimed at. It stands in for the target, and is never hit. */
export const EMPTY_CELL = 'empty-cell'

/** A route, with the enemies whose reach it leaves and those in whose reach it ends. */
export interface Journey<G extends Game> extends Route {
  leaves: FighterOf<G>[]
  reaches: FighterOf<G>[]
}

/** What a game says about figures on a map. */
export interface FigureRules<G extends Game> {
  /** The values that drawn cover can have. */
  cover: Option[]
  usualCover: number
  /** A creature of average size with no abilities, to stand for an empty cell. */
  blankCreature(id: string, name: string): G['creature']
  metresAcross(each: FighterOf<G>): number
  /** The least action that pays for a route, if any does. */
  paceFor(mover: FighterOf<G>, route: Route): Text | undefined
  /** Pays for a journey and plays what it draws, with the figure still at its start. */
  travel(mover: FighterOf<G>, journey: Journey<G>, ctx: Context): void
  /** It matters which side of a vehicle is struck. */
  hasFacings?: boolean
  /** Whether what reaches a vehicle reaches this occupant too, as in an open one. */
  isExposed?(occupant: FighterOf<G>): boolean
  /** Called after each action on a map, for what depends on who stands near whom. */
  afterAction?(was: FighterOf<G>, is: FighterOf<G>, ctx: Context): void
  /** Starts or stops a zone's hazard. */
  enter(each: FighterOf<G>, zone: Zone, ctx: Context): void
  leave(each: FighterOf<G>, zone: Zone, ctx: Context): void
}

/** Shows what difficult ground adds, and warns if the pace covers less than `cost`. */
export function checkPace({ metres }: Route, cost: number, most: number, ctx: Context): void {
  if (cost > metres) ctx.tell('map.move', say('map.difficult', { metres, cost }))
  if (cost > most) ctx.warn('map.move', say('map.too-far', { metres: cost, most }))
}
