import { access } from 'node:fs/promises'
import { basename, join } from 'node:path'
import pLimit from 'p-limit'
import { applyWrites, malformed, obstacles, type Change } from '@shared/campaign/change'
import type { Records } from '@shared/campaign/records'
import type { HistoryPage } from '@shared/channels/campaigns'
import { say, type Message } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { saveCheckpoint, type Checkpoint } from './checkpoint'
import { unwritable } from './disk'
import { readFolder } from './files'
import { JOURNAL_BYTES, JOURNALS } from './journal'
import { JournalWriter } from './journal-writer'
import { loadQuickly, type Loaded } from './load'
import { gapsIn, survey } from './survey'

const CHANGES_PER_CHECKPOINT = 200
const CHANGES_PER_PAGE = 500

/** One open campaign: the only thing that adds the GM's changes to its folder. */
export class CampaignStore {
  /** Why some changes are not on disk yet. */
  failure: Message | null = null
  /** Every change since the checkpoint that it was opened from. */
  readonly recent: Change[]
  private readonly state: Checkpoint
  private journal: JournalWriter
  private readonly accepted = new Set<string>()
  private readonly unsaved: Change[] = []
  private sinceCheckpoint: number
  /** The whole history, held only while it is handed over page by page. */
  private paging: Change[] | undefined
  private readonly diskQueue = pLimit(1)

  constructor(
    readonly path: string,
    { recent, ...state }: Loaded,
  ) {
    this.state = state
    this.recent = recent
    this.sinceCheckpoint = recent.length
    this.journal = new JournalWriter(join(path, JOURNALS))
  }

  get head(): string {
    return this.state.head
  }

  get records(): Records {
    return this.state.records
  }

  /** Resolves to null once the change is on disk, or to why it is not yet. Throws if it is refused. */
  append(change: Change): Promise<Message | null> {
    if (!this.accepted.has(change.id) && change.id !== this.state.head) this.accept(change)
    return this.flush()
  }

  flush(): Promise<Message | null> {
    const saved = this.diskQueue(() => this.writeUnsaved())
    if (this.sinceCheckpoint >= CHANGES_PER_CHECKPOINT) void this.diskQueue(() => this.writeCheckpoint())
    return saved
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
      if (await this.writeUnsaved()) return this.failure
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

  private async readLine(): Promise<Change[]> {
    const base = this.recent[0] ? this.recent[0].parent : this.head
    if (base === null) return this.recent
    const { lineage } = await survey(await readFolder(this.path))
    lineage.require(base)
    return [...lineage.lineTo(base), ...this.recent]
  }

  private accept(change: Change): void {
    const { records, head } = this.state
    const key = malformed(change.writes) ?? obstacles(records, change.writes)[0]
    if (key || change.parent !== head || change.standIn || change.settles) {
      throw new Refusal(say('campaign.refused', { what: change.label, record: key ?? 'parent' }))
    }
    applyWrites(records, change.writes)
    this.state.head = change.id
    this.accepted.add(change.id)
    this.unsaved.push(change)
    this.recent.push(change)
    this.sinceCheckpoint += 1
  }

  private async writeUnsaved(): Promise<Message | null> {
    const batch = [...this.unsaved]
    if (batch.length === 0) return null
    try {
      if (this.journal.length >= JOURNAL_BYTES) await this.nextJournal()
      if (this.journal.length === 0) await this.requireParentOf(batch)
      await this.journal.append(batch)
      this.state.covered[this.journal.file] = this.journal.length
      this.unsaved.splice(0, batch.length)
      this.failure = null
    } catch (error) {
      this.failure = unwritable(basename(this.path), error).reason
      // The file may now end in half a line, so nothing more is added to it.
      await this.nextJournal()
    }
    return this.failure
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
    await saveCheckpoint(this.path, this.state).catch(warnOfCheckpoint)
  }

  private async nextJournal(): Promise<void> {
    await this.journal.close().catch((error: unknown) => console.warn('A journal did not close.', error))
    this.journal = new JournalWriter(join(this.path, JOURNALS))
  }
}

export function warnOfCheckpoint(error: unknown): void {
  console.warn('The checkpoint was not written; the journal holds every change.', error)
}
