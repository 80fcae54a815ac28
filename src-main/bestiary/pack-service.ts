import { readFile } from 'node:fs/promises'
import { asStored } from '@shared/bestiary/edits'
import { csvOf } from '@shared/bestiary/export/csv'
import type { Pack, Problem } from '@shared/bestiary/pack'
import { slicesOf, type Slice } from '@shared/bestiary/slices'
import { starterPack } from '@shared/bestiary/starter'
import type { PackChange, Preview, TrashItem } from '@shared/channels/bestiary'
import type { RequestOf } from '@shared/ipc'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { packText } from '../storage/packs/pack-file'
import type { ImportResult } from './import-process'
import { PackEditor } from './pack-editor'

const PROBLEMS_SHOWN = 200

type SliceAt = (index: number) => Slice

/** What was left out comes first, and what is merely not applied comes last. */
const gravity = ({ severity, reason }: Problem): number =>
  severity === 'error' ? 2 : ['import.not-played', 'import.not-applied'].includes(reason.key) ? 0 : 1

/** All work on whole packs: editing, importing and reading. A pack can be huge, so it has a process of its own. */
export class PackService extends PackEditor {
  /** What an import has read, until it is kept. */
  private draft: { pack: Pack; sliceAt: SliceAt } | undefined
  /** The pack that the window is reading. */
  private sliced: { file: string; sliceAt: SliceAt } | undefined

  hold(pack: Pack): Preview {
    this.draft = { pack, sliceAt: slicesOf(pack, '') }
    const problems = pack.problems.toSorted((a, b) => gravity(b) - gravity(a)).slice(0, PROBLEMS_SHOWN)
    return { name: pack.name, problems, problemCount: pack.problems.length, layouts: [] }
  }

  /** The import's process has validated it already. */
  async holdImport({ path, layouts }: ImportResult): Promise<Preview> {
    return { ...this.hold(JSON.parse(await readFile(path, 'utf8')) as Pack), layouts }
  }

  holdStarter({ system, language }: RequestOf<'import:starter'>): Preview {
    return this.hold(asStored(starterPack(system, language)))
  }

  release(): null {
    this.draft = undefined
    return null
  }

  draftSlice(index: number): Slice {
    return this.held.sliceAt(index)
  }

  async keep(request: RequestOf<'import:keep'>): Promise<PackChange | null> {
    const change = await this.storeImport(this.held.pack, request)
    this.release()
    return change
  }

  /** The file is read for the first slice only, so that all the slices are of one version. */
  async slice({ file, index }: RequestOf<'packs:slice'>): Promise<Slice> {
    if (index === 0 || this.sliced?.file !== file)
      this.sliced = { file, sliceAt: slicesOf(await this.packs.read(file), file) }
    return this.sliced.sliceAt(index)
  }

  async text({ file, as, language }: RequestOf<'packs:export'>): Promise<string> {
    const pack = await this.packs.read(file)
    // The mark tells Excel that it is UTF-8.
    return as === 'csv' ? `\uFEFF${csvOf(pack.creatures, language)}` : packText(pack)
  }

  listTrash(): Promise<TrashItem[]> {
    return this.trash.list()
  }

  private get held(): NonNullable<PackService['draft']> {
    if (!this.draft) throw new Refusal(say('import.gone'))
    return this.draft
  }
}
