import type { MessageKey } from '../../locales/message'
import type { FighterOf } from './fighter'
import type { Gauge, FightNotice } from './rule-set'
import type { Game } from './scene'

/** The part of a `Body` that all games share. Each game adds where a body is hit, what it soaks and what it suffers. */
export interface BodyFrame<G extends Game> {
  /** Many who fight as one, such as a horde or a mob. */
  isGroup: boolean
  gauge(fighter: FighterOf<G>): Gauge
  /** A tag such as "Horde" for the tracker's row. */
  tag?: FightNotice<G>
  isDestroyed(state: G['state']): boolean
  /** A number that rises as the body is harmed. An attack's odds show its mean rise, worded by `harmUnit`. */
  harm(state: G['state']): number
  harmUnit: MessageKey
}
