import { checkDepth, isObject, lineIn, listIn, type JsonObject } from '../files/json'
import { readJson } from '../files/read-json'
import { isKeyOf } from '../lists'
import { say } from '../locales/message'
import { Refusal } from '../refusal'
import type { Creature } from '../rules/games'
import { creatureSchema } from '../rules/schemas'
import { keepingUnknown } from '../schema'
import { libraryAbilitySchema, type LibraryAbility } from '../bestiary/library'
import { migratedPack, packSchema, problemSchema, type Pack, type Problem } from '../bestiary/pack'
import type { Candidate, Note } from './candidate'
import { withoutBase64 } from './characters/base64'
import { summariesIn } from './characters/summary'
import { candidatesAmong, entryName } from './documents'
import { refuseCharacterSheet, refuseLookalike, refuseOtherGame } from './foreign-files'
import { readNedb } from './foundry/nedb'
import { takeItems, strays, type ListedItems } from './items/documents'
import { sheetOf } from './sheets/delimited'
import { readSheets, type CorrectMapping } from './sheets/sheets'
import { statBlocksIn } from './text/stat-blocks'
import type { ContainerKind } from './duplicates'

export interface Contents {
  candidates: Candidate[]
  items?: ListedItems
  /** Set for a Muster pack: its name, the notes of its first import, its edited creatures' originals, and its library. */
  pack?: {
    name: string
    notes: Problem[]
    originals: Creature[]
    abilities: LibraryAbility[]
    extras: NonNullable<Pack['extras']>
    unknownFields: JsonObject
  }
  container?: ContainerKind
}

/** Also matches JSON after a comment, so that the JSON parser reports the comment's line. */
const OPENS_AS_JSON = /^\s*(?:(?:\/\/.*|\/\*.*\*\/)[\r\n]\s*)?[[{]/
/** A forum's `[b]`, or a wiki's link, template or table. */
const OPENS_AS_MARKUP = /^\s*(?:\[(?!true|false|null)[a-z]{1,7}(?:=[^\]]{1,40})?\]|\[\[\p{L}|\{[{|])/iu

/** Finds the creatures in a file's text. The format is detected from the content, never from the file's name. */
export function contentsOf(
  saved: string,
  file: string,
  note: Note,
  correctMapping?: CorrectMapping,
): Contents {
  const text = withoutBase64(withoutCodeFence(saved), file)
  if (text.trim() === '') throw new Refusal(say('file.empty', { file }))
  if (!OPENS_AS_JSON.test(text) || OPENS_AS_MARKUP.test(text))
    return { candidates: candidatesInText(text, file, note, correctMapping) }
  checkDepth(text, file)
  const lines = readNedb(text, file)
  const value = lines ?? readJson(text, file)

  if (isObject(value) && value.muster === 'pack') return packContents(value, file, note)

  const contents = documentContents(Array.isArray(value) ? value : [value], file, text)
  // A NeDB pack with one actor is also plain JSON, so only its extension shows the container.
  return { ...contents, container: lines || /\.db$/i.test(file) ? 'nedb' : 'loose' }
}

/** The creatures and the items among JSON documents from any container. */
export function documentContents(documents: unknown[], file: string, text = ''): Contents {
  const { items, others } = takeItems(documents)
  const candidates = candidatesAmong(others)
  if (candidates) return { candidates, items }
  if (items.candidates.length + items.otherTypes.length === 0) notABestiary(file, text)
  refuseOtherGame(text, file)
  return { candidates: [], items: { ...items, candidates: [...items.candidates, ...strays(others)] } }
}

/** Reads text that is not JSON: a CSV or TSV sheet, or stat blocks of either game. */
function candidatesInText(
  text: string,
  file: string,
  note: Note,
  correctMapping?: CorrectMapping,
): Candidate[] {
  const summaries = summariesIn(text, note)
  if (summaries.length > 0) return summaries
  const sheet = sheetOf(text, file)
  const rows = sheet && readSheets([sheet], note, correctMapping)
  if (rows) return requireCandidates(rows, file)
  refuseLookalike(text, file)
  const blocks = statBlocksIn(text, note)
  if (blocks.length > 0) return blocks
  refuseCharacterSheet(text, file)
  return notABestiary(file, text)
}

/** Refuses a file with no entries, such as a template that has not been filled in. */
export function requireCandidates(rows: Candidate[], file: string): Candidate[] {
  if (rows.length === 0) throw new Refusal(say('import.no-creatures', { file }))
  return rows
}

function notABestiary(file: string, text: string): never {
  refuseOtherGame(text, file)
  throw new Refusal(say('import.not-a-bestiary', { file }))
}

/** Strips the code fence from text copied out of a chat, without changing line numbers. */
function withoutCodeFence(text: string): string {
  const opening = /^(\s*)```\w*/
  return opening.test(text) ? text.replace(opening, '$1').trimEnd().replace(/```$/, '') : text
}

function packContents(json: JsonObject, file: string, note: Note): Contents {
  const pack = migratedPack(json, file)
  if (!pack) throw new Refusal(say('import.bad-pack', { file, field: 'format' }))
  if (!Array.isArray(pack.creatures)) throw new Refusal(say('import.bad-pack', { file, field: 'creatures' }))
  const notes = listIn(pack.problems)
    .flatMap((problem) => keepingUnknown(problemSchema).safeParse(problem).data ?? [])
    .filter(({ severity }) => severity === 'note')
  const entriesOf = (list: unknown): Candidate[] =>
    listIn(list).map((each, index) => ({ entry: entryName(each, index), read: () => each }))
  // `muster import --json` lists vehicles apart.
  const { vehicles, ...stored } = pack
  const candidates = entriesOf([...listIn(pack.creatures), ...listIn(vehicles)])
  const items = entriesOf(pack.items)
  const originals = listIn(pack.originals).flatMap(
    (each) => keepingUnknown(creatureSchema).safeParse(each).data ?? [],
  )
  const abilities = listIn(pack.abilities).flatMap((each, index) => {
    const { data } = keepingUnknown(libraryAbilitySchema).safeParse(each)
    if (!data) note(say('library.unreadable', { name: entryName(each, index) }))
    return data ?? []
  })
  const extras = packSchema.shape.extras.safeParse(pack.extras).data ?? []
  const unknownFields = Object.fromEntries(
    Object.entries(stored).filter(([key]) => !isKeyOf(packSchema.shape, key)),
  )
  return {
    candidates: abilities.length + items.length > 0 ? candidates : requireCandidates(candidates, file),
    items: { candidates: items, otherTypes: [] },
    pack: { name: lineIn(pack.name), notes, originals, abilities, extras, unknownFields },
  }
}
