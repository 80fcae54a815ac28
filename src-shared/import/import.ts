import { isObject, textIn } from '../files/json'
import { readText } from '../files/read-text'
import { stamp } from '../formats/stamp'
import { LIMITS } from '../limits'
import { say, type Message } from '../locales/message'
import { Refusal } from '../refusal'
import type { Creature } from '../rules/games'
import { slug } from '../text'
import { withoutRepeats, type LibraryAbility } from '../bestiary/library'
import { describeProblem, type Pack, type Problem } from '../bestiary/pack'
import type { Note, Worksheet } from './candidate'
import { partExtras } from './characters/extras'
import { withOwnItemsLookedUp } from './characters/own-items'
import { contentsOf, documentContents, requireCandidates, type Contents } from './contents'
import { creatureFrom } from './creature-from'
import { withBorrowedTexts } from './fields/wng/namesakes'
import { implausibleIn } from './plausibility'
import { ItemCollection } from './items/collection'
import type { ListedItems } from './items/documents'
import { notPlayed } from './not-played'
import type { PdfPage } from './pdf/runs'
import { statBlocksOn } from './pdf/stat-blocks'
import { readSheets, type CorrectMapping } from './sheets/sheets'
import { DuplicateFinder, type ContainerKind } from './duplicates'
import { unfoundWeapons, withWeaponsLookedUp } from './vehicles/named-weapons'

/** Collects notes without duplicates, since two identical weapons would raise the same note twice. */
class Notes {
  private readonly reasons = new Map<string, Message>()
  readonly note: Note = (reason) => this.reasons.set(JSON.stringify(reason), reason)

  get all(): Message[] {
    return [...this.reasons.values()]
  }
}

export interface OpenedPdf {
  file: string
  pageCount: number
  /** As `choosePages` gave them. */
  chosen: string
  /** The pages that each creature is on, by its id. */
  creatures: [id: string, pages: number[]][]
}

/** Callbacks for an import that the GM is watching. */
export interface ImportHooks {
  correctMapping?: CorrectMapping
  /** Which pages of a PDF to read, such as `3, 27-34`. Without it, or for '', all are. */
  choosePages?(file: string): string
  /** Called for each PDF that was opened. */
  openedPdf?(pdf: OpenedPdf, bytes: Uint8Array): void
  /** Called with the fraction of the import that has been read, from 0 to 1. */
  progress?(share: number): void
}

/** The part of the import's progress, within 0 to 1, that one file covers. */
export type ProgressRange = [from: number, to: number]

interface Checked {
  creature: Creature
  /** The creature's id in its file, or '' if it had none. */
  sourceId: string
}

/** Collects files into one pack. A file or entry that cannot be read is listed as a problem, and the rest go on. */
export class Import {
  /** The name of the last Muster pack among the files. */
  packName = ''
  /** Set by the caller before it adds each file. */
  progressRange: ProgressRange = [0, 1]
  private readonly duplicates = new DuplicateFinder()
  /** Those of an imported pack, which a newer Muster may have written. */
  private unknownFields: object = {}
  private readonly originals: Creature[] = []
  private abilities: LibraryAbility[] = []
  private readonly extras: NonNullable<Pack['extras']> = []
  private duplicateCount = 0
  private readonly creatures = new Map<string, Creature>()
  private readonly items = new ItemCollection()
  private readonly problems: Problem[] = []
  private readonly ordinals = new Map<string, number>()

  constructor(
    readonly name: string,
    readonly hooks: ImportHooks = {},
  ) {}

  add(file: string, bytes: Uint8Array): void {
    this.addContents(file, (note) =>
      readText(bytes, file, note, (text) => contentsOf(text, file, note, this.hooks.correctMapping)),
    )
  }

  /** Adds documents from a container that only the main process can open, such as LevelDB. */
  addDocuments(file: string, documents: unknown[]): void {
    this.addContents(file, () => ({ ...documentContents(documents, file), container: 'level' }))
  }

  addSheets(file: string, sheets: Worksheet[]): void {
    this.addContents(file, (note) => {
      const candidates = readSheets(sheets, note, this.hooks.correctMapping)
      if (!candidates) throw new Refusal(say('import.sheet-no-header', { file }))
      return { candidates: requireCandidates(candidates, file) }
    })
  }

  addPdf(file: string, pages: PdfPage[]): OpenedPdf['creatures'] {
    return this.addContents(file, (note) => ({ candidates: statBlocksOn(pages, file, note) }))
  }

