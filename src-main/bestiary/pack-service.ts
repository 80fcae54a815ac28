import { readFile } from 'node:fs/promises'
import { withEdit, withEditsOf, withoutEdit } from '@shared/bestiary/edits'
import { csvOf } from '@shared/bestiary/export/csv'
import { OWN_PACK, type Pack, type Problem } from '@shared/bestiary/pack'
import { slicesOf, type Slice } from '@shared/bestiary/slices'
import { starterPack } from '@shared/bestiary/starter'
import type { Preview } from '@shared/channels/bestiary'
import { stamp } from '@shared/format'
import type { RequestOf } from '@shared/ipc'
import { LIMITS } from '@shared/limits'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import type { ImportResult } from './import-process'
import { indented } from '../storage/disk'
import type { Packs } from '../storage/packs/packs'

const PROBLEMS_SHOWN = 200

/** A pack that is ready to be handed out in slices. */
interface Open {
  pack: Pack
  sliceAt(index: number): Slice
}

const opened = (pack: Pack, file = ''): Open => ({ pack, sliceAt: slicesOf(pack, file) })

/** What was left out comes first, and what is merely not applied comes last. */
const gravity = ({ severity, reason }: Problem): number =>
  severity === 'error' ? 2 : ['import.not-played', 'import.not-applied'].includes(reason.key) ? 0 : 1

/** All work on a whole pack. It runs in a process of its own, one request at a time, since a pack can be huge. */
export class PackService {
  /** What an import has read, until it is kept. */
  private draft: Open | undefined
  /** The pack that was last read or written, which the window is likely to ask for. */
  private last: (Open & { file: string; stamp: string | undefined }) | undefined
  private undoLast: (() => Promise<unknown>) | undefined

  constructor(private readonly packs: Packs) {}

  hold(pack: Pack): Preview {
    this.draft = opened(pack)
    const problems = pack.problems.toSorted((a, b) => gravity(b) - gravity(a)).slice(0, PROBLEMS_SHOWN)
    return { name: pack.name, problems, problemCount: pack.problems.length, layouts: [] }
  }

  /** The importer has checked it already. */
  async holdImport({ path, layouts }: ImportResult): Promise<Preview> {
    return { ...this.hold(JSON.parse(await readFile(path, 'utf8')) as Pack), layouts }
  }

  holdStarter({ system, language }: RequestOf<'import:starter'>): Preview {
    return this.hold(starterPack(system, language))
  }

  release(): null {
    this.draft = undefined
    return null
  }

  draftSlice(index: number): Slice {
    return this.held.sliceAt(index)
  }

  async keep({ name, file, keepEdits }: RequestOf<'import:keep'>): Promise<null> {
    const fresh = { ...this.held.pack, name }
    await this.change(file, (old) => (keepEdits ? withEditsOf(old, fresh) : fresh))
    return this.release()
  }

  async slice({ file, index }: RequestOf<'packs:slice'>): Promise<Slice> {
    return (await this.open(file)).sliceAt(index)
  }

  edit({ file, creature }: RequestOf<'packs:edit'>): Promise<null> {
    return this.change(file, (pack) => withEdit(pack, creature))
  }

  revert({ file, id }: RequestOf<'packs:revert'>): Promise<null> {
    return this.change(file, (pack) => withoutEdit(pack, id))
  }

  remove({ file, id }: RequestOf<'packs:remove'>): Promise<null> {
    return this.change(file, (pack) => ({
      ...withoutEdit(pack, id),
      creatures: pack.creatures.filter((each) => each.id !== id),
      problems: pack.problems.filter(({ creature }) => creature !== id),
    }))
  }

  rename({ file, name }: RequestOf<'packs:rename'>): Promise<null> {
    return this.change(file, (pack) => ({ ...pack, name }))
  }

  trash({ file }: RequestOf<'packs:trash'>): Promise<null> {
    return this.change(file, () => undefined)
  }

  async undo(): Promise<null> {
    await this.undoLast?.()
    this.undoLast = undefined
    return null
  }

  async text({ file, as, language }: RequestOf<'packs:export'>): Promise<string> {
    const { pack } = await this.open(file)
    // The mark tells Excel that it is UTF-8.
    return as === 'csv' ? `\uFEFF${csvOf(pack.creatures, language)}` : indented(pack)
  }

  private get held(): Open {
    if (!this.draft) throw new Refusal(say('import.gone'))
    return this.draft
  }

  private async stampOf(file: string): Promise<string | undefined> {
    return (await this.packs.list()).find((each) => each.file === file)?.stamp
  }

  private async open(file: string): Promise<Open> {
    const stamp = await this.stampOf(file)
    if (this.last?.file !== file || this.last.stamp !== stamp)
      this.last = { ...opened(await this.packs.read(file), file), file, stamp }
    return this.last
  }

  /** With no file, it starts from an empty pack of the GM's own. */
  private async change(file: string | undefined, make: (pack: Pack) => Pack | undefined): Promise<null> {
    const before = file === undefined ? undefined : (await this.open(file)).pack
    const after = make(before ?? { ...stamp('pack'), name: OWN_PACK, creatures: [], problems: [] })
    if (after && after.creatures.length > LIMITS.creaturesInPack)
      throw new Refusal(say('limit.creatures', { file: after.name, limit: LIMITS.creaturesInPack }))
    const saved = await this.replace(file, after)
    this.undoLast = () => this.replace(saved, before)
    return null
  }

  /** In this order, a failure half way leaves two packs rather than none. */
  private async replace(file: string | undefined, pack: Pack | undefined): Promise<string | undefined> {
    const saved = pack && (await this.packs.save(pack))
    if (pack && saved) this.last = { ...opened(pack, saved), file: saved, stamp: await this.stampOf(saved) }
    // The old one may have had another name, or have been copied in under any file name.
    if (file && file !== saved) await this.packs.discard(file)
    return saved
  }
}
