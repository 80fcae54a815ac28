import { decode } from '../../files/decode'
import { checkDepth, isObject, lineIn, listIn, readJson, textIn, type JsonObject } from '../../files/json'
import { isStamped, stamp } from '../../format'
import { LIMITS } from '../../limits'
import { say, type Message } from '../../locales/message'
import { Refusal } from '../../refusal'
import { creatureSchema, type Creature } from '../../rules/games'
import { faultIn } from '../../schema'
import { slug } from '../../text'
import { describeProblem, problemSchema, type Pack, type Problem } from '../pack'
import type { Candidate, Note, Sheet } from './candidate'
import { readD100Text } from './d100/text'
import { candidatesAmong, entryName } from './documents'
import { readNedb } from './foundry'
import { sheetOf } from './sheets/delimited'
import { readSheets } from './sheets/sheets'
import { readWngText } from './wng/text'

interface Contents {
  candidates: Candidate[]
  /** If the file is a pack: its name, and what its own import asked the GM to check. */
  pack?: { name: string; notes: Problem[] }
}

/** Keeps each note once: two like weapons would say the same thing twice. */
class Notes {
  private readonly reasons = new Map<string, Message>()
  readonly note: Note = (reason) => this.reasons.set(JSON.stringify(reason), reason)

  get all(): Message[] {
    return [...this.reasons.values()]
  }
}

/** Gathers files into one pack. What cannot be read is listed, and stops nothing else. */
export class Import {
  /** The name that the last pack among the files gave itself. */
  packName = ''
  private readonly creatures = new Map<string, Creature>()
  private readonly problems: Problem[] = []
  private readonly ordinals = new Map<string, number>()

  constructor(readonly name: string) {}

  add(file: string, bytes: Uint8Array): void {
    const { text, inferred } = decode(bytes)
    this.take(file, (note) => contentsOf(text, file, note), inferred)
  }

  /** For a container that only main can open, such as LevelDB. */
  addDocuments(file: string, documents: unknown[]): void {
    this.take(file, () => ({ candidates: candidatesAmong(documents) ?? notABestiary(file) }))
  }

  addSheets(file: string, sheets: Sheet[]): void {
    this.take(file, (note) => {
      const candidates = readSheets(sheets, note)
      if (!candidates) throw new Refusal(say('import.sheet-no-header', { file }))
      return { candidates: someOf(candidates, file) }
    })
  }

  private take(file: string, open: (note: Note) => Contents, inferred?: string): void {
    const ofFile = new Notes()
    const { candidates = [], pack } = this.guard({ file }, () => open(ofFile.note)) ?? {}
    if (this.creatures.size + candidates.length > LIMITS.creaturesInPack) {
      throw new Refusal(say('limit.creatures', { file, limit: LIMITS.creaturesInPack }))
    }
    if (inferred && candidates.length > 0) this.flag(file, say('import.code-page', { encoding: inferred }))
    for (const reason of ofFile.all) this.flag(file, reason)

    if (pack) this.packName = pack.name
    for (const note of pack?.notes ?? []) this.problems.push(note)

    for (const { read, ...where } of candidates) {
      const notes = new Notes()
      const { note } = notes
      const creature = this.guard({ file, ...where }, () => this.admit(read(note), note))
      for (const reason of creature ? notes.all : [])
        this.problems.push({ file, ...where, severity: 'note', reason })
    }
  }

  flag(file: string, reason: Message): void {
    this.problems.push({ file, severity: 'note', reason })
  }

  reject(file: string, reason: Message): void {
    this.problems.push({ file, severity: 'error', reason })
  }

  get pack(): Pack {
    return {
      ...stamp('pack'),
      name: this.name,
      creatures: [...this.creatures.values()],
      problems: this.problems,
    }
  }

