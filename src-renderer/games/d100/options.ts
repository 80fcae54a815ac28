import type { GameOptions } from '@shared/rules/games'
import { DEFAULT_OPTIONS, type Options } from '@shared/rules/d100/options'

/** The bestiary is shared by all campaigns, so a creature may be shown with no options of its own game. */
export function optionsIn(options: GameOptions | undefined): Options {
  return options?.system === 'd100' ? options : DEFAULT_OPTIONS
}
