import { decode } from '../../files/decode'
import { isObject, textIn } from '../../files/json'
import { stamp } from '../../format'
import { LIMITS } from '../../limits'
import { say, type Message } from '../../locales/message'
import { Refusal } from '../../refusal'
import { creatureSchema, type Creature } from '../../rules/games'
import { faultIn } from '../../schema'
import { slug } from '../../text'
import { describeProblem, type Pack, type Problem } from '../pack'
import type { Note, Sheet } from './candidate'
import { contentsOf, notABestiary, someOf, type Contents } from './contents'
import { candidatesAmong } from './documents'
import { readSheets, type Correct } from './sheets/sheets'

/** Keeps each note once: two like weapons would say the same thing twice. */
class Notes {
  private readonly reasons = new Map<string, Message>()
  readonly note: Note = (reason) => this.reasons.set(JSON.stringify(reason), reason)

  get all(): Message[] {
    return [...this.reasons.values()]
  }
}

/** What a GM who watches an import has a part in. */
export interface Oversight {
  correct?: Correct
  /** Hears how many creatures have been read so far. */
  progress?(creatures: number): void
}

/** Gathers files into one pack. What cannot be read is listed, and stops nothing else. */
export class Import {
  /** The name that the last pack among the files gave itself. */
  packName = ''
  private readonly creatures = new Map<string, Creature>()
  private readonly problems: Problem[] = []
  private readonly ordinals = new Map<string, number>()

  constructor(
    readonly name: string,
    private readonly oversight: Oversight = {},
  ) {}

  add(file: string, bytes: Uint8Array): void {
    const { text, inferred } = decode(bytes)
    this.take(file, (note) => contentsOf(text, file, note, this.oversight.correct), inferred)
  }

  /** For a container that only main can open, such as LevelDB. */
  addDocuments(file: string, documents: unknown[]): void {
    this.take(file, () => ({ candidates: candidatesAmong(documents) ?? notABestiary(file) }))
  }

  addSheets(file: string, sheets: Sheet[]): void {
    this.take(file, (note) => {
      const candidates = readSheets(sheets, note, this.oversight.correct)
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
    this.oversight.progress?.(this.creatures.size)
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
