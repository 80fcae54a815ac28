import attack from '../../../../resources/abilities/d100-attack.json'
import creature from '../../../../resources/abilities/d100-creature.json'
import damage from '../../../../resources/abilities/d100-damage.json'
import inert from '../../../../resources/abilities/d100-inert.json'
import psychic from '../../../../resources/abilities/d100-psychic.json'
import { keysOf } from '../../../lists'
import { LANGUAGES, MESSAGES } from '../../../locales/languages'
import type { Text } from '../../../locales/message'
import type { Amount, Rule } from '../../abilities/schema'
import type { AbilityKey } from '../../fight/step'
import type { Options } from '../options'

/** A talent or trait that Muster knows by name. Its key is also the key of its name's message. */
export interface LibraryRecord {
  /** Its other names. `names/stem.ts` lists the differences that need none. */
  aliases?: string[]
  /** Empty if it does nothing in a fight. */
  rules: Rule[]
  /** The second family's rules, where they differ. */
  second?: Rule[]
  /** The keys of the records whose rules it has too. */
  includes?: string[]
  /** The rating of one that is printed with none. `second` has `secondRating`, if that differs. */
  rating?: Amount
  secondRating?: Amount
  /** What a rating with a sign, such as `(+2)`, is added to. */
  signedFrom?: number
  /** The stat block's numbers already hold what `rules` leaves out. */
  inProfile?: boolean
  /** Some of it was found in only one public transcription. */
  unconfirmed?: boolean
}

export const LIBRARY: Record<AbilityKey, LibraryRecord> = {
  ...attack,
  ...damage,
  ...creature,
  ...psychic,
  ...inert,
}

export const LIBRARY_KEYS = keysOf(LIBRARY)

/** A key without its `talent.` or `trait.`, as stat blocks store it. */
export function idOf(key: string): string {
  return key.slice(key.indexOf('.') + 1)
}

/** Its name in each of the app's languages, then its aliases. */
export function namesOf(key: AbilityKey): string[] {
  return [...LANGUAGES.flatMap((language) => MESSAGES[language][key] ?? []), ...(LIBRARY[key].aliases ?? [])]
}

/** What a prompted record leaves to the GM, in Muster's words. */
export function reminderOf(key: AbilityKey): Text | undefined {
  const reminder = `reminder.${key}`
  return reminder in MESSAGES.en ? { key: reminder } : undefined
}

/** What a record does in one family. */
export function readingOf(key: AbilityKey, family: Options['family']): { rules: Rule[]; rating?: Amount } {
  const { rules, second = rules, rating, secondRating = rating, includes = [] } = LIBRARY[key]
  const included = includes.flatMap((each) => readingOf(each as AbilityKey, family).rules)
  return family === 'first'
    ? { rules: [...rules, ...included], rating }
    : { rules: [...second, ...included], rating: secondRating }
}