  /** Returns the pages of the creatures that have any. */
  private addContents(file: string, open: (note: Note) => Contents): OpenedPdf['creatures'] {
    const paged: OpenedPdf['creatures'] = []
    const ofFile = new Notes()
    const {
      candidates = [],
      items,
      pack,
      container = 'loose',
    } = this.catchRefusal({ file }, () => open(ofFile.note)) ?? {}
    if (this.creatures.size + candidates.length > LIMITS.creaturesInPack) {
      throw new Refusal(say('limit.creatures', { file, limit: LIMITS.creaturesInPack }))
    }
    for (const reason of ofFile.all) this.flag(file, reason)
    if (items) this.addItems(file, items)

    if (pack) this.packName = pack.name
    if (pack) this.abilities = withoutRepeats([...this.abilities, ...pack.abilities])
    this.unknownFields = { ...this.unknownFields, ...pack?.unknownFields }
    const [ids, [from, to]] = [new Map<string | undefined, string>(), this.progressRange]

    for (const [index, { read, pages, ...place }] of candidates.entries()) {
      const where = { ...place, ...(pages && { page: pages[0] }) }
      this.hooks.progress?.(from + ((to - from) * index) / candidates.length)
      const notes = new Notes()
      const found = this.catchRefusal({ file, ...where }, () => {
        const { fields, extras } = pack ? { fields: read(notes.note) } : partExtras(read(notes.note))
        return { ...this.check(fields, notes.note, pack !== undefined), extras }
      })
      if (!found || this.isDuplicate(found, container, file)) continue
      const { creature, sourceId, extras } = found
      this.creatures.set(creature.id, creature)
      if (extras && creature.vehicle) unfoundWeapons(extras.named).forEach(notes.note)
      else if (extras) this.extras.push({ creature: creature.id, ...extras })
      ids.set(sourceId, creature.id)
      if (pages) paged.push([creature.id, pages])
      // A Muster pack already has these notes from its first import.
      const closing = pack ? [] : [...implausibleIn(creature), ...notPlayed(creature, notes.all)]
      for (const reason of [...notes.all, ...closing])
        this.problems.push({ file, ...where, creature: creature.id, severity: 'note', reason })
    }

    // A pack's creature gets a new id if its own is taken, so remap the pack's notes and originals.
    for (const note of pack?.notes ?? [])
      this.problems.push(
        note.creature ? { ...note, creature: ids.get(note.creature) ?? note.creature } : note,
      )
    for (const original of pack?.originals ?? []) {
      const id = ids.get(original.id)
      if (id) this.originals.push({ ...original, id })
    }
    for (const extras of pack?.extras ?? []) {
      const creature = ids.get(extras.creature)
      if (creature) this.extras.push({ ...extras, creature })
    }
    return paged
  }

  private addItems(file: string, items: ListedItems): void {
    this.items.expect(items, file)
    for (const { entry, read } of items.candidates) {
      const notes = new Notes()
      if (!this.catchRefusal({ file, entry }, () => this.items.add(read(notes.note)))) continue
      for (const reason of notes.all) this.problems.push({ file, entry, severity: 'note', reason })
    }
  }

  private isDuplicate({ creature, sourceId }: Checked, container: ContainerKind, file: string): boolean {
    const duplicate = this.duplicates.find({ creature, container, file }, sourceId)
    if (!duplicate) return false
    this.duplicateCount++
    if (!duplicate.same)
      this.flag(file, say('import.twin-differs', { name: creature.name, other: duplicate.file }))
    return true
  }

  flag(file: string, reason: Message): void {
    this.problems.push({ file, severity: 'note', reason })
  }

  reject(file: string, reason: Message): void {
    this.problems.push({ file, severity: 'error', reason })
  }

  get pack(): Pack {
    const twins = this.duplicateCount > 0 ? [say('import.twins', { n: this.duplicateCount })] : []
    const ofAll = [...twins, ...this.items.skipped].map((reason): Problem => ({
      file: this.name,
      severity: 'note',
      reason,
    }))
    const [creatures, items] = [[...this.creatures.values()], this.items.all]
    const pack = {
      ...stamp('pack'),
      name: this.name,
      // A Muster pack is as the GM left it.
      creatures: this.packName ? creatures : withBorrowedTexts(creatures),
      ...(this.originals.length > 0 && { originals: this.originals }),
      ...(this.abilities.length > 0 && { abilities: this.abilities }),
      ...(this.extras.length > 0 && { extras: this.extras }),
      ...(items.length > 0 && { items }),
      problems: [...ofAll, ...this.problems],
      ...this.unknownFields,
    }
    return withWeaponsLookedUp(this.packName ? pack : withOwnItemsLookedUp(pack), items, 'import')
  }

  /**
   * Validates a creature and gives it a unique id: its source's id or its name, with a number added if that is
   * taken.
   */
  private check(fields: unknown, note: Note, isFromPack: boolean): Checked {
    if (!isObject(fields)) throw new Refusal(say('import.not-a-creature'))
    const base = textIn(fields.id) || slug(textIn(fields.name)) || 'creature'
    let id = base
    for (let ordinal = this.ordinals.get(base) ?? 1; this.creatures.has(id); id = `${base}-${ordinal}`) {
      this.ordinals.set(base, ++ordinal)
    }
    const creature = creatureFrom({ ...fields, id }, note, isFromPack)
    return { creature, sourceId: textIn(fields.id) }
  }

  private catchRefusal<Value>(
    where: Pick<Problem, 'file' | 'entry' | 'line' | 'page'>,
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

/** The error for an import that found no creatures. */
export function refusalOf({ name, problems, items }: Pack): Refusal {
  if (items) return new Refusal(say('armoury.only-items', { file: name, n: items.length }))
  const errors = problems.filter(({ severity }) => severity === 'error')
  // Empty files come last: an empty log or lock file is the least helpful error to show.
  const [first, ...others] = errors.toSorted(
    (a, b) => Number(a.reason.key === 'file.empty') - Number(b.reason.key === 'file.empty'),
  )
  const skipped = problems.find(({ reason }) => reason.key === 'armoury.other-types')
  if (skipped && !first)
    return new Refusal(say('armoury.nothing-kept', { file: name, cause: skipped.reason }))
  const cause = first ? describeProblem(first) : say('import.no-creatures', { file: name })
  return new Refusal(others.length > 0 ? say('import.nothing-read', { cause, more: others.length }) : cause)
}
