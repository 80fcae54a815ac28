import type { GameOptions } from '@shared/rules/games'
import { tierOf } from '@shared/rules/wng/values'

/** The bestiary is shared by all campaigns, so a creature may be shown with no Tier to go by. */
export function tierIn(options: GameOptions | undefined): number {
  return options?.system === 'wng' ? tierOf({ options }) : 1
}
