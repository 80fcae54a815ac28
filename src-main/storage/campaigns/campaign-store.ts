import { access } from 'node:fs/promises'
import { basename, join } from 'node:path'
import pLimit from 'p-limit'
import { firstInvalidKey, conflictingKeys, type Change } from '@shared/campaign/change'
import type { Records } from '@shared/campaign/records'
import type { HistoryPage } from '@shared/channels/campaigns'
import { NewerData } from '@shared/formats/stamp'
import { say, type Message } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import type { CampaignState } from './campaign-state'
import { saveCheckpoint, type Checkpoint } from '../journal/checkpoint'
import { unwritable } from '../disk'
import { readFolder } from './files'
import { JOURNAL_BYTES, JOURNALS } from '../journal/journal'
import { orderByParent, readJournalTails, type JournalTails } from '../journal/journal-tails'
import { JournalWriter } from '../journal/journal-writer'
import { loadFromCheckpoint, type LoadedCampaign } from './load'
import { rebase } from './rebase'
import { gapsIn, scanHistory } from '../recovery/scan'

const CHANGES_PER_CHECKPOINT = 200
const CHANGES_PER_PAGE = 500

/** One open campaign: the only thing that adds the GM's changes to its folder. */
export class CampaignStore {
  /** Why some changes are not on disk yet. */
  failure: Message | null = null
  /** Every change since the checkpoint from which the store was opened. */
  readonly recent: Change[]
  /** Whether another computer's changes have reached the folder since the store was opened. */
  synced = false
  head: string
  state: CampaignState
  private covered: Checkpoint['covered']
  private journal: JournalWriter
  /** The ids of the `recent` changes, and of the head at opening. */
  private readonly known: Set<string>
  private readonly unsaved: Change[] = []
  private sinceCheckpoint: number
  /** The whole history, cached only while the window fetches it page by page. */
  private paging: Change[] | undefined
  private readonly diskQueue = pLimit(1)

  constructor(
    readonly path: string,
    { head, covered, state, recent }: LoadedCampaign,
  ) {
    this.head = head
    this.covered = covered
    this.state = state
    this.recent = recent
    this.known = new Set([head, ...recent.map(({ id }) => id)])
    this.sinceCheckpoint = recent.length
    this.journal = new JournalWriter(join(path, JOURNALS))
  }

  get records(): Records {
    return this.state.records
  }

  /**
   * Resolves to null once the change is on disk, or to the reason why it is not. Throws if the change does not fit the
   * records. After a sync, changes are held until `flush` or `close`, so that everything the window did without knowing
   * of the sync is checked for conflicts together.
   */
  append(change: Change): Promise<Message | null> {
    if (!this.known.has(change.id)) this.accept(change)
    return this.save({ waitAfterSync: true })
  }

  flush(): Promise<Message | null> {
    return this.save({ waitAfterSync: false })
  }

  /** Looks for changes from another computer. */
  hasSynced(): Promise<boolean> {
    return this.diskQueue(async () => {
      await this.readSynced()
      return this.synced
    })
  }

  /** One page of the changes after `since`, or from the start if `since` is not in the history. Blocks no save. */
  async history(since: string | null): Promise<HistoryPage> {
    const after = (line: Change[] = []): number => line.findIndex(({ parent }) => parent === since)
    if (since === this.head) return { whole: false, changes: [], more: false }
    const line =
      [this.recent, this.paging].find((each) => after(each) >= 0) ?? (await this.readWholeHistory())
    const start = Math.max(0, after(line))
    const changes = line.slice(start, start + CHANGES_PER_PAGE)
    const more = changes.at(-1)?.id !== this.head
    this.paging = more ? line : undefined
    return { whole: changes[0]?.parent === null, changes, more }
  }

  /** Saves, and closes the journal. Resolves to the reason if saving failed. The store stays usable either way. */
  close(): Promise<Message | null> {
    return this.diskQueue(async () => {
      if (await this.writeUnsaved({ waitAfterSync: false })) return this.failure
      await this.writeCheckpoint()
      await this.nextJournal()
      return null
    })
  }

  /** Closes the journal and drops the unsaved changes. Call only once those are safe elsewhere. */
  abandon(): Promise<void> {
    return this.diskQueue(() => {
      this.unsaved.length = this.sinceCheckpoint = 0
      return this.nextJournal()
    })
  }

  private save(how: { waitAfterSync: boolean }): Promise<Message | null> {
    const saved = this.diskQueue(() => this.writeUnsaved(how))
    if (this.sinceCheckpoint >= CHANGES_PER_CHECKPOINT) void this.diskQueue(() => this.writeCheckpoint())
    return saved
  }

  private async readWholeHistory(): Promise<Change[]> {
    const base = this.recent[0] ? this.recent[0].parent : this.head
    if (base === null) return this.recent
    const { lineage } = await scanHistory(await readFolder(this.path))
    lineage.ensureExists(base)
    return [...lineage.changesUpTo(base), ...this.recent]
  }

