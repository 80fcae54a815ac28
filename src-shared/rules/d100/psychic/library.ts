import records from '../../../../resources/powers/d100.json'
import { keysOf } from '../../../lists'
import { LANGUAGES, MESSAGES } from '../../../locales/languages'
import { stemOf } from '../abilities/names/stem'
import { parseName } from '../abilities/names/written-name'
import type { DamageType, Location, PowerFields } from '../creature'
import type { Options } from '../options'

export type PowerKey = keyof typeof records

/** A power that Muster knows by name. It can say more than a stat block's own fields can. */
export interface PowerRecord extends PowerFields {
  aliases?: string[]
  /** Among namesakes, it is the one for this family or way to focus. */
  for?: Options['family' | 'focus']
  type?: DamageType
  qualities?: { id: string; rating?: string }[]
  /** Each use has one of these qualities too. */
  oneOf?: string[]
  /** How many it may be used on at once. */
  targets?: string
  /** Its area takes in friend and foe alike, and not one side alone. */
  anySide?: boolean
  /** It harms only what lives and thinks. */
  living?: boolean
  /** Its focus test takes a shot's modifiers. */
  shot?: boolean
  location?: Location
  /** Its damage ignores armour and Toughness, and gains the target's degrees of failure. */
  internal?: boolean
  /** A kill allows a free repeat within so many metres. */
  chains?: number
  /** It gives an order. One that would kill its hearer is resisted with this bonus. */
  commands?: number
  /** It stands in for an evasion test. */
  evades?: boolean
  /** Once over its threshold, it needs no test to hit. */
  sure?: boolean
  /** What each full step over the threshold buys. */
  overbleed?: { per: number; adds: 'again' | 'dice' | 'damage' | 'range' }[]
  /** Some of it was found in only one public transcription. */
  unconfirmed?: boolean
}

export const POWERS = records as Record<PowerKey, PowerRecord>

export const POWER_KEYS = keysOf(POWERS)

const NAMED = POWER_KEYS.flatMap((key) =>
  [
    ...LANGUAGES.flatMap((language) => MESSAGES[language][`rule.${key}`] ?? []),
    ...(POWERS[key].aliases ?? []),
  ].map(
    // A bracket only tells namesakes apart in the rules reference.
    (name) => ({ key, stem: stemOf(name.replace(/ \(.*/, '')) }),
  ),
)

const LONGEST_NAME = 300

/** The listed powers of this name, which may be written in two languages. */
export function powersNamed(name: string): PowerKey[] {
  const stems = name.length > LONGEST_NAME ? [] : parseName(name).map(({ base }) => stemOf(base))
  return NAMED.filter(({ stem }) => stems.includes(stem)).map(({ key }) => key)
}

export function bindPower(name: string, { family, focus }: Options): PowerKey | undefined {
  const keys = powersNamed(name)
  return keys.find((key) => POWERS[key].for === focus || POWERS[key].for === family) ?? keys[0]
}
