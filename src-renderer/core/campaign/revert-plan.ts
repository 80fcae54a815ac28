import {
  combine,
  inverse,
  conflictingKeys,
  withWrites,
  type Change,
  type Write,
} from '@shared/campaign/change'
import type { Key, Records } from '@shared/campaign/records'
import { STACK, type Direction, type HistoryEntry } from '@shared/campaign/undo'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import type { Encounter } from '@shared/rules/fight/scene'
import type { History } from './history'
import { loadMapRules } from './map-rules'

/** The changes that one undo or redo takes, in order. They are saved as one change, so a crash cannot part them. */
export class RevertPlan {
  readonly changes: Change[] = []
  writes: Write[] = []
  /** The first change that was blocked, and the entry of another scope that had to be reverted before it. */
  blocked?: { change: Change; by: HistoryEntry }
  private readonly planned = new Set<string>()

  constructor(
    readonly direction: Direction,
    private readonly history: History,
    /** The present records, with every finished fight that the change needs. */
    private readonly recordsFor: (change: Change) => Promise<Records>,
  ) {}

  /** Adds an entry, after the entries above it on its stack and any of other scopes that block them. */
  async add({ scope, id }: Pick<HistoryEntry, 'scope' | 'id'>, waiting: string[] = []): Promise<void> {
    const stack = (await this.history.load(scope))[STACK[this.direction]]
    const index = stack.findIndex((entry) => entry.id === id)
    for (const entry of index < 0 ? [] : stack.slice(index).reverse()) {
      if (!this.planned.has(entry.id)) await this.addChange(await this.history.change(entry.id), waiting)
    }
  }

  private async addChange(change: Change, waiting: string[]): Promise<void> {
    const { direction } = this
    const writes = direction === 'undo' ? inverse(change.writes) : change.writes
    const conflicts = async (): Promise<Key[]> =>
      conflictingKeys(withWrites(await this.recordsFor({ ...change, writes }), this.writes), writes)

    for (let keys = await conflicts(); keys.length > 0; keys = await conflicts()) {
      const by = await this.history.blocker(keys, direction, this.planned)
      if (!by || [...waiting, change.scope].includes(by.scope))
        throw new Refusal(say(`${direction}.impossible`, { what: change.label }))
      this.blocked ??= { change, by }
      await this.add(by, [...waiting, change.scope])
    }
    // It may bring back a map that was removed before Muster last started.
    await loadMapRules(
      writes.flatMap(({ key, after }) => (key.startsWith('encounter/') ? (after as Encounter | null) : [])),
    )
    this.writes = combine([...this.writes, ...writes])
    this.changes.push(change)
    this.planned.add(change.id)
  }
}
