import { readFile } from 'node:fs/promises'
import { asStored, withAbilities } from '@shared/bestiary/edits'
import { csvOf } from '@shared/bestiary/export/csv'
import { boundCreatures, usedBy } from '@shared/bestiary/library'
import type { Pack, Problem } from '@shared/bestiary/pack'
import { slicesOf, type PackSlice } from '@shared/bestiary/slices'
import { starterPack } from '@shared/bestiary/starter'
import type { PackChange, Preview, TrashItem } from '@shared/channels/bestiary'
import { countAbilities, type AbilityCounts } from '@shared/import/ability-report'
import type { RequestOf } from '@shared/ipc'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { packText } from '../storage/packs/pack-file'
import type { ImportResult } from './import-process'
import { PackEditor } from './pack-editor'

const PROBLEMS_SHOWN = 200
const NOT_APPLIED = ['import.not-played', 'import.prompted', 'import.not-applied']

type SliceAt = (index: number) => PackSlice

/** Errors (something was left out) are listed first, and notes on rules that are not applied last. */
const priorityOf = ({ severity, reason }: Problem): number =>
  severity === 'error' ? 2 : NOT_APPLIED.includes(reason.key) ? 0 : 1

/** All work on whole packs: editing, importing and reading. A pack can be huge, so it has a process of its own. */
export class PackService extends PackEditor {
  /** The imported pack that is being previewed, until it is kept or cancelled. */
  private previewed: { pack: Pack; sliceAt: SliceAt } | undefined
  /** The pack that the window is reading. */
  private sliced: { file: string; sliceAt: SliceAt } | undefined

  hold(pack: Pack, counted?: AbilityCounts): Preview {
    const creatures = boundCreatures(pack)
    this.previewed = { pack, sliceAt: slicesOf({ ...pack, creatures }, '') }
    const problems = pack.problems.toSorted((a, b) => priorityOf(b) - priorityOf(a)).slice(0, PROBLEMS_SHOWN)
    const [abilities, libraryCount] = [counted ?? countAbilities(creatures), pack.abilities?.length ?? 0]
    return {
      name: pack.name,
      problems,
      problemCount: pack.problems.length,
      abilities,
      libraryCount,
      layouts: [],
    }
  }

  /** Does not validate the pack: the import's process has done so. */
  async holdImport({ path, layouts, abilities }: ImportResult): Promise<Preview> {
    return { ...this.hold(JSON.parse(await readFile(path, 'utf8')) as Pack, abilities), layouts }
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
    if (index === 0 || this.sliced?.file !== file)
      this.sliced = { file, sliceAt: slicesOf(await this.packs.read(file), file) }
    return this.sliced.sliceAt(index)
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

  private get held(): NonNullable<PackService['previewed']> {
    if (!this.previewed) throw new Refusal(say('import.gone'))
    return this.previewed
  }
}
