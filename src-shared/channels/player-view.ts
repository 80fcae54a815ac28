import { playerViewSchema } from '../player-view/view'
import { channel, nothing } from './channel'

/** Only the GM's window uses these. The players' window cannot send requests. */
export const PLAYER_VIEW_CHANNELS = {
  /** Opens the window unless it is open, and replies once it has been closed. */
  'players:open': channel<null>()(nothing),
  'players:close': channel<null>()(nothing),
  'players:is-open': channel<boolean>()(nothing),
  'players:show': channel<null>()(playerViewSchema),
}
