import { compile } from 'html-to-text'
import { isObject, keywordIn, lineIn, objectIn, textIn, type JsonObject } from '../../files/json'
import { say } from '../../locales/message'
import { Refusal } from '../../refusal'
import type { Creature } from '../../rules/games'
import type { Note } from './candidate'
import { readCount, readInteger } from './fields/values'

/** An actor or an item, whichever version of Foundry wrote it. */
export interface FoundryDocument {
  id: string
  name: string
  type: string
  system: JsonObject
  /** The whole source document, for what a system keeps outside its payload. */
  raw: JsonObject
}

export interface Actor extends FoundryDocument {
  items: FoundryDocument[]
}

/** One game system's actors. Most files carry no system id, so each is told by its shape. */
export interface ActorFormat {
  reads(actor: Actor): boolean
  read(actor: Actor, note: Note): Creature
}

function documentOf(fields: JsonObject): FoundryDocument {
  // Up to Foundry 9 the payload is called `data`.
  const system = objectIn(fields.system ?? fields.data)
  return {
    id: textIn(fields._id),
    name: lineIn(fields.name),
    type: keywordIn(fields.type),
    system,
    raw: fields,
  }
}

/** A list, though it be written as its only member or, as Foundry's forms do, as an object keyed 0, 1, 2. */
export function partsOf(value: unknown): unknown[] {
  if (isObject(value) && Object.keys(value).every((key) => /^\d+$/.test(key))) return Object.values(value)
  return [value].flat().filter((part) => (part ?? '') !== '')
}

export function actorOf(value: unknown): Actor | undefined {
  if (!isObject(value) || !isObject(value.system ?? value.data)) return undefined
  // What is not an item, such as a bare id, stays as one of no type, for the format to flag.
  const items = partsOf(value.items).map((item) => documentOf(isObject(item) ? item : { name: item }))
  return { ...documentOf(value), items }
}

/** An empty field is 0, as it is in Foundry, but one that is filled must be a number. */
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

/** Descriptions are HTML; Muster keeps only their words. */
export function proseIn(value: unknown): string {
  const html = textIn(isObject(value) ? value.value : value)
  // Foundry's own links are written `@UUID[target]{label}`.
  return toText(html)
    .replace(/@\w{1,20}\[[^\]]{1,200}\]\{([^}]{1,200})\}/g, '$1')
    .trim()
}
