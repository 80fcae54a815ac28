import { randomUUID } from 'node:crypto'
import { readFile, rm, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import type { TrashId, TrashItem } from '@shared/channels/bestiary'
import { keysOf } from '@shared/lists'
import { makeFolder, namesIn, reading, replaceFile, unlessMissing, writing } from '../disk'
import { readPackOutline, type PackOutline } from './pack-file'
import { PACK_ENDING } from './pack-folder'

/** Whole packs lie in the trash folder itself, beside `campaigns/`, which is never looked into. */
const FOLDERS: Record<TrashId['kind'], string> = {
  pack: '',
  deleted: 'deleted-creatures',
  edited: 'edited-creatures',
}

/** The pack's own file name, the time, and a random part. */
const TRASHED_NAME = /^(.*)-(\d{13})-[\da-f]{8}\.json$/
/** Leaves room for the rest within the 255 bytes of a file name. */
const STEM_BYTES = 220

/** What has left the bestiary. Every item is a pack file: a creature or an ability is kept as a pack of one. */
export class PackTrash {
  /** A cache by path: a trash item never changes, and a large item is slow to read. */
  private readonly outlines = new Map<string, PackOutline>()

  constructor(private readonly root: string) {}

  async list(): Promise<TrashItem[]> {
    const items: TrashItem[] = []
    for (const id of await this.ids()) {
      const path = this.pathOf(id)
      const stats = await stat(path).catch(() => undefined)
      if (!stats?.isFile()) continue
      const outline = this.outlines.get(path) ?? (await readPackOutline(path))
      if (outline) this.outlines.set(path, outline)
      const { name = '', creatureCount = 0, vehicleCount = 0, itemCount = 0, firstName = '' } = outline ?? {}
      const at = Number(TRASHED_NAME.exec(id.file)?.[2] ?? stats.mtimeMs)
      items.push({ ...id, at, pack: name || id.file, creatureCount, vehicleCount, itemCount, firstName })
    }
    return items.sort((a, b) => b.at - a.at)
  }

  /**
   * The ids in `wanted` that are in the trash. An id from the window must pass this check before it is used as a
   * path.
   */
  async existing(wanted: TrashId[]): Promise<TrashId[]> {
    const keyOf = ({ kind, file }: TrashId): string => `${kind}/${file}`
    const keys = new Set(wanted.map(keyOf))
    return (await this.ids()).filter((id) => keys.has(keyOf(id)))
  }

  /** The file that the item's pack had. */
  originOf({ file }: TrashId): string {
    return file.replace(TRASHED_NAME, `$1${PACK_ENDING}`)
  }

  async add(kind: TrashId['kind'], origin: string, content: string | Uint8Array): Promise<TrashId> {
    const stem = basename(origin, PACK_ENDING)
    const { read } = new TextEncoder().encodeInto(stem, new Uint8Array(STEM_BYTES))
    const id = {
      kind,
      file: `${stem.slice(0, read)}-${Date.now()}-${randomUUID().slice(0, 8)}${PACK_ENDING}`,
    }
    await this.write(id, content)
    return id
  }

  async write(id: TrashId, content: string | Uint8Array): Promise<void> {
    const path = this.pathOf(id)
    await writing(path, makeFolder(dirname(path)))
    await writing(path, replaceFile(path, content))
  }

  /** Null if the item no longer exists. */
  bytes(id: TrashId): Promise<Buffer | null> {
    return reading(id.file, unlessMissing(readFile(this.pathOf(id))))
  }

  remove(id: TrashId): Promise<void> {
    const path = this.pathOf(id)
    return writing(path, rm(path, { force: true }))
  }

  private pathOf({ kind, file }: TrashId): string {
    return join(this.root, FOLDERS[kind], file)
  }

  private async ids(): Promise<TrashId[]> {
    const ids: TrashId[] = []
    for (const kind of keysOf(FOLDERS)) {
      const folder = join(this.root, FOLDERS[kind])
      for (const file of await reading(folder, namesIn(folder, PACK_ENDING))) ids.push({ kind, file })
    }
    return ids
  }
}

export function packTrashOf(home: string): PackTrash {
  return new PackTrash(join(home, 'trash'))
}
