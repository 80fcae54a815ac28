import { decode } from '../../files/decode'
import { checkDepth, isObject, listIn, readJson, textIn } from '../../files/json'
import { isStamped, stamp } from '../../format'
import { LIMITS } from '../../limits'
import { say, type Message } from '../../locales/message'
import { Refusal } from '../../refusal'
import { creatureSchema, type Creature } from '../../rules/games'
import { faultIn } from '../../schema'
import { slug } from '../../text'
import { describeProblem, type Pack, type Problem } from '../pack'
import { deathwatch } from './deathwatch'
import { actorOf, isFolderRecord, readNedb, type ActorFormat, type Note } from './foundry'

const ACTOR_FORMATS: ActorFormat[] = [deathwatch]

/** One thing in a file that should be a creature. */
interface Candidate {
  entry: string
  read(note: Note): unknown
}

/** Gathers files into one pack. What cannot be read is listed, and stops nothing else. */
export class Import {
  private readonly creatures = new Map<string, Creature>()
  private readonly problems: Problem[] = []
  private readonly ordinals = new Map<string, number>()

  constructor(private readonly name: string) {}

  add(file: string, bytes: Uint8Array): void {
    const { text, inferred } = decode(bytes)
    const candidates = this.guard({ file }, () => candidatesIn(text, file)) ?? []
    if (this.creatures.size + candidates.length > LIMITS.creaturesInPack) {
      throw new Refusal(say('limit.creatures', { file, limit: LIMITS.creaturesInPack }))
    }
    if (inferred && candidates.length > 0) {
      this.problems.push({ file, severity: 'note', reason: say('import.code-page', { encoding: inferred }) })
    }

    for (const { entry, read } of candidates) {
      const notes: Message[] = []
      const creature = this.guard({ file, entry }, () => this.admit(read((reason) => notes.push(reason))))
      for (const reason of creature ? notes : [])
        this.problems.push({ file, entry, severity: 'note', reason })
    }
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
  private admit(value: unknown): Creature {
    const fields = isObject(value) ? value : {}
    const base = textIn(fields.id) || slug(textIn(fields.name)) || 'creature'
    let id = base
    for (let ordinal = this.ordinals.get(base) ?? 1; this.creatures.has(id); id = `${base}-${ordinal}`) {
      this.ordinals.set(base, ++ordinal)
    }
    const result = creatureSchema.safeParse({ ...fields, id })
    if (!result.success) throw new Refusal(say('import.bad-value', { field: faultIn(result.error) }))
    this.creatures.set(id, result.data)
    return result.data
  }

  private guard<Value>(where: Pick<Problem, 'file' | 'entry'>, read: () => Value): Value | undefined {
    try {
      return read()
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      this.problems.push({ ...where, severity: 'error', reason: error.reason })
      return undefined
    }
  }
}

/** The format is told from the content, never from the file's name. */
function candidatesIn(text: string, file: string): Candidate[] {
  const notABestiary = new Refusal(say('import.not-a-bestiary', { file }))
  if (text.trim() === '') throw new Refusal(say('file.empty', { file }))
  if (!/^\s*[[{]/.test(text)) throw notABestiary
  checkDepth(text, file)
  const value = readNedb(text, file) ?? readJson(text, file)

  if (isObject(value) && isStamped(value, 'pack', file)) {
    return listIn(value.creatures).map((creature, index) => ({
      entry: entryName(creature, index),
      read: () => creature,
    }))
  }

  const documents = (Array.isArray(value) ? value : [value]).map((document: unknown, index) => {
    const actor = actorOf(document)
    return { document, index, actor, format: actor && ACTOR_FORMATS.find((format) => format.reads(actor)) }
  })
  const entries = documents.filter(({ document }) => !isFolderRecord(document))
  if (entries.length === 0 && documents.length > 0) return []
  if (!entries.some(({ format }) => format)) throw notABestiary

  return entries.map(({ document, index, actor, format }) => ({
    entry: entryName(document, index),
    read(note) {
      if (!actor || !format) throw new Refusal(say('import.not-a-creature'))
      return format.read(actor, note)
    },
  }))
}

function entryName(value: unknown, index: number): string {
  return (isObject(value) && textIn(value.name)) || `#${index + 1}`
}

/** Why an import brought nothing. */
export function refusalOf({ name, problems }: Pack): Refusal {
  const [first, ...others] = problems.filter(({ severity }) => severity === 'error')
  const cause = first ? describeProblem(first) : say('import.not-a-bestiary', { file: name })
  return new Refusal(others.length > 0 ? say('import.nothing-read', { cause, more: others.length }) : cause)
}
