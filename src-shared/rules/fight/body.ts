import type { MessageKey } from '../../locales/message'
import type { Participant } from './participant'
import type { Gauge, FightNotice } from './rule-set'
import type { Game } from './scene'

/** What a kind of body says of itself in every game. Each game adds where it is hit, what it soaks and what it suffers. */
export interface BodyFrame<G extends Game> {
  /** Many who fight as one, such as a horde or a mob. */
  isGroup: boolean
  gauge(participant: Participant<G>): Gauge
  /** Names the kind on the tracker's row. */
  tag?: FightNotice<G>
  isDestroyed(state: G['state']): boolean
  /** Rises as it is harmed. The odds of an attack count the difference, in `harmUnit`. */
  harm(state: G['state']): number
  harmUnit: MessageKey
}
