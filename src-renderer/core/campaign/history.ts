import pLimit from 'p-limit'
import { shallowReactive } from 'vue'
import type { Change } from '@shared/campaign/change'
import type { Key } from '@shared/campaign/records'
import {
  entriesOf,
  STACK,
  stacksOf,
  type Direction,
  type HistoryEntry,
  type Stacks,
} from '@shared/campaign/undo'
import type { HistoryPage } from '@shared/channels/campaigns'
import { currentFormat } from '@shared/formats/stamp'
import { call } from '../bridge'
import { requireRow, withCache, type Cache } from '../cache'

/** One campaign's history, indexed in Dexie so that opening it reads no journal. */
export class History {
  /** The undo stacks of each scope that has been loaded. */
  readonly stacks = shallowReactive(new Map<string, Stacks>())
  private readonly unindexed: Change[] = []
  private readonly queue = pLimit(1)

  constructor(
    readonly folder: string,
    public head: string,
  ) {}

  /** Makes the next query rebuild the index. Stacks that are already loaded stay as they are. */
  async dropIndex(): Promise<void> {
    await this.queue(() => withCache((cache) => cache.heads.delete(this.folder)))
  }

  add(change: Change): void {
    this.head = change.id
    this.unindexed.push(change)
    for (const [scope, entries] of Map.groupBy(entriesOf(change), (entry) => entry.scope)) {
      const stacks = this.stacks.get(scope)
      if (stacks) this.stacks.set(scope, stacksOf(entries, stacks))
    }
    // Index when idle, after the paint. A failure only warns: the next query retries, and reports its own error.
    requestIdleCallback(() => void this.indexed(async () => undefined).catch(console.warn))
  }

  async load(scope: string): Promise<Stacks> {
    const known = this.stacks.get(scope)
    if (known) return known
    return this.indexed(async (cache) => {
      const stored = await cache.entries.where({ campaign: this.folder, scope }).sortBy('order')
      const late = this.unindexed.flatMap(entriesOf).filter((entry) => entry.scope === scope)
      const stacks = stacksOf([...stored, ...late])
      this.stacks.set(scope, stacks)
      return stacks
    })
  }

  change(id: string): Promise<Change> {
    return this.indexed(async (cache) => requireRow(await cache.changes.get([this.folder, id])))
  }

  /** Every entry that has not been undone, in all scopes, oldest first. */
  async activeEntries(): Promise<HistoryEntry[]> {
    const all = await this.indexed((cache) => cache.entries.where({ campaign: this.folder }).sortBy('order'))
    const scopes = [...Map.groupBy(all, ({ scope }) => scope).values()]
    const done = new Set(scopes.flatMap((entries) => stacksOf(entries).done.map(({ id }) => id)))
    return all.filter(({ id }) => done.has(id))
  }

  /** One scope's changes that have not been undone, whole and oldest first. */
  async changesOf(scope: string): Promise<Change[]> {
    const keys = (await this.load(scope)).done.map(({ id }): [string, string] => [this.folder, id])
    return this.indexed(async (cache) => (await cache.changes.bulkGet(keys)).map(requireRow))
  }

  /**
   * The change to revert first when these records conflict. For an undo, that is the newest change that wrote one of
   * them and is not undone; for a redo, the oldest that wrote one and can be redone.
   */
  async blocker(
    keys: Key[],
    direction: Direction,
    except: ReadonlySet<string>,
  ): Promise<HistoryEntry | undefined> {
    const writers = await this.indexed((cache) =>
      cache.entries.where('keys').anyOf(keys).distinct().sortBy('order'),
    )
    for (const entry of direction === 'undo' ? writers.reverse() : writers) {
      if (entry.campaign !== this.folder || except.has(entry.id)) continue
      if ((await this.load(entry.scope))[STACK[direction]].some(({ id }) => id === entry.id)) return entry
    }
    return undefined
  }

  /** Runs one piece of work at a time, each once the index has caught up. */
  private indexed<Value>(work: (cache: Cache) => Promise<Value>): Promise<Value> {
    return this.queue(() =>
      withCache(async (cache) => {
        await this.catchUp(cache)
        return work(cache)
      }),
    )
  }

  private async catchUp(cache: Cache): Promise<void> {
    for (let more = true; more;) {
      const since = await this.indexedHead(cache)
      if (since === this.head) return
      const page: HistoryPage =
        this.unindexed[0]?.parent === since && since !== null
          ? { whole: false, changes: [...this.unindexed], more: false }
          : await call('campaigns:history', { folder: this.folder, since })
      const isIndexed = await cache.transaction('rw', [cache.heads, cache.entries, cache.changes], () =>
        this.index(cache, since, page),
      )
      const last = isIndexed ? page.changes.at(-1)?.id : undefined
      this.unindexed.splice(0, 1 + this.unindexed.findIndex(({ id }) => id === last))
      more = page.more || !isIndexed
    }
  }

  private async indexedHead(cache: Cache): Promise<string | null> {
    const row = await cache.heads.get(this.folder)
    return row?.format === currentFormat() ? row.head : null
  }

  /** False if another `History` of the same campaign has changed the index meanwhile. */
  private async index(cache: Cache, since: string | null, { whole, changes }: HistoryPage): Promise<boolean> {
    const campaign = this.folder
    if ((await this.indexedHead(cache)) !== since) return false
    if (whole)
      await Promise.all([cache.entries, cache.changes].map((table) => table.where({ campaign }).delete()))
    await cache.entries.bulkAdd(changes.flatMap(entriesOf).map((entry) => ({ ...entry, campaign })))
    await cache.changes.bulkPut(changes.map((change) => ({ ...change, campaign })))
    await cache.heads.put({
      campaign,
      head: changes.at(-1)?.id ?? since ?? '',
      format: currentFormat(),
    })
    return true
  }
}
