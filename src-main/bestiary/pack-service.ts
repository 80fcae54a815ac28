import { readFile } from 'node:fs/promises'
import { armouryOf, type StockItem } from '@shared/armoury/stock'
import { asStored, withAbilities, withAbility, withEdit, withEditsOf } from '@shared/bestiary/edits'
import { csvOf } from '@shared/bestiary/export/csv'
import { boundCreatures, usedBy } from '@shared/bestiary/library'
import type { Pack, Problem } from '@shared/bestiary/pack'
import { slicesOf, type PackSlice } from '@shared/bestiary/slices'
import { starterPack } from '@shared/bestiary/starter'
import type { PackChange, Preview, TrashItem } from '@shared/channels/bestiary'
import { countAbilities, type AbilityCounts } from '@shared/import/ability-report'
import { lacksWeapons, withWeaponsLookedUp } from '@shared/import/vehicles/named-weapons'
import type { RequestOf } from '@shared/ipc'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { packText } from '../storage/packs/pack-file'
import type { ImportResult } from './import-process'
import { PackEditor } from './pack-editor'

const PROBLEMS_SHOWN = 200
const NOT_APPLIED = ['import.not-played', 'import.prompted', 'import.not-applied']

type SliceAt = (index: number) => PackSlice

/** What a preview shows of the files that it was read from. */
interface Sources extends Pick<Preview, 'layouts' | 'pdfs'> {
  pdfBytes: Map<string, Uint8Array>
}

const NO_SOURCES: Sources = { layouts: [], pdfs: [], pdfBytes: new Map() }

/** Errors (something was left out) are listed first, and notes on rules that are not applied last. */
const priorityOf = ({ severity, reason }: Problem): number =>
  severity === 'error' ? 2 : NOT_APPLIED.includes(reason.key) ? 0 : 1

/** All work on whole packs: editing, importing and reading. A pack can be huge, so it has a process of its own. */
export class PackService extends PackEditor {
  /** The imported pack that is being previewed, until it is kept or cancelled. */
  private previewed: ({ pack: Pack; sliceAt: SliceAt } & Sources) | undefined
  /** The pack that the window is reading. */
  private sliced: { file: string; sliceAt: SliceAt } | undefined

  hold(pack: Pack, { layouts, pdfs, pdfBytes } = NO_SOURCES, counted?: AbilityCounts): Preview {
    const creatures = boundCreatures(pack)
    this.previewed = { pack, sliceAt: slicesOf({ ...pack, creatures }, ''), layouts, pdfs, pdfBytes }
    const problems = pack.problems.toSorted((a, b) => priorityOf(b) - priorityOf(a)).slice(0, PROBLEMS_SHOWN)
    const [abilities, libraryCount] = [counted ?? countAbilities(creatures), pack.abilities?.length ?? 0]
    return {
      name: pack.name,
      problems,
      problemCount: pack.problems.length,
      abilities,
      libraryCount,
      items: JSON.stringify(pack.items ?? []),
      layouts,
      pdfs,
    }
  }

  /** Does not validate the pack: the import's process has done so. */
  async holdImport({
    path,
    layouts,
    pdfs,
    abilities,
    isAgain,
  }: ImportResult & { isAgain: boolean }): Promise<Preview> {
    const read = JSON.parse(await readFile(path, 'utf8')) as Pack
    const pack = lacksWeapons(read) ? withWeaponsLookedUp(read, await this.stock(), 'armoury') : read
    const sources: Sources = { layouts, pdfs: pdfs.map(({ pdf }) => pdf), pdfBytes: new Map() }
    for (const { pdf, copy } of pdfs) if (copy) sources.pdfBytes.set(pdf.file, await readFile(copy))
    const before = isAgain ? this.previewed?.pack : undefined
    if (!before?.originals) return this.hold(pack, sources, abilities)
    // Reading other pages or columns keeps the corrections of the creatures that are still there.
    const ids = new Set(pack.creatures.map(({ id }) => id))
    const originals = before.originals.filter(({ id }) => ids.has(id))
    return this.hold(withEditsOf({ ...before, originals }, pack), sources)
  }

  /** A correction is an edit like any other: the pack keeps what was read, and a later import keeps the change. */
  correct({ creature, abilities = [] }: RequestOf<'import:edit'>): Preview {
    return this.hold(abilities.reduce(withAbility, withEdit(this.held.pack, creature)), this.held)
  }

  previewPdf(file: string): Uint8Array | null {
    return this.previewed?.pdfBytes.get(file) ?? null
  }

  holdStarter({ system, language }: RequestOf<'import:starter'>): Preview {
    return this.hold(asStored(starterPack(system, language)))
  }

  release(): null {
    this.previewed = undefined
    return null
  }

  previewSlice(index: number): PackSlice {
    return this.held.sliceAt(index)
  }

  async keep(request: RequestOf<'import:keep'>): Promise<PackChange | null> {
    const change = await this.storeImport(this.held.pack, request)
    this.release()
    return change
  }

  /** The file is read for the first slice only, so that all the slices are of one version. */
  async slice({ file, index }: RequestOf<'packs:slice'>): Promise<PackSlice> {
    if (index > 0 && this.sliced?.file === file) return this.sliced.sliceAt(index)
    const pack = await this.packs.read(file)
    this.sliced = { file, sliceAt: slicesOf(pack, file) }
    const armoury = { stock: JSON.stringify(armouryOf(pack)), itemCount: pack.items?.length ?? 0 }
    return { ...this.sliced.sliceAt(index), armoury }
  }

  async text({ file, as, language, abilities = [] }: RequestOf<'packs:export'>): Promise<string> {
    const pack = await this.packs.read(file)
    // The byte order mark tells Excel that the file is UTF-8.
    if (as === 'csv') return `\uFEFF${csvOf(pack.creatures, language)}`
    return packText(withAbilities(pack, [...usedBy(pack.creatures, abilities), ...(pack.abilities ?? [])]))
  }

  listTrash(): Promise<TrashItem[]> {
    return this.trash.list()
  }

  /** The packs' own items, then what their creatures carry. A damaged pack has none: the Bestiary reports it. */
  private async stock(): Promise<StockItem[]> {
    const stocks: StockItem[][] = []
    for (const { file } of await this.packs.list())
      stocks.push(await this.packs.read(file).then(armouryOf, () => []))
    return stocks.flat().toSorted((a, b) => Number(Boolean(a.carrier)) - Number(Boolean(b.carrier)))
  }

  private get held(): NonNullable<PackService['previewed']> {
    if (!this.previewed) throw new Refusal(say('import.gone'))
    return this.previewed
  }
}
