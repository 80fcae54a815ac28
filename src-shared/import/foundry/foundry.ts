import { compile } from 'html-to-text'
import { isObject, keywordIn, lineIn, objectIn, textIn, type JsonObject } from '../../files/json'
import { say } from '../../locales/message'
import { Refusal } from '../../refusal'
import type { Creature } from '../../rules/games'
import type { Note } from '../candidate'
import { readCount, readInteger } from '../fields/values'

/** An actor or an item, whichever version of Foundry wrote it. */
export interface FoundryDocument {
  id: string
  name: string
  type: string
  system: JsonObject
  /** The whole source document, for data outside `system`, such as flags and effects. */
  raw: JsonObject
}

export interface Actor extends FoundryDocument {
  items: FoundryDocument[]
}

/** A reader for one Foundry system's actors. Most files carry no system id, so `reads` detects the system by shape. */
export interface ActorFormat {
  reads(actor: Actor): boolean
  read(actor: Actor, note: Note): Creature
}

function documentOf(fields: JsonObject): FoundryDocument {
  // Up to Foundry 9, `system` is called `data`.
  const system = objectIn(fields.system ?? fields.data)
  return {
    id: textIn(fields._id),
    name: lineIn(fields.name),
    type: keywordIn(fields.type),
    system,
    raw: fields,
  }
}

/** Reads a list from an array, a single value, or an object keyed 0, 1, 2, as Foundry's forms save arrays. */
export function foundryList(value: unknown): unknown[] {
  if (isObject(value) && Object.keys(value).every((key) => /^\d+$/.test(key))) return Object.values(value)
  return [value].flat().filter((part) => (part ?? '') !== '')
}

export function actorOf(value: unknown): Actor | undefined {
  if (!isObject(value) || !isObject(value.system ?? value.data)) return undefined
  // An entry that is not an object, such as a bare id, becomes an item with no type, so that the format flags it.
  const items = foundryList(value.items).map((item) => documentOf(isObject(item) ? item : { name: item }))
  return { ...documentOf(value), items }
}

/** An empty field is 0, as in Foundry. Any other value must be a whole number of 0 or more, or the actor is refused. */
export function countOf(value: unknown, field: string): number {
  const count = readCount(value)
  if (count === undefined)
    throw new Refusal(say('import.not-a-number', { field, value: JSON.stringify(value) }))
  return count ?? 0
}

/** As `countOf`, for a value that may be below 0. */
export function integerOf(value: unknown, field: string): number {
  return readInteger(value) ?? countOf(value, field)
}

export function isFolderRecord(value: unknown): boolean {
  if (!isObject(value) || 'system' in value || 'data' in value) return false
  return (
    textIn(value._key).startsWith('!folders!') ||
    ('sorting' in value && 'name' in value) ||
    value.type === 'Actor'
  )
}

const toText = compile({
  wordwrap: false,
  limits: { maxDepth: 64 },
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'img', format: 'skip' },
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, options: { uppercase: false } })),
  ],
})

/** Converts an HTML description to plain text. */
export function proseIn(value: unknown): string {
  const html = textIn(isObject(value) ? value.value : value)
  // Foundry's own links are written `@UUID[target]{label}`.
  return toText(html)
    .replace(/@\w{1,20}\[[^\]]{1,200}\]\{([^}]{1,200})\}/g, '$1')
    .trim()
}
