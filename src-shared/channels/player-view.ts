import { playerViewSchema } from '../player-view/view'
import { channel, nothing } from './channel'

/** All from the GM's window. The players' can ask for nothing. */
export const PLAYER_VIEW_CHANNELS = {
  /** Opens the window unless it is open, and replies once it has been closed. */
  'players:open': channel<null>()(nothing),
  'players:close': channel<null>()(nothing),
  'players:is-open': channel<boolean>()(nothing),
  'players:show': channel<null>()(playerViewSchema),
}