  /** A creature's id is its source's, else its name and ordinal. */
  private admit(fields: unknown, note: Note): Creature {
    if (!isObject(fields)) throw new Refusal(say('import.not-a-creature'))
    if (typeof fields.magnitude === 'number' && fields.magnitude > LIMITS.magnitude) {
      throw new Refusal(say('limit.magnitude', { limit: LIMITS.magnitude }))
    }
    const base = textIn(fields.id) || slug(textIn(fields.name)) || 'creature'
    let id = base
    for (let ordinal = this.ordinals.get(base) ?? 1; this.creatures.has(id); id = `${base}-${ordinal}`) {
      this.ordinals.set(base, ++ordinal)
    }
    const result = creatureSchema.safeParse({ ...fields, id })
    if (!result.success) throw new Refusal(say('import.bad-value', { field: faultIn(result.error) }))
    const creature = result.data
    // A misspelt field of a pack that was edited by hand must not just vanish.
    for (const key of Object.keys(fields).filter((each) => !Object.hasOwn(creature, each))) {
      creature.notes = [creature.notes, `${key}: ${JSON.stringify(fields[key])}`].filter(Boolean).join('\n')
      note(say('import.kept-as-text', { what: key }))
    }
    this.creatures.set(id, creature)
    return creature
  }

  private guard<Value>(
    where: Pick<Problem, 'file' | 'entry' | 'line'>,
    read: () => Value,
  ): Value | undefined {
    try {
      return read()
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      this.problems.push({ ...where, severity: 'error', reason: error.reason })
      return undefined
    }
  }
}

/** JSON under a comment is let through, to be told which line is at fault. */
const OPENS_AS_JSON = /^\s*(?:(?:\/\/.*|\/\*.*\*\/)[\r\n]\s*)?[[{]/
/** A forum's `[b]`, or a wiki's link, template or table. */
const OPENS_AS_MARKUP = /^\s*(?:\[(?!true|false|null)[a-z]{1,7}(?:=[^\]]{1,40})?\]|\[\[\p{L}|\{[{|])/iu

/** The format is told from the content, never from the file's name. */
function contentsOf(saved: string, file: string, note: Note): Contents {
  const text = unfenced(saved)
  if (text.trim() === '') throw new Refusal(say('file.empty', { file }))
  if (!OPENS_AS_JSON.test(text) || OPENS_AS_MARKUP.test(text))
    return { candidates: typedIn(text, file, note) }
  checkDepth(text, file)
  const value = readNedb(text, file) ?? readJson(text, file)

  if (isObject(value) && value.muster === 'pack') return packContents(value, file)

  return { candidates: candidatesAmong(Array.isArray(value) ? value : [value]) ?? notABestiary(file) }
}

/** What people type or paste: a delimited sheet, or stat blocks of either game. */
function typedIn(text: string, file: string, note: Note): Candidate[] {
  const sheet = sheetOf(text, file)
  const rows = sheet && readSheets([sheet], note)
  if (rows) return someOf(rows, file)
  const blocks = [...readD100Text(text), ...readWngText(text)]
  return blocks.length > 0 ? blocks : notABestiary(file)
}

/** A header with nothing under it, such as a template not yet filled in. */
function someOf(rows: Candidate[], file: string): Candidate[] {
  if (rows.length === 0) throw new Refusal(say('import.no-creatures', { file }))
  return rows
}

function notABestiary(file: string): never {
  throw new Refusal(say('import.not-a-bestiary', { file }))
}

/** Text copied from a chat keeps its code fence. Every line keeps its number. */
function unfenced(text: string): string {
  const opening = /^(\s*)```\w*/
  return opening.test(text) ? text.replace(opening, '$1').trimEnd().replace(/```$/, '') : text
}

function packContents(pack: JsonObject, file: string): Contents {
  if (!isStamped(pack, 'pack', file)) throw new Refusal(say('import.bad-pack', { file, field: 'format' }))
  if (!Array.isArray(pack.creatures)) throw new Refusal(say('import.bad-pack', { file, field: 'creatures' }))
  const notes = listIn(pack.problems)
    .flatMap((problem) => problemSchema.safeParse(problem).data ?? [])
    .filter(({ severity }) => severity === 'note')
  const candidates = listIn(pack.creatures).map((creature, index) => ({
    entry: entryName(creature, index),
    read: () => creature,
  }))
  return { candidates, pack: { name: lineIn(pack.name), notes } }
}

/** Why an import brought nothing. */
export function refusalOf({ name, problems }: Pack): Refusal {
  const errors = problems.filter(({ severity }) => severity === 'error')
  // An empty log or lock file says least about what the folder is.
  const [first, ...others] = errors.toSorted(
    (a, b) => Number(a.reason.key === 'file.empty') - Number(b.reason.key === 'file.empty'),
  )
  const cause = first ? describeProblem(first) : say('import.no-creatures', { file: name })
  return new Refusal(others.length > 0 ? say('import.nothing-read', { cause, more: others.length }) : cause)
}
