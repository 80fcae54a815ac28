import { lineIn } from '../../files/json'
import { total } from '../../lists'
import { say } from '../../locales/message'
import { splitItems } from '../../punctuation'
import type { Note } from '../candidate'
import { isBlank } from '../fields/values'

/** A vehicle's places besides the driver's. */
export interface Places {
  /** A name for each of the crew, with its remark, as in `Gunner (Turret)`. It is empty where the source has none. */
  posts: string[]
  passengers: number
}

export const DRIVER = /^(?:driver|pilot|operator|водител|пилот|механик-водител)/iu
export const PASSENGER = /^(?:passenger|пассажир|десант)/iu
const UNNAMED = /^(?:crew|экипаж|член)/iu
/** As in `2 Gunners (Sponsons)`, `Gunner x2` or `up to 6 Passengers`. */
const ROLE =
  /^(?:up to |до )?(?:(\d{1,3}) ?[x×]? ?)?(\p{L}[\p{L} /'’-]{0,40}?)(?: ?[x×] ?(\d{1,2}))?( ?\(.*\))?$/iu
/** Where the next role starts with no comma, as in `1 driver 1 gunner`. */
const NEXT_ROLE =
  /(?<=[\p{L})])(?<!up to|до) (?:and |и |\+ )?(?=\d{1,3} \p{L}[^)]*(?:\(|$))| (?:and|и) (?![^(]*\))/giu
const MOST_WORDS = 3

/** Reads `1 Pilot, 2 Crew, 10 Passengers`, `Driver, Gunner (Turret)`, or a number that counts the driver. */
export function readCrew(written: unknown, note: Note): Places {
  const text = lineIn(written).slice(0, 400)
  if (/^[1-9]\d?$/.test(text)) return { posts: Array<string>(Number(text) - 1).fill(''), passengers: 0 }
  const parts = splitItems(text.replace(NEXT_ROLE, ', ')).filter((part) => !isBlank(part))
  const roles = parts.flatMap((part) => {
    const [, before, name = '', after, remark = ''] = ROLE.exec(part) ?? []
    if (!name || name.split(' ').length > MOST_WORDS) return []
    const count = Number(before ?? after ?? 1)
    const post = (count > 1 ? name.replace(/(?<=[a-z])s$/, '') : name) + remark
    return { count, name, post: UNNAMED.test(name) ? '' : post.charAt(0).toUpperCase() + post.slice(1) }
  })
  const passengers = total(roles.map(({ name, count }) => (PASSENGER.test(name) ? count : 0)))
  const crew = roles.flatMap(({ name, count, post }) =>
    PASSENGER.test(name) ? [] : Array<string>(count).fill(post),
  )
  // If none is called the driver, the first is.
  const posts = crew.toSpliced(
    Math.max(
      0,
      crew.findIndex((post) => DRIVER.test(post)),
    ),
    1,
  )
  if (roles.length === 0 || roles.length < parts.length)
    note(say('import.vehicles.crew', { text: text || '—', n: posts.length }))
  return { posts, passengers }
}

/** Reads `12` or `12 troopers and their gear`. Cargo, such as `2 tonnes`, is no passengers. */
export function readCapacity(written: unknown, note: Note): number {
  const text = lineIn(written)
  if (isBlank(text.replace(/\.$/, ''))) return 0
  const [, count, rest = ''] = /^(?:up to |до )?(\d{1,3})(?: (.*))?$/iu.exec(text) ?? []
  const isCargo = /^(?:kg|кг|t\b|(?:metric )?ton|тонн|cubic|m3)/iu.test(rest)
  const passengers = count && !isCargo ? Number(count) : 0
  if (!count || isCargo || /\d/.test(rest)) note(say('import.vehicles.capacity', { text, n: passengers }))
  return passengers
}
