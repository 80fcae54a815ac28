import attack from '../../../../resources/abilities/d100-attack.json'
import creature from '../../../../resources/abilities/d100-creature.json'
import damage from '../../../../resources/abilities/d100-damage.json'
import { LANGUAGES, MESSAGES } from '../../../locales/languages'
import type { Amount, Rule } from '../../abilities/schema'
import { spelling } from '../../names'

/** A talent or trait that Muster knows by name. Its key is also the key of its name's message. */
export interface LibraryRecord {
  aliases?: string[]
  rules: Rule[]
  /** The second family's rules, where they differ. */
  second?: Rule[]
  /** The rating of one that is printed with none. `second` has `secondRating`, if that differs. */
  rating?: Amount
  secondRating?: Amount
  /** The stat block's numbers already hold what `rules` leaves out. */
  inProfile?: boolean
  /** Some of it was found in only one public transcription. */
  unconfirmed?: boolean
}

export const LIBRARY: Record<string, LibraryRecord> = { ...attack, ...damage, ...creature }

const KEYS = new Map(
  Object.entries(LIBRARY).flatMap(([key, { aliases = [] }]) =>
    [...LANGUAGES.flatMap((language) => MESSAGES[language][key] ?? []), ...aliases].map(
      (name) => [spelling(name), key] as const,
    ),
  ),
)

export function keyCalled(name: string): string | undefined {
  return KEYS.get(spelling(name))
}
