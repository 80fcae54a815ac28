import { checkDepth, isObject, lineIn, listIn, type JsonObject } from '../../files/json'
import { readJson } from '../../files/read-json'
import { say } from '../../locales/message'
import { Refusal } from '../../refusal'
import { creatureSchema, type Creature } from '../../rules/games'
import { migratedPack, problemSchema, type Problem } from '../pack'
import type { Candidate, Note } from './candidate'
import { candidatesAmong, entryName } from './documents'
import { readNedb } from './nedb'
import { sheetOf } from './sheets/delimited'
import { readSheets, type Correct } from './sheets/sheets'
import { statBlocksIn } from './stat-blocks'
import type { Edition } from './twins'

export interface Contents {
  candidates: Candidate[]
  /** If the file is a pack: its name, what its own import asked the GM to check, and what was edited since. */
  pack?: { name: string; notes: Problem[]; originals: Creature[] }
  edition?: Edition
}

/** JSON under a comment is let through, to be told which line is at fault. */
const OPENS_AS_JSON = /^\s*(?:(?:\/\/.*|\/\*.*\*\/)[\r\n]\s*)?[[{]/
/** A forum's `[b]`, or a wiki's link, template or table. */
const OPENS_AS_MARKUP = /^\s*(?:\[(?!true|false|null)[a-z]{1,7}(?:=[^\]]{1,40})?\]|\[\[\p{L}|\{[{|])/iu

/** The format is told from the content, never from the file's name. */
export function contentsOf(saved: string, file: string, note: Note, correct?: Correct): Contents {
  const text = unfenced(saved)
  if (text.trim() === '') throw new Refusal(say('file.empty', { file }))
  if (!OPENS_AS_JSON.test(text) || OPENS_AS_MARKUP.test(text))
    return { candidates: typedIn(text, file, note, correct) }
  checkDepth(text, file)
  const lines = readNedb(text, file)
  const value = lines ?? readJson(text, file)

  if (isObject(value) && value.muster === 'pack') return packContents(value, file)

  const candidates = candidatesAmong(Array.isArray(value) ? value : [value]) ?? notABestiary(file)
  // A NeDB pack of one actor is plain JSON.
  return { candidates, edition: lines || /\.db$/i.test(file) ? 'nedb' : 'loose' }
}

/** What people type or paste: a delimited sheet, or stat blocks of either game. */
function typedIn(text: string, file: string, note: Note, correct?: Correct): Candidate[] {
  const sheet = sheetOf(text, file)
  const rows = sheet && readSheets([sheet], note, correct)
  if (rows) return someOf(rows, file)
  const blocks = statBlocksIn(text, note)
  return blocks.length > 0 ? blocks : notABestiary(file)
}

/** A header with nothing under it, such as a template not yet filled in. */
export function someOf(rows: Candidate[], file: string): Candidate[] {
  if (rows.length === 0) throw new Refusal(say('import.no-creatures', { file }))
  return rows
}

export function notABestiary(file: string): never {
  throw new Refusal(say('import.not-a-bestiary', { file }))
}

/** Text copied from a chat keeps its code fence. Every line keeps its number. */
function unfenced(text: string): string {
  const opening = /^(\s*)```\w*/
  return opening.test(text) ? text.replace(opening, '$1').trimEnd().replace(/```$/, '') : text
}

function packContents(json: JsonObject, file: string): Contents {
  const pack = migratedPack(json, file)
  if (!pack) throw new Refusal(say('import.bad-pack', { file, field: 'format' }))
  if (!Array.isArray(pack.creatures)) throw new Refusal(say('import.bad-pack', { file, field: 'creatures' }))
  const notes = listIn(pack.problems)
    .flatMap((problem) => problemSchema.safeParse(problem).data ?? [])
    .filter(({ severity }) => severity === 'note')
  const candidates = listIn(pack.creatures).map((creature, index) => ({
    entry: entryName(creature, index),
    read: () => creature,
  }))
  const originals = listIn(pack.originals).flatMap((each) => creatureSchema.safeParse(each).data ?? [])
  return { candidates: someOf(candidates, file), pack: { name: lineIn(pack.name), notes, originals } }
}
