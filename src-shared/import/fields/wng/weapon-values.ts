import type { Weapon } from '../../../rules/wng/creature'
import { isBlank } from '../values'
import { tidy } from './words'

// As in `values.ts`, a reader returns undefined for text that it cannot read, and null for "none".

const AP = '(?:[aа][pр]|бп|пб|пр(?:об)?[.]?|пробивание(?: брони)?|пробитие)'
const LABELLED_AP = new RegExp(String.raw`^(?:${AP}:? ?-? ?(\d{0,2})|-?(\d{1,2}) ?${AP})$`, 'i')
const BAND = String.raw`(\d{1,5})(?: ?[mм])?`
export const BANDS = new RegExp(`^${[BAND, BAND, BAND].join('(?: ?[-/] ?| )')}$`, 'i')
const ONE_RANGE = /^(?:(\d{1,5})|(?:s|str|с|сила) ?[x×х*] ?(\d)) ?[mм]?$/i

/** Reads `AP -1` or `1 AP`. The result is negative, whether or not the minus is written. */
export function readLabelledAp(text: string): number | undefined {
  const [matched, after, before] = LABELLED_AP.exec(text) ?? []
  return matched ? 0 - Number(before ?? after) : undefined
}

/** Reads AP with or without its label. */
export function readAp(written: string): number | undefined {
  const text = tidy(written)
  return readLabelledAp(text) ?? readLabelledAp(`AP ${text}`)
}

export interface Distance {
  bands?: Weapon['range']
  metres?: number
}

/** As in `12-24-36`, `12/24/36`, `20m` or `Sx4`. */
export function readDistance(text: string, strength: number): Distance | undefined {
  const [, short, medium, long] = BANDS.exec(text) ?? []
  if (long) return { bands: [Number(short), Number(medium), Number(long)] }
  const [matched, metres, times] = ONE_RANGE.exec(text) ?? []
  return matched ? { metres: times ? strength * Number(times) : Number(metres) } : undefined
}

/** Range bands for a single distance: no short-range bonus and no long-range penalty. */
export const flatRange = (metres: number): Weapon['range'] => [0, metres, metres]

/** Three rising bands, or one distance. */
export function readRange(written: string, strength: number): Weapon['range'] | undefined {
  if (isBlank(written)) return null
  const { bands, metres } = readDistance(tidy(written), strength) ?? {}
  if (!bands) return metres === undefined ? undefined : flatRange(metres)
  const [short, medium, long] = bands
  return short <= medium && medium <= long ? bands : undefined
}