  private accept(change: Change): void {
    this.state.expandFor(change)
    const key = firstInvalidKey(change.writes) ?? conflictingKeys(this.records, change.writes)[0]
    if (key || change.parent !== this.head || change.standIn || change.settles) {
      throw new Refusal(say('campaign.refused', { what: change.label, record: key ?? 'parent' }))
    }
    this.state.apply(change)
    this.head = change.id
    this.known.add(change.id)
    this.unsaved.push(change)
    this.recent.push(change)
    this.sinceCheckpoint += 1
  }

  private async writeUnsaved({ waitAfterSync }: { waitAfterSync: boolean }): Promise<Message | null> {
    if (this.unsaved.length === 0) return null
    try {
      const theirs = await this.readSynced()
      if (theirs && waitAfterSync) return say('save.syncing')
      if (theirs) await this.follow(theirs)
      const batch = [...this.unsaved]
      if (this.journal.length >= JOURNAL_BYTES) await this.nextJournal()
      if (this.journal.length === 0) await this.requireParentOf(batch)
      await this.journal.append(batch)
      this.covered[this.journal.file] = this.journal.length
      this.unsaved.splice(0, batch.length)
      this.failure = null
    } catch (error) {
      this.failure = unwritable(basename(this.path), error).reason
      // The file may now end in half a line, so nothing more is added to it.
      await this.nextJournal()
    }
    return this.failure
  }

  /** Another computer's new changes, if any. Read errors are ignored, since they must not block a save. */
  private async readSynced(): Promise<JournalTails | undefined> {
    const tails = await readJournalTails(this.path, this.covered).catch((error: unknown) => {
      if (error instanceof NewerData) throw error
    })
    // A failed write may have left our own lines behind, and a sync may have copied them.
    const changes = tails?.changes.filter(({ id }) => !this.known.has(id)) ?? []
    if (!tails || changes.length === 0) return undefined
    const record = changes.map(({ writes }) => firstInvalidKey(writes)).find(Boolean)
    if (record) throw new NewerData(say('campaign.not-understood', { file: basename(this.path), record }))
    this.synced = true
    return { ...tails, changes }
  }

  /** Rebases the unsaved changes onto another computer's. On a conflict they are left as they are, and so fork. */
  private async follow({ changes, covered, isConsistent }: JournalTails): Promise<void> {
    const [first] = this.unsaved
    // After a failed write, `first` may already be in a journal, so its parent must not change.
    if (!first || !isConsistent || this.failure) return
    // The new bytes may also hold old changes, as a conflicted copy of a journal does. Only a full scan can tell.
    const theirs = orderByParent(changes, first.parent) ?? (await this.scanForChangesAfter(first.parent))
    const state = theirs && rebase(this.state, this.unsaved, theirs)
    if (!theirs || !state) return
    this.state = state
    this.covered = covered
    for (const { id } of theirs) this.known.add(id)
    this.unsaved[0] = { ...first, parent: theirs.at(-1)?.id ?? first.parent }
    this.recent.splice(-this.unsaved.length, Infinity, ...theirs, ...this.unsaved)
  }

  /** Undefined unless the folder holds one unbroken branch that passes through `id`. */
  private async scanForChangesAfter(id: string | null): Promise<Change[] | undefined> {
    const { lineage, newest } = await scanHistory(await readFolder(this.path))
    const branch = lineage.changesUpTo(newest.id)
    const index = branch.findIndex((change) => change.id === id)
    const later = branch.slice(index + 1)
    return index >= 0 && lineage.tips.length === 1 && !later.some(({ standIn }) => standIn)
      ? later
      : undefined
  }

  /** Refuses to start a journal if the folder has lost the history that the new changes continue. */
  private async requireParentOf([first]: Change[]): Promise<void> {
    await access(join(this.path, JOURNALS))
    if (!first?.parent || (await loadFromCheckpoint(this.path))?.head === first.parent) return
    // Another computer may have added changes first. That is allowed: it makes a fork, which loses nothing.
    const scan = await scanHistory(await readFolder(this.path))
    const [line, gaps] = [scan.lineage.changesUpTo(first.parent), new Set(gapsIn(scan))]
    if (line.length === 0 || line.some((change) => gaps.has(change))) {
      throw new Refusal(say('campaign.changed-on-disk', { folder: basename(this.path) }))
    }
  }

  private async writeCheckpoint(): Promise<void> {
    // The checkpoint must never include a change that is not in a journal yet.
    if (this.sinceCheckpoint === 0 || this.unsaved.length > 0) return
    this.sinceCheckpoint = 0
    const { head, covered, state } = this
    await saveCheckpoint(this.path, { head, covered, state: state.compress() }).catch(warnOfCheckpoint)
  }

  private async nextJournal(): Promise<void> {
    await this.journal.close().catch((error: unknown) => console.warn('A journal did not close.', error))
    this.journal = new JournalWriter(join(this.path, JOURNALS))
  }
}

export function warnOfCheckpoint(error: unknown): void {
  console.warn('The checkpoint was not written; the journal holds every change.', error)
}
