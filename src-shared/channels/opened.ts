import type { Preview } from './bestiary'
import { channel, nothing } from './channel'

export type OpenedKind = 'campaign' | 'bestiary'

/** Files that the GM opened from the desktop. Main keeps their paths, and the window only takes them in turn. */
export const OPENED_CHANNELS = {
  /** Replies once there is something to take. */
  'opened:wait': channel<OpenedKind>()(nothing),
  'opened:campaign': channel<string | null>()(nothing),
  'opened:bestiary': channel<Preview | null>()(nothing),
}
