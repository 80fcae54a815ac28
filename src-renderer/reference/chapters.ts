import type { IdsOf } from '@shared/locales/message'
import type { System } from '@shared/rules/games'
import { PANELS } from '../games/panels'

/** The chapter that holds a rule in this game, if the game has that rule. */
export function chapterOf(rule: string, system: System): IdsOf<'chapter'> | undefined {
  // Both games' rules for vehicles share a prefix.
  if (rule.startsWith('vehicle.') && rule.startsWith('vehicle.wng-') !== (system === 'wng')) return undefined
  return PANELS[system].chapters.find((chapter) => rule.startsWith(`${chapter}.`))
}
