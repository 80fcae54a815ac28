import { shallowReactive } from 'vue'
import type { Change } from '@shared/campaign/change'
import type { Key } from '@shared/campaign/records'
import { entryOf, stacksOf, type Entry, type Stacks } from '@shared/campaign/undo'
import { found } from '@shared/rules/fight/scene'
import { call } from '../bridge'
import { withCache, type Cache } from '../cache'

/** One campaign's past, kept in Dexie so that opening it reads no journal. */
export class History {
  /** The scopes that have been asked for. */
  readonly stacks = shallowReactive(new Map<string, Stacks>())
  private readonly unindexed: Change[] = []
  private work: Promise<unknown> = Promise.resolve()

  constructor(
    readonly folder: string,
    private head: string,
  ) {}

  add(change: Change): void {
    this.head = change.id
    this.unindexed.push(change)
    const stacks = this.stacks.get(change.scope)
    if (stacks) this.stacks.set(change.scope, stacksOf([entryOf(change)], stacks))
    void this.indexed(async () => undefined)
  }

  async load(scope: string): Promise<Stacks> {
    const known = this.stacks.get(scope)
    if (known) return known
    return this.indexed(async (cache) => {
      const stored = await cache.entries.where({ campaign: this.folder, scope }).sortBy('order')
      const late = this.unindexed.filter((change) => change.scope === scope).map(entryOf)
      const stacks = stacksOf([...stored, ...late])
      this.stacks.set(scope, stacks)
      return stacks
    })
  }

  change(id: string): Promise<Change> {
    return this.indexed(async (cache) => found(await cache.changes.get([this.folder, id]), `change ${id}`))
  }

  /** Every entry that has not been undone, in all scopes, oldest first. */
  async standing(): Promise<Entry[]> {
    const all = await this.indexed((cache) => cache.entries.where({ campaign: this.folder }).sortBy('order'))
    const scopes = [...Map.groupBy(all, ({ scope }) => scope).values()]
    const done = new Set(scopes.flatMap((entries) => stacksOf(entries).done))
    return all.filter((entry) => done.has(entry))
  }

  /** One scope's changes that have not been undone, whole and oldest first. */
  async changesOf(scope: string): Promise<Change[]> {
    const keys = (await this.load(scope)).done.map(({ id }): [string, string] => [this.folder, id])
    const changes = await this.indexed((cache) => cache.changes.bulkGet(keys))
    return changes.map((change) => found(change, `a change of ${scope}`))
  }

  /** The newest change that still stands and wrote one of these records. */
  async lastToWrite(keys: Key[]): Promise<Entry | undefined> {
    const writers = await this.indexed((cache) =>
      cache.entries.where('keys').anyOf(keys).distinct().sortBy('order'),
    )
    for (const entry of writers.filter(({ campaign }) => campaign === this.folder).reverse()) {
      const { done } = await this.load(entry.scope)
      if (done.some(({ id }) => id === entry.id)) return entry
    }
    return undefined
  }

  /** Runs one piece of work at a time, each once the index has caught up. */
  private indexed<Value>(work: (cache: Cache) => Promise<Value>): Promise<Value> {
    const run = (): Promise<Value> =>
      withCache(async (cache) => {
        await this.catchUp(cache)
        return work(cache)
      })
    const result = this.work.then(run, run)
    this.work = result.catch(() => undefined)
    return result
  }

  private async catchUp(cache: Cache): Promise<void> {
    const campaign = this.folder
    const since = (await cache.heads.get(campaign))?.head ?? null
    if (since === this.head) return

    const { whole, changes } =
      this.unindexed[0]?.parent === since && since !== null
        ? { whole: false, changes: [...this.unindexed] }
        : await call('campaigns:history', { folder: campaign, since })
    await cache.transaction('rw', [cache.heads, cache.entries, cache.changes], async () => {
      if (whole)
        await Promise.all([cache.entries, cache.changes].map((table) => table.where({ campaign }).delete()))
      await cache.entries.bulkAdd(changes.map((change) => ({ ...entryOf(change), campaign })))
      await cache.changes.bulkPut(changes.map((change) => ({ ...change, campaign })))
      await cache.heads.put({ campaign, head: changes.at(-1)?.id ?? since ?? '' })
    })
    this.unindexed.splice(0, 1 + this.unindexed.findIndex(({ id }) => id === changes.at(-1)?.id))
  }
}
