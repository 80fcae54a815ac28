import equal from 'fast-deep-equal'
import { emptyPack, withEdit, withEditsOf, withoutCreature, withoutEdit } from '@shared/bestiary/edits'
import { mergePacks } from '@shared/bestiary/merge'
import { OWN_PACK, type Pack } from '@shared/bestiary/pack'
import { withUnknownPackFields } from '@shared/bestiary/unknown-fields'
import type { PackChange, TrashId, UndoLabels } from '@shared/channels/bestiary'
import type { RequestOf } from '@shared/ipc'
import { LIMITS } from '@shared/limits'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { parsePack } from '../storage/packs/pack-file'
import type { PackTrash } from '../storage/packs/pack-trash'
import type { Packs } from '../storage/packs/packs'
import { PackWriter, type PackWrite } from './pack-writer'
import { UndoHistory } from './undo-history'

/** Null if there was nothing to change: then nothing is written, and there is no step to undo. */
type Changed = Promise<PackChange | null>

/** What the GM can do to packs. Its methods must be called one at a time. */
export class PackEditor {
  private readonly history = new UndoHistory()
  private readonly writer: PackWriter

  constructor(
    protected readonly packs: Packs,
    protected readonly trash: PackTrash,
  ) {
    this.writer = new PackWriter(packs, trash)
  }

  async edit({ file, creature }: RequestOf<'packs:edit'>): Changed {
    const target = await this.target(file ?? (await this.packs.fileNamed(OWN_PACK)), OWN_PACK)
    const after = withEdit(target.before ?? emptyPack(OWN_PACK), creature)
    const label = say('pack-step.save', { name: creature.name })
    return this.commit({ label, creature: creature.id }, [{ ...target, after }])
  }

  revert(request: RequestOf<'packs:revert'>): Changed {
    return this.changeCreature(request, 'revert', withoutEdit)
  }

  remove(request: RequestOf<'packs:remove'>): Changed {
    return this.changeCreature(request, 'delete', withoutCreature)
  }

  /** The file keeps its name, so whatever refers to the pack still finds it. */
  async rename({ file, name }: RequestOf<'packs:rename'>): Changed {
    const before = await this.packs.read(file)
    const after = { ...before, name: name.normalize() }
    return this.commit({ label: say('pack-step.rename', { name: before.name }) }, [{ file, before, after }])
  }

  async discard({ file }: RequestOf<'packs:trash'>): Changed {
    const before = await this.packs.find(file)
    if (!before) return null
    const label = say('pack-step.delete', { name: before.name })
    return this.commit({ label }, [{ file, before, after: undefined }])
  }

  async merge({ file, others }: RequestOf<'packs:merge'>): Changed {
    const before = await this.packs.read(file)
    let after = before
    const removals: PackWrite[] = []
    for (const each of new Set(others)) {
      const other = each !== file && (await this.packs.find(each))
      if (!other) continue
      after = mergePacks(after, other)
      removals.push({ file: each, before: other, after: undefined })
    }
    const label = say('pack-step.merge', { name: before.name })
    return this.commit({ label }, [{ file, before, after }, ...removals])
  }

  async restore(wanted: TrashId): Changed {
    const [id] = await this.trash.existing([wanted])
    const bytes = id && (await this.trash.bytes(id))
    if (!id || !bytes) return null
    const item = parsePack(bytes, id.file)
    return id.kind === 'pack' ? this.restorePack(id, item) : this.restoreCreature(id, item)
  }

  async emptyTrash(wanted: TrashId[]): Changed {
    const ids = await this.trash.existing(wanted)
    if (ids.length === 0) return null
    return this.history.record(
      { label: say('pack-step.empty'), files: [] },
      await this.writer.emptyTrash(ids),
    )
  }

  step(direction: RequestOf<'packs:step'>): Changed {
    return this.history.step(direction)
  }

  undoLabels(): UndoLabels {
    return this.history.labels
  }

  protected async storeImport(imported: Pack, { name, file, keepEdits }: RequestOf<'import:keep'>): Changed {
    const { before, ...target } = await this.target(file, name)
    const named = { ...imported, name: before?.name ?? name.normalize() }
    const fresh = before ? withUnknownPackFields(named, before) : named
    const after = before && keepEdits ? withEditsOf(before, fresh) : fresh
    return this.commit({ label: say('pack-step.import', { name }) }, [{ ...target, before, after }])
  }

  /** Restores to an unused file name, so that no pack is overwritten. */
  private async restorePack(id: TrashId, pack: Pack): Changed {
    const file = await this.packs.unusedFile(pack.name, this.trash.originOf(id))
    const label = say('pack-step.restore', { name: pack.name })
    return this.commit({ label }, [{ file, before: undefined, after: pack }], [id])
  }

  /** Restores to the creature's old file, else to a pack of the same name, else to a new pack. */
  private async restoreCreature(id: TrashId, item: Pack): Changed {
    const [creature] = item.creatures
    if (!creature) return this.restorePack(id, item)
    const origin = await this.packs.listedAs(this.trash.originOf(id))
    const target = await this.target(origin ?? (await this.packs.fileNamed(item.name)), item.name)
    const pack = target.before ?? emptyPack(item.name)
    const isThere = pack.creatures.some((each) => each.id === creature.id)
    const after = isThere ? withEdit(pack, creature) : mergePacks(pack, item)
    if (after === pack) await this.trash.remove(id)
    const label = say('pack-step.restore', { name: creature.name })
    return this.commit({ label, creature: creature.id }, [{ ...target, after }], [id])
  }

  private async changeCreature(
    { file, id }: { file: string; id: string },
    action: 'revert' | 'delete',
    change: (pack: Pack, id: string) => Pack,
  ): Changed {
    const before = await this.packs.read(file)
    const creature = before.creatures.find((each) => each.id === id)
    if (!creature) return null
    const label = say(`pack-step.${action}`, { name: creature.name })
    return this.commit({ label, creature: id }, [{ file, before, after: change(before, id) }])
  }

  /** The pack in `file` or, with none, a free file for a new pack of this name. */
  private async target(file: string | undefined, name: string): Promise<Omit<PackWrite, 'after'>> {
    if (file) return { file, before: await this.packs.read(file) }
    return { file: await this.packs.unusedFile(name), before: undefined }
  }

  private async commit(
    change: Omit<PackChange, 'files'>,
    writes: PackWrite[],
    restored?: TrashId[],
  ): Changed {
    if (writes.every(({ before, after }) => equal(before, after))) return null
    for (const { after } of writes) {
      if (after && after.creatures.length > LIMITS.creaturesInPack)
        throw new Refusal(say('limit.creatures', { file: after.name, limit: LIMITS.creaturesInPack }))
    }
    const reverse = await this.writer.apply(writes, restored)
    if (!reverse) throw new Refusal(say('pack.changed-meanwhile'))
    const files = await Promise.all(writes.map(async ({ file }) => (await this.packs.listedAs(file)) ?? file))
    return this.history.record({ ...change, files }, reverse)
  }
}
