import { access } from 'node:fs/promises'
import { basename, join } from 'node:path'
import pLimit from 'p-limit'
import { malformed, obstacles, type Change } from '@shared/campaign/change'
import type { Records } from '@shared/campaign/records'
import type { HistoryPage } from '@shared/channels/campaigns'
import { NewerData } from '@shared/format'
import { say, type Message } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import type { CampaignState } from './campaign-state'
import { saveCheckpoint, type Checkpoint } from './checkpoint'
import { unwritable } from './disk'
import { readFolder } from './files'
import { JOURNAL_BYTES, JOURNALS } from './journal'
import { chain, readJournalTails, type Tails } from './journal-tails'
import { JournalWriter } from './journal-writer'
import { loadQuickly, type Loaded } from './load'
import { rebase } from './rebase'
import { gapsIn, survey } from './survey'

const CHANGES_PER_CHECKPOINT = 200
const CHANGES_PER_PAGE = 500

/** One open campaign: the only thing that adds the GM's changes to its folder. */
export class CampaignStore {
  /** Why some changes are not on disk yet. */
  failure: Message | null = null
  /** Every change since the checkpoint that it was opened from. */
  readonly recent: Change[]
  /** Changes from another computer have reached the folder since it was opened. */
  synced = false
  head: string
  state: CampaignState
  private covered: Checkpoint['covered']
  private journal: JournalWriter
  /** The ids of the `recent` changes, and of the head that it was opened at. */
  private readonly known: Set<string>
  private readonly unsaved: Change[] = []
  private sinceCheckpoint: number
  /** The whole history, held only while it is handed over page by page. */
  private paging: Change[] | undefined
  private readonly diskQueue = pLimit(1)

  constructor(
    readonly path: string,
    { head, covered, state, recent }: Loaded,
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
   * Resolves to null once the change is on disk, or to why it is not yet. Throws if it is refused. After a sync, changes
   * wait for `flush` or `close`, so that all that the window did without knowing of it is judged together.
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

  /** The changes after `since` or, if that one is not in the history, from the first. It holds up no save. */
  async history(since: string | null): Promise<HistoryPage> {
    const after = (line: Change[] = []): number => line.findIndex(({ parent }) => parent === since)
    if (since === this.head) return { whole: false, changes: [], more: false }
    const line = [this.recent, this.paging].find((each) => after(each) >= 0) ?? (await this.readLine())
    const start = Math.max(0, after(line))
    const changes = line.slice(start, start + CHANGES_PER_PAGE)
    const more = changes.at(-1)?.id !== this.head
    this.paging = more ? line : undefined
    return { whole: changes[0]?.parent === null, changes, more }
  }

  /** Lets go of its files, or says why some change could not be saved. It can be used again either way. */
  close(): Promise<Message | null> {
    return this.diskQueue(async () => {
      if (await this.writeUnsaved({ waitAfterSync: false })) return this.failure
      await this.writeCheckpoint()
      await this.nextJournal()
      return null
    })
  }

  /** Lets go of its files and of what is unsaved, once that is safe elsewhere. */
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

  private async readLine(): Promise<Change[]> {
    const base = this.recent[0] ? this.recent[0].parent : this.head
    if (base === null) return this.recent
    const { lineage } = await survey(await readFolder(this.path))
    lineage.require(base)
    return [...lineage.lineTo(base), ...this.recent]
  }

  private accept(change: Change): void {
    this.state.expandFor(change)
    const key = malformed(change.writes) ?? obstacles(this.records, change.writes)[0]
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

  /** Undefined where nothing has come. A journal that cannot be read now must not hold up a save. */
  private async readSynced(): Promise<Tails | undefined> {
    const tails = await readJournalTails(this.path, this.covered).catch((error: unknown) => {
      if (error instanceof NewerData) throw error
    })
    // A failed write may have left our own lines behind, and a sync may have copied them.
    const changes = tails?.changes.filter(({ id }) => !this.known.has(id)) ?? []
    if (!tails || changes.length === 0) return undefined
    const record = changes.map(({ writes }) => malformed(writes)).find(Boolean)
    if (record) throw new NewerData(say('campaign.not-understood', { file: basename(this.path), record }))
    this.synced = true
    return { ...tails, changes }
  }

  /** Puts the unsaved changes after another computer's. If they conflict, they are left to make a fork. */
  private async follow({ changes, covered, isSound }: Tails): Promise<void> {
    const [first] = this.unsaved
    // After a failed write, the first may already be in a journal, with the parent that it has now.
    if (!first || !isSound || this.failure) return
    // The new bytes may also hold old changes, as a conflicted copy of a journal does. Only a full scan can tell.
    const theirs = chain(changes, first.parent) ?? (await this.scanForChangesAfter(first.parent))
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
    const { lineage, newest } = await survey(await readFolder(this.path))
    const branch = lineage.lineTo(newest.id)
    const index = branch.findIndex((change) => change.id === id)
    const later = branch.slice(index + 1)
    return index >= 0 && lineage.tips.length === 1 && !later.some(({ standIn }) => standIn)
      ? later
      : undefined
  }

  /** A new journal saves nothing unless the folder still holds the history that it continues. */
  private async requireParentOf([first]: Change[]): Promise<void> {
    await access(join(this.path, JOURNALS))
    if (!first?.parent || (await loadQuickly(this.path))?.head === first.parent) return
    // Another computer may have gone on first. That makes a fork, which loses neither side.
    const found = await survey(await readFolder(this.path))
    const [line, gaps] = [found.lineage.lineTo(first.parent), new Set(gapsIn(found))]
    if (line.length === 0 || line.some((change) => gaps.has(change))) {
      throw new Refusal(say('campaign.changed-on-disk', { folder: basename(this.path) }))
    }
  }

  private async writeCheckpoint(): Promise<void> {
    // It must never be ahead of the journals that it stands for.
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
