import { isObject, lineIn } from '../../../files/json'
import { say } from '../../../locales/message'
import type { Feature } from '../../../rules/d100/creature'
import { recognise } from '../../../rules/d100/vocabulary'
import type { Note } from '../candidate'
import { isBlank, readCount } from '../fields/values'
import { partsOf } from '../foundry'
import { titleFromId } from './actor-fields'

/** These do little or nothing without their number. */
const NEED_RATING = [
  'blast',
  'change',
  'crippling',
  'devastating',
  'felling',
  'haywire',
  'proven',
  'smoke',
  'vengeful',
]

export function readQualities(name: string, written: unknown, note: Note): Feature[] {
  const qualities = partsOf(written)
    .flatMap((part) => (typeof part === 'string' ? part.split(/[,;\n](?![^()]{0,80}\))/) : [part]))
    .flatMap(readQuality)
  for (const quality of qualities) {
    if (quality.rating !== undefined || !NEED_RATING.includes(quality.id ?? '')) continue
    note(say('import.no-rating', { weapon: name, what: quality.name ?? '' }))
  }
  const idle = qualities.flatMap((each) => (each.id ? [] : (each.name ?? [])))
  if (idle.length > 0) note(say('import.not-applied', { weapon: name, traits: idle.join(', ') }))
  return qualities
}

function readQuality(value: unknown): Feature[] {
  const fields = isObject(value) ? value : { id: value }
  if (isBlank(fields.id ?? fields.key) && isBlank(fields.name)) return []
  // An id may be a random one of Foundry's own, beside a name that means something.
  const names = [fields.id ?? fields.key, fields.name]
    .map((each) => titleFromId(lineIn(each)))
    .filter(Boolean)
  const name = names.find((each) => recognise('quality', each).id) ?? names.at(-1) ?? '?'
  const rating = [fields.value, fields.rating].map(lineIn).find((each) => !isBlank(each))
  const bare = recognise('quality', name)
  if (!rating) return [bare]
  const rated = recognise('quality', `${name} (${readCount(rating) ?? rating})`)
  // A known quality keeps its effect even where its rating means nothing to the engine.
  return rated.id || !bare.id ? [rated] : [bare, rated]
}
